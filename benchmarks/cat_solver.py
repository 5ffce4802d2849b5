"""How fast the cat solver is, and whether the expert ever loses a won position.

python -m benchmarks.cat_solver
"""

import statistics
import time

from gamekit import cat
from gamekit.cat import players
from gamekit.game import play_through

BOARDS = 1000


def thrown_away(board: cat.Board, side: str, rival: object) -> bool | None:
    """Did the expert, playing `side`, lose after it had a win? None if it never had one."""
    sides = {"cat": rival, "blocker": rival, side: players.expert}
    states = list(play_through(board, sides))  # type: ignore[arg-type]
    had_a_win = any(cat.solve(state) == side for state in states)
    return states[-1].winner != side if had_a_win else None


def main() -> None:
    boards, times, winners = [cat.new(seed=seed) for seed in range(BOARDS)], [], []
    for board in boards:
        began = time.perf_counter()
        winners.append(cat.solve(board))
        times.append(1000 * (time.perf_counter() - began))
    print(f"solve: median {statistics.median(times):.1f} ms, worst {max(times):.0f} ms")
    print(f"the blocker can win {winners.count('blocker')} of {BOARDS}")
    for side, rival in [("blocker", players.expert), ("cat", players.two_distance)]:
        results = [thrown_away(board, side, rival) for board in boards]
        won = BOARDS - results.count(None)
        print(
            f"expert {side} against {rival.__name__}: lost {results.count(True)} of {won} won games"
        )
    began = time.perf_counter()
    _, winner = players.analyze(cat.new(25, 25, blocks=0))
    print(f"empty 25×25: answered in {time.perf_counter() - began:.2f} s, proved winner {winner}")


if __name__ == "__main__":
    main()
