"""Steps that the expert needs to fill a field, and the time for a decision and for a step.

python -m benchmarks.snake_pilots
"""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor

from gamekit import snake
from gamekit.snake import players, tour
from gamekit.teach import mean_interval


def fill(size: int, seed: int) -> int | None:
    curve = snake.growth(players.expert, snake.new(size, size, seed=seed))
    return len(curve) - 1 if curve[-1] == size * size else None


def long_snake(length: int = 1000) -> snake.Snake:
    """The original's field, with a snake that lies along the fixed tour."""
    return snake.new(body=tour.make_tour(56, 60)[-length:], food=(0, 30), seed=0)


def main() -> None:
    for length in (1, 1000, 3000):
        state, deciding, stepping = long_snake(length), [], []
        for _ in range(1500):
            began = time.perf_counter()
            move = players.expert(state)
            decided = time.perf_counter()
            state = state.after(move)
            deciding.append(1000 * (decided - began))
            stepping.append(1000 * (time.perf_counter() - decided))
        print(
            f"60×56, length {length}: a decision takes {statistics.fmean(deciding):.1f} ms, "
            f"at worst {max(deciding):.0f}; a step {statistics.fmean(stepping):.3f} ms"
        )
    with ProcessPoolExecutor() as pool:
        for size, games in [(10, 200), (30, 10)]:
            steps = [n for n in pool.map(fill, [size] * games, range(games)) if n]
            print(
                f"{size}×{size}: {len(steps)} of {games} filled, {mean_interval(steps):.0f} steps"
            )


if __name__ == "__main__":
    main()
