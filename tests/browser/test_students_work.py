"""A student's work outlasts stray keys and a reload, and a check's verdict is in sight."""

import string
import time

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.driver import LAPTOP, Notebook

APPS = ["lab", "notebook"]
CHARACTERS = string.ascii_lowercase + string.digits
KEYS = [
    *CHARACTERS,
    *string.ascii_uppercase,  # as with Caps Lock
    *(f"Shift+{key}" for key in CHARACTERS.upper()),
    *["Space", "Backspace", "Delete", "ArrowLeft", "ArrowRight", ".", "-"],
]


def cells_of(notebook):
    """Each cell's kind and text, and whether it or its output is folded away."""
    cell = "c => [c.model.type, c.model.sharedModel.source, c.isHidden, c.outputHidden]"
    return notebook.page.evaluate(f"{notebook.PANEL}.content.widgets.map({cell})")


@pytest.mark.parametrize("app", APPS)
def test_no_plain_key_changes_a_cell_or_stops_the_kernel(run, server, app):
    name = server.write("'first'", "'spare'", "'last'", gamekit={})
    lesson = nbformat.read(server.folder / name, 4)
    lesson.cells.insert(0, nbformat.v4.new_markdown_cell("## A heading\nSome words."))
    nbformat.write(lesson, server.folder / name)
    notebook = run(name=name, app=app)
    page, interrupts = notebook.page, []
    page.on("request", lambda sent: "/interrupt" in sent.url and interrupts.append(sent))
    notebook.on_cell(2, "notebook:cut-cell")  # so that there is something to paste, and to undo
    before = cells_of(notebook)
    assert len(before) == 3

    for index in (0, 1):  # some text, and some code
        pick = f"""() => {{
            const cells = {notebook.PANEL}.content;
            cells.deselectAll();
            cells.activeCellIndex = {index};
            cells.activeCell.node.focus();
        }}"""
        for key in KEYS:
            page.evaluate(pick)
            page.keyboard.press(key)
            page.keyboard.press(key)
            assert cells_of(notebook) == before, key
    expect(page.locator(".jp-Dialog")).to_have_count(0)
    assert not interrupts

    page.get_by_role("menuitem", name="Edit", exact=True).click()
    page.get_by_role("menuitem", name="Delete Cell").click()
    expect(page.locator(".jp-Cell")).to_have_count(2)
    page.locator(".jp-NotebookPanel-toolbar [data-command='notebook:insert-cell-below']").click()
    expect(page.locator(".jp-Cell")).to_have_count(3)


@pytest.fixture
def page(browser, server):
    """A page of its own, for a test that changes its clock or needs it fresh."""
    page = browser.new_page(**LAPTOP)
    yield page
    page.close()
    server.end_sessions()


def wait_until(page, condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, "Gave up waiting."
        page.wait_for_timeout(30)


@pytest.mark.parametrize("app", APPS)
def test_work_is_saved_within_ten_seconds_even_after_a_slow_save(page, server, app):
    name, held = server.write("'first'", gamekit={}), []
    page.clock.install()
    notebook, editor = Notebook(page, server, name, app), page.locator(".cm-content").first
    unsaved = f"{notebook.PANEL}.model.dirty"

    def hold_the_slow_save(route):
        if "'slow'" in (route.request.post_data or ""):
            held.append((route, route.fetch()))  # it is on the disk, but the page has not heard
        else:
            route.continue_()

    page.route(f"**/api/contents/{name}*", hold_the_slow_save)
    editor.fill("'slow'")
    page.clock.fast_forward(10_000)
    wait_until(page, lambda: held)
    for _ in range(3):
        page.clock.fast_forward(10_000)
        page.wait_for_timeout(300)
    expect(page.locator(".jp-Dialog")).to_have_count(0)  # "File Changed", from a second save
    editor.fill("'typed meanwhile'")
    ((route, response),) = held
    route.fulfill(response=response)
    page.wait_for_timeout(300)
    page.clock.fast_forward(10_000)
    wait_until(page, lambda: "'typed meanwhile'" in (server.folder / name).read_text())
    wait_until(page, lambda: not page.evaluate(unsaved))

    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 2)
    page.evaluate(f"{notebook.PANEL}.content.widgets[0].model.sharedModel.setSource('mended')")
    for _second in range(10):  # and then the page's time stands still
        page.wait_for_timeout(400)  # for a save that is under way
        page.clock.run_for(1000)
    wait_until(page, lambda: "mended" in (server.folder / name).read_text())


# Where the code and the verdict are, in pixels below the top of what is in sight.
PLACES = """verdict => {
    const sight = verdict.closest('.jp-WindowedPanel-outer').getBoundingClientRect();
    const { top, bottom } = verdict.getBoundingClientRect();
    const code = verdict.closest('.jp-Cell').getBoundingClientRect().top;
    return [code, top, bottom, sight.bottom].map(y => Math.round(y - sight.top));
}"""
CHECKS = {
    "01_maze.ipynb": ["neighbors", "shortest"],
    "04_gomoku.ipynb": ["has_five"],
}


def open_with_wrong_answers(page, server, lesson, app):
    """The lesson's text and set-up, with a wrong answer of a dozen lines to each of its CHECKS."""
    content = nbformat.read(server.folder / lesson, 4)
    places = []
    for name in CHECKS[lesson]:
        check = f"exercises.{name}.check({name})"
        (index,) = (i for i, c in enumerate(content.cells) if c.source.endswith(check))
        wrong = f"def {name}(*args):\n" + "    work = 0\n" * 10 + "    return []\n\n"
        content.cells[index].source = wrong + check
        places.append(index)
    nbformat.write(content, server.folder / (name := server.write()))
    notebook = Notebook(page, server, name, app).unfold()
    notebook.on_cell(next(i for i, c in enumerate(content.cells) if c.cell_type == "code"))
    return notebook, places


@pytest.mark.parametrize(("lesson", "app"), list(zip(CHECKS, APPS)))
def test_a_failing_verdict_is_in_sight_with_as_much_code_as_fits(page, server, lesson, app):
    notebook, places = open_with_wrong_answers(page, server, lesson, app)
    for index in places:
        page.evaluate(f"{notebook.PANEL}.content.scrollToItem({index}, 'center')")
        cell = page.locator(f".jp-Cell[data-windowed-list-index='{index}']")
        cell.locator(".cm-line").last.click()
        page.keyboard.press("Shift+Enter")
        verdict = cell.locator(".jp-RenderedHTML")
        expect(verdict).to_contain_text("Not yet")
        page.wait_for_timeout(1500)
        code, top, bottom, height = verdict.evaluate(PLACES)
        assert 0 <= top < height
        assert bottom <= height or top < 20
        assert code >= 0 or bottom > height - 20


TALL = "print('\\n' * 80)"
FAILING = """from gamekit.gomoku import exercises
exercises.has_five.check(lambda *args: [])"""


@pytest.mark.parametrize("app", APPS)
def test_run_all_and_opening_a_notebook_go_to_no_verdict(run, app):
    notebook = run(TALL, FAILING, TALL, "'last'", app=app)
    page, verdict = notebook.page, notebook.page.locator(".gamekit-verdict")
    expect(verdict).to_have_count(1)
    page.wait_for_timeout(1000)
    expect(verdict).not_to_be_in_viewport()
    notebook.on_cell(0)
    notebook.reload()
    expect(verdict).to_have_count(1)
    page.wait_for_timeout(1000)
    expect(verdict).not_to_be_in_viewport()


def test_a_late_verdict_leaves_the_page_where_the_user_has_put_it(run, server):
    go = server.folder / "go"
    waiting = "while 'waits' in dir() and not os.path.exists('go'): time.sleep(0.1)"
    notebook = run(f"import os, time\n{waiting}\n{FAILING}", TALL, TALL, "waits = True")
    page, verdict = notebook.page, notebook.page.locator(".gamekit-verdict")
    page.locator(".cm-line").first.click()
    page.keyboard.press("Shift+Enter")
    expect(verdict).to_have_count(0)
    page.mouse.wheel(0, 1500)
    page.wait_for_timeout(500)
    go.touch()
    expect(verdict).to_have_count(1)
    page.wait_for_timeout(1000)
    expect(verdict).not_to_be_in_viewport()
