"""The game that the lesson's own cells make."""

import random
from itertools import combinations, pairwise

import pytest

from gamekit import zhajinhua as z
from gamekit.teacher import lesson_checks
from tests.lessons.test_notebooks import read, tagged
from tests.lessons.whole_game import run_alone
from tests.lessons.zhajinhua.answers import RIGHT

RULES = z.Rules(special=False)  # the page leaves the special as a thing to change
PLAY, FOLD = (210, 356), (350, 356)


def test_the_page_ranks_every_sort_of_hand_as_the_kit_does():
    strength = run_alone("zhajinhua")[0]["strength"]
    hands = list(combinations([card for card in range(52) if card % 4 < 3], 3))
    pairs = sorted({(z.strength(one, RULES), repr(strength(one))): one for one in hands}.items())
    ours = [strength(one) for _, one in pairs]
    assert len({theirs for (theirs, _), _ in pairs}) == len(pairs)
    assert all(a < b for a, b in pairwise(ours))


@pytest.mark.parametrize("seed", range(6))
def test_random_play_agrees_with_the_kit_until_someone_has_ten_points(seed):
    names, _ = run_alone("zhajinhua")
    if seed % 2:  # other right answers work in the game too
        names.update({name: answers[-1] for name, answers in RIGHT.items()})
    status, over = names["status"], names["over"]
    random.seed(seed)
    game, yours, theirs = names["Game"](), 0, 0
    while max(yours, theirs) < 10:
        assert not over(game)
        assert game.step().step().click(210, 100).phase == "you"
        mine, rival = game.you.cards, game.rival.cards
        assert len({*mine, *rival}) == 6
        choice = random.choice([PLAY, PLAY, FOLD])
        assert game.click(*choice).click(*FOLD).step().step().phase == "result"
        if choice == FOLD:
            theirs += 1
        elif z.strength(rival, RULES) < z.strength("Qs 3h 2d"):
            yours += 1
        elif z.compare(mine, rival, RULES) == 1:
            yours += 2
        else:
            theirs += 2
        assert (game.you.points, game.rival.points) == (yours, theirs)
        assert status(game) in [getattr(one, "text", "") for one in names["draw"](game).shapes]
        assert status(game).endswith("won the game!") == over(game)
        game.click(*PLAY)
    assert over(game)


@pytest.mark.parametrize("blank", ["draw_face", "is_straight", "Deck", "next_phase"])
def test_the_game_names_the_one_exercise_that_is_not_written(blank):
    *cells, last = (cell.source for cell in tagged(read("05_zha_jin_hua.ipynb").cells, "game"))
    program, names = "\n".join(cells), {"__name__": "__main__"}
    for one in z.exercises.ALL:
        if one.name != blank:
            program = lesson_checks.with_answer(program, one.name, one.solution().code)
    exec(program, names)
    board = eval(last, names)
    board.act(board.on_tick)
    assert board.notice.value == ""
    assert f"in {blank}" in board.link.sections["unwritten"]
