import contextlib
import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamekit import FormatError, IllegalMove, cat
from gamekit.cat import draw, measures, players
from gamekit.game import play_through
from gamekit.games.cat import rules

boards = st.builds(
    cat.new, st.integers(4, 9), st.integers(4, 9), st.integers(0, 9), seed=st.integers(0, 999)
)


def test_the_originals_board():
    board = cat.new(seed=1)
    assert (board.shape, board.cat, len(board.blocks), board.turn) == (
        (10, 10),
        (5, 4),
        15,
        "blocker",
    )
    assert len(board.moves()) == 84
    assert board == cat.new(seed=1) != cat.new(seed=2)
    empty = cat.new(blocks=0)
    assert empty.neighbors((5, 4)) == [(5, 3), (4, 4), (4, 5), (5, 5), (6, 5), (6, 4)]
    assert empty.neighbors((4, 4)) == [(4, 3), (3, 3), (3, 4), (4, 5), (5, 4), (5, 3)]
    assert cat.new(11, 11, 8).cat == (5, 5)


@given(boards)
def test_neighbours_are_the_circles_that_touch_on_the_screen(board):
    cells = draw.cells_of(board)
    for cell in board.cells():
        near = {
            c
            for c in board.cells()
            if 0 < math.dist(cells.center(c), cells.center(cell)) < 1.2 * cells.size
        }
        assert set(board.neighbors(cell)) == near - board.blocks
        assert cells.cell_at(*cells.center(cell)) == cell
    assert cells.cell_at(cells.margin + 2, cells.center((1, 0))[1]) is None


@given(boards)
def test_one_way_out_gives_the_same_verdict_as_all_the_steps(board):
    for state in play_through(board, {"cat": players.random, "blocker": players.random}):
        assert rules.judge(state, rules.steps_out(state)) == (state.winner or "nobody")


def test_the_game_ends_at_once_and_stays_ended():
    escaped = cat.new(blocks=0, start=(1, 2)).after((9, 9)).after((0, 2))
    trapped = cat.parse("#####\n#C...\n#####").after((1, 4))
    assert (escaped.winner, trapped.winner) == ("cat", "blocker")
    assert trapped.neighbors(trapped.cat)
    for board in (escaped, trapped):
        assert board.over
        assert board.moves() == []
        with pytest.raises(IllegalMove, match="over"):
            board.after((1, 2))


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ((0, 0), "blocked"),
        ((5, 4), "where the cat is"),
        ((-1, 0), "off"),
        ((2, 2), "cannot reach"),
        ("W", "A cell is"),
    ],
)
def test_illegal_moves_say_why(move, why):
    with pytest.raises(IllegalMove, match=why):
        cat.new(blocks=0).after((0, 0)).after(move)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"rows": 2}, "rows must be"),
        ({"blocks": 96}, "blocks must be a whole number from 0 to 95"),
        ({"blocks": -1}, "blocks must be"),
        ({"blocks": [(5, 4)]}, "on the cat"),
        ({"start": (0, 3)}, "inside the edge"),
    ],
)
def test_impossible_boards_are_refused(options, why):
    with pytest.raises(ValueError, match=why):
        cat.new(**options)


@pytest.mark.parametrize("blocks", [45, 70, 95])
def test_a_crowded_board_still_has_a_way_out(blocks):
    for seed in range(3):
        board = cat.new(blocks=blocks, seed=seed)
        assert len(board.blocks) == blocks
        assert not board.over


@given(boards)
def test_every_position_survives_as_text(board):
    for state in play_through(board, {"cat": players.random, "blocker": players.random}):
        assert cat.parse(str(state)) == state
        assert cat.parse(f"\ufeff\n{state}  \n\n".lower().replace("\n", "\r\n")) == state


@given(st.text(".#Cc \n") | st.text())
def test_only_format_errors_come_out(text):
    with contextlib.suppress(FormatError):
        assert cat.parse(str(cat.parse(text))) == cat.parse(text)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("...\n.C?\n...", "line 2, column 3"),
        ("...\n.C\n...", "line 2: This row"),
        ("C..\n.C.\n...", "second cat"),
        ("...\n...\n...", "no cat"),
    ],
)
def test_errors_say_where_and_what(text, why):
    with pytest.raises(FormatError, match=why):
        cat.parse(text)


def cats_turn(**options):
    return replace(cat.new(**options), turn="cat")


def test_the_original_cat_and_its_flaws():
    assert players.original(cats_turn(blocks=0, start=(1, 2))) == (1, 1)
    zeros = cats_turn(rows=7, cols=7, blocks=[(3, 1), (1, 2), (1, 4), (3, 5), (5, 4), (5, 2)])
    assert set(measures.rays(zeros).values()) == {0}
    assert players.original(zeros) == (4, 3)
    board = cats_turn(blocks=[(3, 2), (4, 4), (4, 5), (5, 2), (5, 5), (6, 3), (6, 4), (6, 5)])
    assert measures.distances(board)[board.cat] == 5
    visited = []
    for _ in range(6):
        board = replace(board.after(players.original(board)), turn="cat")
        visited.append(board.cat)
    assert visited == [(5, 3), (5, 4)] * 3


def test_two_lines_that_disagree_are_refused():
    with pytest.raises(FormatError, match=r"line 5: .*second turn"):
        cat.parse("...\n.C.\n...\nturn: cat\nturn: blocker")
