"""Choose openings that favour neither colour, and print them as gomoku_match reads them.

python -m benchmarks.gomoku_openings --engine ./pbrain-name > benchmarks/gomoku_openings.json
"""

import argparse
import json
import random
from collections.abc import Iterator
from functools import reduce
from itertools import islice, product

from benchmarks.gomocup import Forfeit, engine
from gamekit.games.gomoku.expert.engine import analyze
from gamekit.games.gomoku.formats import new
from gamekit.games.gomoku.rules import Board

SIZE, STONES = 15, 5
EDGE = list(product(range(4), range(4, 11)))  # in the open middle, whoever attacks first wins
NODES, SECONDS = 1500, 0.1  # for a move of the expert, and of the engine
EVEN, EVEN_FOR = 60, 4  # the expert's score stays within the first, for so many moves
UNDECIDED_FOR = 30  # moves


def candidates(seed: int) -> Iterator[Board]:
    rng = random.Random(seed)
    while True:
        yield reduce(Board.after, rng.sample(EDGE, STONES), new(SIZE))


def even_for_expert(board: Board) -> bool:
    for move in range(UNDECIDED_FOR):
        analysis = analyze(board, nodes=NODES)
        board = board.after(analysis.line[0])
        if board.over or (move < EVEN_FOR and abs(analysis.score) > EVEN):
            return False
    return True


def even_for_engine(board: Board, command: str) -> bool:
    with engine(command, SIZE, SECONDS) as black, engine(command, SIZE, SECONDS) as white:
        for _ in range(UNDECIDED_FOR):
            try:
                board = board.after((black if board.turn == "black" else white)(board))
            except Forfeit:
                return False
            if board.over:
                return False
    return True


def as_json(boards: list[Board]) -> str:
    """One opening to a line, as x,y from the centre."""
    middle = SIZE // 2
    lines = [
        json.dumps({"coordinates": [[col - middle, row - middle] for row, col in board.history]})
        for board in boards
    ]
    return f'{{"size": {SIZE}, "openings": [\n' + ",\n".join(lines) + "\n]}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--engine", required=True, help="the command that starts it")
    parser.add_argument("--count", type=int, default=12)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    even = (
        board
        for board in candidates(args.seed)
        if even_for_expert(board) and even_for_engine(board, args.engine)
    )
    print(as_json(list(islice(even, args.count))))


if __name__ == "__main__":
    main()
