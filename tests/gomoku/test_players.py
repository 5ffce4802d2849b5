from functools import partial
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamekit import IllegalMove, gomoku
from gamekit.games.gomoku.expert import engine
from gamekit.games.gomoku.expert.patterns import FIVE, FOUR, OPEN_FOUR, PATTERNS, Position, ones
from gamekit.gomoku import players
from tests.gomoku.boards import position

RULES = ["freestyle", "exact"]
quick = partial(players.expert, nodes=300)
THINKERS = [players.greedy, players.minimax, quick, partial(players.expert, seconds=0)]


@st.composite
def crowded(draw):
    board = gomoku.new(
        draw(st.integers(5, 8)), draw(st.sampled_from(RULES)), seed=draw(st.integers(0, 9999))
    )
    for _ in range(draw(st.integers(0, 50))):
        if not (later := board.after(players.random(board))).over:
            board = later
    return board


def wins(board, points):
    def is_five(run):
        return len(run) == 5 or (len(run) > 5 and board.rule == "freestyle")

    tries = product(set(board.moves()) - points, gomoku.AXES.values())
    return {cell for cell, axis in tries if is_five(gomoku.run_through(points, cell, axis))}


@pytest.mark.slow
@given(crowded())
def test_the_bit_planes_agree_with_the_plain_rules(board):
    patterns = Position(board)
    before = patterns.planes(), list(patterns.worth), patterns.key
    for side, name in enumerate(["black", "white"]):

        def plane(pattern, which=0, side=side):
            bits = patterns.planes()[which] >> (side * len(PATTERNS) + pattern) * patterns.area
            return {divmod(n, board.size) for n in ones(bits & (1 << patterns.area) - 1)}

        points = set(board.points(name))
        assert plane(FIVE) == wins(board, points)
        if not plane(FIVE):
            made = {cell: len(wins(board, points | {cell})) for cell in board.moves()}
            assert plane(FOUR) == {cell for cell in made if made[cell]}
            assert plane(OPEN_FOUR) | plane(FOUR, 1) == {cell for cell in made if made[cell] > 1}
    row, col = board.moves()[0]
    for _ in range(2):
        patterns.flip(row * board.size + col, 0)
    assert (patterns.planes(), patterns.worth, patterns.key) == before


@settings(max_examples=60)
@given(crowded())
def test_every_thinker_takes_a_five_blocks_a_four_and_stays_legal(board):
    forced = wins(board, set(board.points(board.turn))) or wins(
        board, set(board.points(board.waiting))
    )
    for player in THINKERS:
        assert player(board) in (forced or board.moves())
    replayed = board
    for move in gomoku.analyze(board, nodes=300).line:
        replayed = replayed.after(move)  # the expected line is legal too


@pytest.mark.parametrize("player", THINKERS)
def test_under_the_exact_rule_a_six_is_neither_taken_nor_feared(player):
    board = position("c9 d9 e9 g9 h9", "c5 d5 e5 f5", rule="exact", turn="black")
    assert board.name(player(board)) in ("b5", "g5")
    with pytest.raises(IllegalMove, match="over"):
        player(position("a9 b9 c9 d9 e9"))


CHAIN = ("d12 e12 f12 g11 g10 e9 f9", "c12 g13 l9 a15 o15 a6 o6")  # g12, then g9, then an open four


def test_the_expert_wins_by_a_chain_of_fours():
    board = position(*CHAIN, turn="black")
    analysis = gomoku.analyze(board, nodes=300)
    assert analysis.score > engine.DECIDED
    assert len(analysis.line) >= 3
    for _ in range(8):
        board = board if board.over else board.after(quick(board))
    assert board.winner == "black"


def test_the_expert_defends_against_a_chain_of_fours():
    board = position(*CHAIN, turn="white")
    board = board.after(players.expert(board, nodes=3000))
    assert engine.Engine(board, 60, 10**6).chain(0, 16, -1) == []


def test_a_node_budget_repeats_and_is_kept():
    board = gomoku.new(opening=4, seed=1)
    first = gomoku.analyze(board, nodes=2000)
    assert first == gomoku.analyze(board, seconds=0, nodes=2000)
    assert first.nodes <= 2001
    assert first.depth >= 3


@pytest.mark.parametrize("seed", range(3))
def test_pruning_never_changes_the_answer(seed):
    board = gomoku.new(opening=6, seed=seed)
    assert players.look_ahead(board, 3) == players.look_ahead(board, 3, prune=False)


def test_the_ladder_is_climbed_until_a_rung_holds():
    table = gomoku.ladder(lambda board: players.greedy(board), games=2)
    assert [row[:4] for row in table.rows] == [("random", 2, 0, 0), ("greedy", 1, 0, 1)]
    assert "`greedy`" in table.note
    assert sum(gomoku.match(partial(players.expert, nodes=1500), players.greedy, 4)) >= 3
    assert "already a stone" in gomoku.ladder(lambda board: (7, 7)).details
