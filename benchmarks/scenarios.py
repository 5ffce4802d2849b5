"""Check a search against the published lengths in a folder of Moving AI maps and .scen files.

python -m benchmarks.scenarios FOLDER [--each 40]
"""

import argparse
import math
import sys
from pathlib import Path

from gamekit import maze


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--each", type=int, default=40, help="scenarios from each map")
    args = parser.parse_args()
    files, wrong = sorted(args.folder.glob("*.map.scen")), 0
    for file in files:
        m, lines = maze.load(file.with_suffix("")), file.read_text().splitlines()[1:]
        spread, right = lines[:: max(1, len(lines) // args.each)], 0
        for line in spread:
            x0, y0, x1, y1, length = line.split()[-5:]
            cost = maze.solve(
                m, "astar", (int(y0), int(x0)), (int(y1), int(x1)), diagonal=True
            ).cost
            right += math.isclose(cost, float(length), rel_tol=1e-5)
        print(f"{file.stem}: {right} of {len(spread)} right")
        wrong += len(spread) - right
    sys.exit(1 if wrong or not files else 0)


if __name__ == "__main__":
    main()
