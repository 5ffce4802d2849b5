"""What goes wrong in a lesson on the site. The tests share one page, and each leaves it working."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import LAPTOP
from tests.site.driver import SiteNotebook

LESSON = "03_snake.ipynb"
CONTEXT = f"{SiteNotebook.PANEL}.context"
SCRATCH = 2  # the cell that the tests write in
NOTE_ASKING = "StorageManager.prototype.persist = async () => (window.askedToKeep = true)"
RECURSIONS = {
    "plain": "def deeper(n): return deeper(n + 1)",
    "cache": "@functools.cache\ndef deeper(n): return deeper(n + 1)",
    "lru_cache": "@functools.lru_cache(9)\ndef deeper(n): return deeper(n + 1)",
    "generator": "def deeper(n): return max(deeper(m) for m in [n + 1])",
    "cached generator": "@functools.cache\ndef deeper(n): return any(deeper(m) for m in [n + 1])",
    "key": "def deeper(n): return sorted([n + 1], key=deeper)",
    "map": "def deeper(n): return list(map(deeper, [n + 1]))",
    "repr": "class A:\n    def __repr__(self): return f'{self}'\ndef deeper(n): return repr(A())",
}
CHECK = """import functools
from gamekit.snake import exercises
{}
def slither(body, head): return deeper(0)
exercises.slither.{}(slither)"""


@pytest.fixture(scope="module")
def notebook(browser, host):
    with browser.new_context(**LAPTOP) as profile:
        profile.add_init_script(NOTE_ASKING)
        yield SiteNotebook(profile.new_page(), host, LESSON)


def run(notebook, source):
    notebook.write(SCRATCH, source)
    notebook.on_cell(SCRATCH)
    return str(notebook.cells()[SCRATCH]["outputs"])


def wait_until_saved(notebook, source):
    saved = f"""async () => (await jupyterapp.serviceManager.contents.get(
        "{LESSON}", {{content: true}})).content.cells[{SCRATCH}].source"""
    for _ in range(100):
        if notebook.page.evaluate(saved) == source:
            return
        notebook.page.wait_for_timeout(300)
    pytest.fail("It was never saved.")


def restart(notebook):
    notebook.page.get_by_role("button", name="Restart Python").click()
    notebook.page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(notebook.page.get_by_text("Python is ready")).to_be_visible(timeout=120_000)
    notebook.wait_for_kernel()


@pytest.mark.parametrize("kind", RECURSIONS)
def test_endless_recursion_is_a_failed_check(notebook, kind):
    notebook.write(SCRATCH, CHECK.format(RECURSIONS[kind], "check"))
    notebook.page.evaluate(f"{notebook.PANEL}.content.widgets[{SCRATCH}].model.outputs.clear()")
    notebook.start_cell(SCRATCH)
    expect(notebook.page.get_by_text("RecursionError").first).to_be_visible(timeout=60_000)
    assert notebook.printed("exercises.slither.status") == "failed"


def test_endless_recursion_can_be_stepped_through(notebook):
    assert "widget-view" in run(notebook, CHECK.format(RECURSIONS["cache"], "step"))


@pytest.mark.parametrize(("decorator", "depth"), [("", 800), ("@functools.cache", 200)])
def test_a_deep_recursion_that_ends_is_left_alone(notebook, decorator, depth):
    source = f"{decorator}\ndef down(n): return n and 1 + down(n - 1)\n"
    imports = "import functools\nfrom gamekit.running.guard import guarded\n"
    assert f"'{depth}'" in run(notebook, f"{imports}{source}guarded(down, {depth})")


def test_tab_completes_and_pip_keeps_its_settings(notebook):
    run(notebook, "import math, piplite.cli")
    ask = f"""async () => (await {notebook.PANEL}.sessionContext.session.kernel.requestComplete(
        {{code: "math.sq", cursor_pos: 7}})).content.matches"""
    assert notebook.page.evaluate(ask)[0].endswith("sqrt")
    assert "all.json" in notebook.printed("piplite.piplite._PIPLITE_URLS")


def test_game_keys_delete_no_cell(notebook):
    before = notebook.sources()
    notebook.page.locator(".jp-RenderedMarkdown li").first.click()
    expect(notebook.page.locator(".jp-Notebook.jp-mod-commandMode .jp-Cell:focus")).to_be_visible()
    notebook.page.keyboard.type("ddxab")
    notebook.page.keyboard.press("j")  # which still moves down, so the keys did reach Jupyter
    notebook.page.wait_for_function(f"{notebook.PANEL}.content.activeCellIndex === 1")
    assert notebook.sources() == before


def test_saves_that_overlap_ask_no_question_and_the_browser_is_asked_to_keep_them(notebook):
    notebook.write(SCRATCH, "# saved by the clock")
    wait_until_saved(notebook, "# saved by the clock")
    notebook.write(SCRATCH, "# saved twice at once")
    notebook.page.evaluate(f"""async () => {{
        const files = jupyterapp.serviceManager.contents, save = files.save;
        const pause = ms => new Promise(done => setTimeout(done, ms));
        await pause(600);
        files.save = (...args) => save.apply(files, args).finally(() => pause(1500));
        const first = {CONTEXT}.save();
        await pause(700);
        await Promise.race([Promise.all([first, {CONTEXT}.save()]), pause(9000)]);
        files.save = save;
    }}""")
    expect(notebook.page.get_by_text("File Changed")).to_have_count(0)
    assert notebook.page.evaluate("window.askedToKeep")


def test_saving_that_has_stopped_says_so_and_offers_the_work(notebook):
    page = notebook.page
    page.evaluate(f"async () => {{ await {CONTEXT}.save() }}")
    page.wait_for_timeout(600)  # Jupyter overlooks a change that is nearer than this
    page.evaluate(f"""async () => {{
        const files = jupyterapp.serviceManager.contents;
        await files.save("{LESSON}", await files.get("{LESSON}", {{content: true}}));
    }}""")
    notebook.write(SCRATCH, "# typed behind a question")
    expect(page.get_by_text("are not saved")).to_be_visible(timeout=60_000)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download", exact=True).click()
    assert "# typed behind a question" in download.value.path().read_text("utf-8")
    page.get_by_role("button", name="Overwrite").click()
    wait_until_saved(notebook, "# typed behind a question")
    expect(page.get_by_text("are not saved")).to_be_hidden()


def test_a_second_tab_says_which_has_the_work_and_can_take_it_over(notebook, host):
    notice = "is open in another tab, and that tab has your work"
    with notebook.page.context.new_page() as tab:
        second = SiteNotebook(tab, host, LESSON)
        expect(tab.get_by_text(notice)).to_be_visible()
        expect(notebook.page.get_by_text(notice)).to_be_hidden()
        notebook.write(SCRATCH, "# from the first tab")
        tab.get_by_role("button", name="Work in this tab").click()
        expect(tab.get_by_text(notice)).to_be_hidden()
        expect(notebook.page.get_by_text(notice)).to_be_visible()
        assert second.sources()[SCRATCH] == "# from the first tab"
        second.write(SCRATCH, "# from the second tab")
        wait_until_saved(second, "# from the second tab")
    expect(notebook.page.get_by_text(notice)).to_be_hidden()
    assert notebook.sources()[SCRATCH] == "# from the second tab"


def test_interrupt_explains_itself_and_a_restart_ends_the_loop(notebook):
    notebook.write(SCRATCH, "print('looping', flush=True)\nwhile True: pass")
    notebook.start_cell(SCRATCH)
    expect(notebook.page.locator(".jp-OutputArea").get_by_text("looping")).to_be_visible()
    notebook.page.locator("[data-command='notebook:interrupt-kernel']").click()
    expect(notebook.page.get_by_text("cannot stop a running cell")).to_be_visible()
    restart(notebook)
    assert notebook.printed("6 * 7") == "42"


def test_a_crash_outside_a_check_says_so_and_a_restart_mends_it(notebook):
    deep = "import functools, sys\nsys.setrecursionlimit(9999)"
    notebook.write(SCRATCH, f"{deep}\n{RECURSIONS['cache']}\ndeeper(0)")
    notebook.start_cell(SCRATCH)
    expect(notebook.page.get_by_text("Python has crashed")).to_be_visible()
    restart(notebook)
    assert notebook.printed("6 * 7") == "42"
