"""A page that stands still for longer than the widget stack's own time limits."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driver import LAPTOP
from tests.browser.scripts import SCRIPTS

RESULTS = Path(__file__).parents[1] / "released" / "saved" / "tournament.json"
RECORDINGS = [
    "from gamekit import live, search\nm = maze.load('mud')\n"
    "live.step_through(search.bfs, m.start, m.goals, m.neighbors)",
    f"from gamekit import tournament\ntournament.load({str(RESULTS)!r}).final()",
]
OWN_PAGE = LAPTOP | {"locale": "en-GB"}  # so that the freezing reaches no other test

# anywidget gives a board's script two seconds to load.
FREEZE = "() => { for (const end = performance.now() + 2600; performance.now() < end;); }"
FREEZE_AS_SCRIPTS_LOAD = f"""{{
    const make = URL.createObjectURL, freeze = {FREEZE};
    URL.createObjectURL = blob => {{
        if (/javascript/.test(blob.type)) freeze();
        return make(blob);
    }};
    const timer = setInterval(freeze, 2700);
    setTimeout(() => clearInterval(timer), 12000);
}}"""


def play_each(notebook, turn):
    statuses = notebook.page.locator(".gamekit-status:not(:empty)")
    expect(statuses).to_have_count(len(SCRIPTS) + len(RECORDINGS), timeout=120_000)
    for index, script in enumerate(SCRIPTS.values()):
        board = notebook.board(index)
        script.point(board, board.click, turn)
        script.see(board, turn)
    for index in range(len(SCRIPTS), len(SCRIPTS) + len(RECORDINGS)):
        board = notebook.board(index)
        before = board.status.inner_text()
        board.button("Play").click()  # the clock, too, depends on the kernel's messages
        expect(board.status).not_to_have_text(before, use_inner_text=True)


def test_every_board_works_after_freezes_as_it_starts_and_during_a_reload(run):
    notebook = run(*(script.start for script in SCRIPTS.values()), *RECORDINGS, device=OWN_PAGE)
    page = notebook.page
    page.evaluate(f"() => {FREEZE_AS_SCRIPTS_LOAD}")
    notebook.run_all().wait_for_cells()
    play_each(notebook, 1)
    assert any("Failed to initialize" in error for error in notebook.errors)  # the limit did trip

    page.add_init_script(FREEZE_AS_SCRIPTS_LOAD)
    notebook.reload()
    play_each(notebook, 2)


def test_a_running_game_goes_on_after_a_freeze(run):
    notebook = run("from gamekit import snake\nsnake.play(snake.new(20, 20), snake.players.cycle)")
    board = notebook.board()
    board.button("Start").click()
    board.says("Playing")
    notebook.page.evaluate(FREEZE)
    notebook.page.evaluate(FREEZE)
    steps = int(notebook.value("_.steps"))
    board.wait_until(lambda: int(notebook.value("_.steps")) > steps + 10)
