from collections import Counter
from dataclasses import replace
from functools import cache
from math import inf

import pytest

from gamekit import IllegalMove, cat
from gamekit.cat import measures, players
from gamekit.game import play_out, play_through
from gamekit.games.cat import coach
from gamekit.games.cat.expert.solver import bits_for


@cache
def minimax(shape, at, blocks, turn):
    """Does the cat escape? No cleverness at all."""
    board = cat.Board(shape, at, blocks)
    if board.on_edge(at):
        return True
    if turn == "cat":
        return any(minimax(shape, cell, blocks, "blocker") for cell in board.neighbors(at))
    return not board.over and all(minimax(shape, at, blocks | {c}, "cat") for c in board.moves())


@pytest.mark.slow
def test_the_solver_agrees_with_plain_minimax():
    outcomes = Counter()
    for rows, cols, blocks in [(5, 5, 11), (5, 5, 13), (5, 6, 17), (6, 6, 23), (7, 7, 36)]:
        for seed in range(25):
            for turn in ("cat", "blocker"):
                board = replace(cat.new(rows, cols, blocks, seed=seed), turn=turn)
                escapes = minimax(board.shape, board.cat, board.blocks, turn)
                assert (cat.solve(board) == "cat") == escapes, str(board)
                outcomes[turn, escapes] += 1
    assert len(outcomes) == 4
    assert min(outcomes.values()) >= 5


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_full_size_verdict_follows_from_the_verdicts_one_move_later(seed):
    for board in list(
        play_through(
            cat.new(blocks=11, seed=seed), dict.fromkeys(["cat", "blocker"], players.two_distance)
        )
    )[1:6]:
        if not board.over:
            later = {cat.solve(board.after(move)) for move in board.moves()}
            assert (cat.solve(board) == board.turn) == (board.turn in later)


@pytest.mark.parametrize("shape", [(10, 10), (3, 8), (9, 4), (11, 11)])
def test_bit_boards_give_the_plain_two_distances(shape):
    for seed in range(10):
        board, bits = cat.new(*shape, blocks=6, seed=seed), bits_for(shape)
        layers = bits.layers(bits.all - bits.of(board.blocks))
        found = {cell: value for value, layer in enumerate(layers) for cell in bits.cells(layer)}
        assert found == measures.two_distances(board)


@pytest.mark.parametrize("seed", range(6))
def test_the_blocker_ranks_every_block_by_the_plain_two_distances(seed):
    board = cat.new(7, 7, blocks=3 * seed, seed=seed)

    def two_lowest(block):
        walled = replace(board, blocks=board.blocks | {block, board.cat})
        found = measures.two_distances(walled)
        return sorted([*(found.get(cell, inf) for cell in walled.neighbors(board.cat)), inf, inf])[
            :2
        ]

    values = [two_lowest(block) for block in players.ranked(board)]
    assert values == sorted(values, reverse=True)


@pytest.mark.parametrize("rival", players.BLOCKERS)
def test_the_expert_converts_every_won_position(rival):
    winners = set()
    for seed in range(10):
        board = cat.new(7, 7, blocks=6 + seed, seed=seed)
        winners.add(side := cat.solve(board))
        assert (
            play_out(board, **{"cat": rival, "blocker": rival, side: players.expert}).winner == side
        )
        with pytest.raises(IllegalMove, match="over"):
            rival(cat.parse("C..\n...\n..."))
    assert winners == {"cat", "blocker"}


def test_out_of_time_is_an_error_or_a_marked_guess():
    board = cat.new(15, 15, blocks=0)
    with pytest.raises(TimeoutError, match="more seconds"):
        cat.solve(board, seconds=0)
    assert players.analyze(board, seconds=0) == (players.two_distance(board), None)


@pytest.mark.parametrize("level", coach.LEVELS)
def test_puzzles_are_winnable_graded_and_repeatable(level):
    board = cat.puzzle(level, seed=10)
    assert cat.solve(board) == "blocker"
    assert len(cat.winning_moves(board)) in coach.LEVELS[level][1]
    assert cat.puzzle(level, seed=board.seed) == board


def test_the_ladder_takes_either_side_and_reports_an_illegal_move():
    table = cat.ladder(lambda board: players.expert(board), games=4, side="blocker")
    assert "tied with" in table.note
    assert table.rows[table.marked][:3] == (1, "you", "4 of 4")
    assert "cannot reach" in cat.ladder(lambda board: (0, 0), games=2).details
