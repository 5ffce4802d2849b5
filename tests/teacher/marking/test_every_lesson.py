import pytest

from gamekit import marking
from gamekit.submissions.games import GAMES
from tests.notebooks import lesson


@pytest.mark.parametrize("game", GAMES)
def test_a_solved_lesson_gets_full_marks_and_a_released_blank_one_none(game, tmp_path):
    (tmp_path / "solved.ipynb").write_text(lesson(game, solved=True))
    (tmp_path / "blank.ipynb").write_text(lesson(game, released=True))
    blank, solved = marking.grade(game, tmp_path, out=tmp_path).rows
    assert solved.score == len(solved.answers)
    assert all(note.startswith("`player`") for note in solved.notes)
    assert {answer.status for answer in blank.answers.values()} == {"untried"}
    assert all(note.startswith(("`player`", "This notebook does not have")) for note in blank.notes)
