"""The card table at its fullest, on a laptop and on a tablet."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import LAPTOP, TABLET

# Six seats, and nobody leaves until the last round.
LONG_HAND = """
from gamekit import zhajinhua as z
table = z.new(6, hands=["8s 8d 4c", "10s 10d 3c"], seed=1)
for move in ["look", "call"] * 6 + ["raise"] + ["call"] * 17:
    table = table.after(move)
def rival(seat):
    return ("compare", "P1") if "P1" in seat.playing else "call"
z.play(table, rival)
"""


@pytest.mark.parametrize("device", [LAPTOP, TABLET], ids=["laptop", "tablet"])
def test_a_long_hand_fits_the_screen_and_no_button_moves(run, device):
    notebook = run(LONG_HAND, device=device, app="lab" if device is LAPTOP else "notebook")
    board = notebook.board()
    story, fold = board.stage.locator(".gamekit-story"), board.button("Fold")

    def place_of_fold():
        button, canvas = fold.bounding_box(), board.canvas.bounding_box()
        return button["x"] - canvas["x"], button["y"] - canvas["y"]

    before = place_of_fold()
    board.button("Call 4").click()
    board.says("P2 compared with you and won: a pair of 10s beats a pair of 8s.")
    expect(story).to_contain_text("Round 5 was the last")
    assert place_of_fold() == pytest.approx(before, abs=1)
    assert story.evaluate("story => story.scrollHeight <= story.clientHeight")
    window = notebook.page.locator(".jp-WindowedPanel-outer").bounding_box()
    assert story.bounding_box()["y"] + story.bounding_box()["height"] <= (
        board.stage.bounding_box()["y"] + window["height"]
    )
