"""A reload, a restarted kernel, and the next day."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.driver import LAPTOP, TABLET, Notebook

WIDGETS = "len(ipywidgets.widgets.widget._instances)"

# A page so busy that no timer fires from its asking for the widgets until they are built.
# Its clock starts only then, so that the outputs are still waiting, however slow this machine is.
BUSY_PAGE = """{
    const [later, send, now] = [setTimeout.bind(window), WebSocket.prototype.send, Date.now];
    const start = now();
    let held;
    Date.now = () => start;
    window.setTimeout = (action, delay, ...args) =>
        later(() => held ? held.push(() => action(...args)) : action(...args), delay);
    WebSocket.prototype.send = function (message) {
        if (new TextDecoder().decode(message).includes("request_states")) {
            held = [];
            later(() => { held.forEach((action) => later(action)); held = null; }, 3000);
            Date.now = now;
        }
        send.call(this, message);
    };
}"""


def ask_for_a_hint(board):
    board.button("Hint").click()
    board.says("proved")


def test_a_half_run_lesson_goes_on_after_a_reload(browser, server):
    shutil.copy(server.folder / "02_trap_the_cat.ipynb", server.folder / "half_run.ipynb")
    with browser.new_page(**LAPTOP) as page:
        notebook = Notebook(page, server, "half_run.ipynb")
        notebook.on_cell(2)  # the imports
        notebook.on_cell(3)  # the first board
        ask_for_a_hint(notebook.board())
        notebook.reload()
        board = notebook.board()
        board.says("proved")
        status = board.status.inner_text()
        board.button("New game").click()
        expect(board.status).not_to_have_text(status)
    server.end_sessions()


def test_boards_come_back_on_a_page_too_busy_to_see_them_arrive(run):
    # A tablet gets a page of its own, so the script reaches no other test.
    notebook = run("from gamekit import cat", "cat.play()", "cat.play()", device=TABLET)
    ask_for_a_hint(notebook.board(1))
    page = notebook.page
    page.add_init_script(BUSY_PAGE)
    with page.expect_console_message(lambda said: "model not found" in said.text, timeout=120_000):
        notebook.reload()
    notebook.board(1).says("proved")
    expect(page.locator(".gamekit-stage:visible")).to_have_count(2)
    expect(page.locator(".gamekit-stand-in:visible")).to_have_count(0)


def test_boards_are_freed_across_reloads_unless_the_student_holds_them(run):
    notebook = run(
        "import ipywidgets\nfrom gamekit import cat\n"
        f"if 'games' not in globals():\n    games, at_first = [], {WIDGETS}",
        "games.append(cat.play())",
        "game = cat.play()",
        "game",
        "cat.play()",
    )
    notebook.board(1)
    count = f"{WIDGETS} - at_first"
    per_board = int(notebook.value(count)) / 3
    slow = notebook.page.context.new_cdp_session(notebook.page)
    slow.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    notebook.reload()
    notebook.board(1)
    slow.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    notebook.run_all().wait_for_cells()
    assert int(notebook.value(count)) == 4 * per_board  # one more in `games`
    assert notebook.value("[game.comm is not None for game in games]") == "[True, True]"

    board = notebook.board(0)
    notebook.on_cell(2)  # the next cell still shows the board that `game` was
    ask_for_a_hint(board)


def test_without_its_kernel_a_board_says_how_to_bring_it_back(run):
    notebook = run("from gamekit import cat", "cat.play()")
    page, board = notebook.page, notebook.board()
    stand_in = page.get_by_alt_text("Run All Cells")
    expect(stand_in).to_be_hidden()

    page.evaluate(f"{notebook.PANEL}.sessionContext.restartKernel()")
    expect(board.stage.get_by_role("alert")).to_contain_text("Run All Cells")
    expect(board.stage.get_by_role("alert")).to_be_in_viewport()

    notebook.reload()
    expect(stand_in).to_be_visible()
    expect(page.get_by_text("model not found")).to_be_hidden()

    notebook.run_all().wait_for_cells()
    ask_for_a_hint(notebook.board())
    expect(stand_in).to_be_hidden()


@pytest.mark.parametrize("ending", ["shutdown()", "changeKernel({name: 'python3'})", "crash"])
def test_a_board_says_that_its_kernel_has_ended(run, ending):
    notebook = run("from gamekit import cat\ncat.play()", device=TABLET)
    alert = notebook.board().stage.get_by_role("alert")
    expect(alert).to_be_hidden()
    if ending == "crash":
        notebook.value("__import__('threading').Timer(0.2, __import__('os')._exit, [1]).start()")
    else:
        notebook.page.evaluate(f"void {notebook.PANEL}.sessionContext.{ending}")
    expect(alert).to_contain_text("has stopped")


def test_a_board_says_that_it_is_cut_off_and_plays_on_when_the_connection_is_back(run):
    notebook = run("from gamekit import cat\ncat.play()", device=TABLET)
    page, board = notebook.page, notebook.board()
    page.context.set_offline(True)
    page.evaluate(f"void {notebook.PANEL}.sessionContext.session.kernel.reconnect()")
    expect(board.stage.get_by_role("alert")).to_contain_text("lost its connection")
    page.context.set_offline(False)
    expect(board.stage.get_by_role("alert")).to_be_hidden(timeout=60_000)
    ask_for_a_hint(board)


def test_coming_back_to_a_part_runs_nothing_after_it_and_leaves_it_in_sight(browser, server):
    shutil.copy(server.folder / "03_snake.ipynb", server.folder / "second_day.ipynb")
    with browser.new_page(**LAPTOP) as page:
        notebook = Notebook(page, server, "second_day.ipynb")
        expect(page.get_by_text("def safe_moves")).to_be_hidden()
        part = next(i for i, text in enumerate(notebook.sources()) if text.startswith("# Part 3"))
        notebook.on_cell(part, "notebook:run-all-above")
        page.wait_for_timeout(3000)
        expect(page.get_by_role("heading", name="Part 3 of")).to_be_in_viewport()
        assert (
            notebook.value("'safe_moves' in globals(), 'advance' in globals()") == "(False, True)"
        )
    server.end_sessions()
