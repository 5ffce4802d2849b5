"""Regenerate the cat lesson's large experiments, in gamekit/lessons/cat/results.json.

python -m benchmarks.cat_experiments
"""

import json
from collections import Counter

from gamekit import cat
from gamekit.lessons.cat.contest import RESULTS

BOARDS, EACH_COUNT, SECONDS = 1000, 200, 20


def outcome(board: cat.Board) -> str:
    try:
        return cat.solve(board, SECONDS)
    except TimeoutError:
        return "undecided"


def main() -> None:
    boards = [cat.new(seed=seed) for seed in range(BOARDS)]
    escapes = {
        player.__name__: sum(cat.escapes(player, cat.players.two_distance, boards))
        for player in cat.players.LADDER
    }
    winners = [
        {"blocks": blocks, "blocker": 0, "cat": 0, "undecided": 0}
        | Counter(outcome(cat.new(blocks=blocks, seed=seed)) for seed in range(EACH_COUNT))
        for blocks in range(2, 17)
    ]
    text = json.dumps({"boards": BOARDS, "escapes": escapes, "winners": winners}, indent=1)
    RESULTS.write_text(text + "\n", encoding="utf-8")
    print(text)


if __name__ == "__main__":
    main()
