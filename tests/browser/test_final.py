from pathlib import Path

RESULTS = Path(__file__).parents[1] / "released" / "5e24f58" / "saved" / "tournament_gomoku.json"


def test_the_final_fills_the_screen_and_still_plays(run):
    board = run(
        f"from gamekit import tournament\ntournament.load({str(RESULTS)!r}).final()"
    ).board()
    board.button("Full screen").click()
    board.wait_until(lambda: board.canvas.bounding_box()["width"] > 1300)
    board.click((0.8, 0.6))
    board.says("won.")
    board.button("Full screen").click()
    board.wait_until(lambda: board.canvas.bounding_box()["width"] < 1300)
