import pytest

from gamekit import marking
from tests.games import NAMES
from tests.notebooks import lesson


@pytest.mark.slow
@pytest.mark.parametrize("game", NAMES)
def test_a_solved_lesson_gets_full_marks(game, tmp_path):
    (tmp_path / "solved.ipynb").write_text(lesson(game, solved=True))
    (solved,) = marking.grade(game, tmp_path, out=tmp_path).rows
    assert solved.score == len(solved.answers)
    assert solved.points == solved.out_of - 3  # all but the project's levels
    assert solved.notes == []
