"""One deal, judged by the original's key for pairs and by a right one."""

from playwright.sync_api import expect

DEAL = """
from gamekit import zhajinhua as z
table = z.new(hands=["4s 2h 2d", "3s 3h 2c"], seed=1)
def original_key(ranks):
    return ranks
def pair_key(ranks):
    return ranks[1], sum(ranks) - 2 * ranks[1]
"""
ENDINGS = [
    "won: a pair of 2s beats a pair of 3s, as pair_key gave (4, 2, 2) and (3, 3, 2)",
    "lost: a pair of 3s beats a pair of 2s, as pair_key gave (3, 2) and (2, 4)",
]


def test_the_students_key_decides_which_pair_wins(run):
    builds = [f"z.build(table, pair_key={name})" for name in ("original_key", "pair_key")]
    notebook = run(DEAL, *builds)
    for index, ending in enumerate(ENDINGS):
        board = notebook.board(index)
        expect(board.stage).to_contain_text("pair_key ranks pairs: yours")
        board.button("Call 1").click()
        board.button("vs P2").click()
        board.says(f"You compared with P2 and {ending}")
