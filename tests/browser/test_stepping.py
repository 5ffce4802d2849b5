from playwright.sync_api import expect

SEARCH = """
from gamekit import live, maze

def reach(m):
    todo, been = [m.start], {m.start}
    while todo:
        here = todo.pop(0)
        print("<b>at</b>", here)
        for near in m.neighbors(here):
            if near not in been:
                been.add(near)
                todo.append(near)
    return len(been)

live.step_through(reach, maze.new(7, 9, seed=1))
""".strip()


def moment(board):
    """The marked line, the variables, and the pixels."""
    line = board.stage.locator(".gamekit-line").inner_text().strip()
    return line, board.stage.locator(".gamekit-variables").inner_text(), board.snapshot()


def go(board, label, start, end):
    for step in range(start, end, 1 if end > start else -1):
        board.says(f"Step {step} of")
        board.button(label).click()
    board.says(f"Step {end} of")


def test_stepping_back_shows_what_stepping_forward_did(run):
    board = run(SEARCH).board()
    go(board, "Step ›", 0, 2)
    expect(board.stage.locator(".gamekit-line")).to_contain_text("todo.pop(0)")
    early = moment(board)

    go(board, "Step ›", 2, 8)
    expect(board.stage.locator(".gamekit-line")).to_contain_text("for near in")
    expect(board.stage.locator(".gamekit-changed")).to_contain_text("todo")
    expect(board.stage).to_contain_text("<b>at</b> (1, 1)")
    assert all(a != b for a, b in zip(moment(board), early))

    go(board, "‹ Back", 8, 2)
    board.wait_until(lambda: moment(board) == early)
    expect(board.stage).not_to_contain_text("<b>at</b> (1, 1)")


def test_the_game_tree_steps_both_ways_and_counts_what_pruning_saves(run):
    board = run("from gamekit import gomoku\ngomoku.explore('h8 i9 h9 h10')").board()
    board.says("Looked at 1 of")
    board.canvas.focus()
    board.keys(*["ArrowUp"] * 12)  # ten steps each
    board.says("pruning saved")
    whole = board.snapshot()
    board.button("‹ Back").click()
    board.wait_until(lambda: board.snapshot() != whole)
    board.button("Step ›").click()
    board.wait_until(lambda: board.snapshot() == whole)

    board.stage.get_by_label("Alpha-beta pruning").click()
    board.says("Looked at 43 of 43 positions.")
    assert board.snapshot() != whole
