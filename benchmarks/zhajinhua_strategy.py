"""How exploitable the card expert is, how it does on the ladder, and how fast the odds are.

python -m benchmarks.zhajinhua_strategy
"""

import statistics
import time
from itertools import combinations, islice

from gamekit import zhajinhua
from gamekit.games.zhajinhua.expert import equilibrium
from gamekit.teach import mean_interval
from gamekit.zhajinhua import players
from scripts.train_cards import best_response, betting_tree, deal_chances

DEALS = 20_000


def main() -> None:
    tree, times = betting_tree(), []
    for cards in islice(combinations(range(52), 3), 0, None, 20):
        began = time.perf_counter()
        zhajinhua.odds(cards)
        times.append(1000 * (time.perf_counter() - began))
    print(f"odds: median {statistics.median(times):.2f} ms; the first call {times[0]:.0f} ms")
    deals = deal_chances(by_level=False)  # the opponent may use its suits, as well
    gains = [best_response(tree, deals, me, equilibrium.stored()) for me in (0, 1)]
    print(
        f"best replies {gains[0]:+.4f}, {gains[1]:+.4f}: exploitable by {sum(gains) / 2:.5f} antes"
    )
    for rival in players.LADDER:
        if rival is not players.expert:
            gain = mean_interval(zhajinhua.duel(players.expert, rival, DEALS))
            print(f"expert against {rival.__name__}: {gain:.3f} chips a hand", flush=True)


if __name__ == "__main__":
    main()
