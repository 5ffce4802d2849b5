"""From the site's address to a first board and a first plot, on good networks and bad."""

import pytest
from playwright.sync_api import expect

from gamekit.picture import palette
from gamekit.teacher import catalog
from tests.site import driver
from tests.site.driver import SiteNotebook

LOADING = 120_000  # ms
PLOT = "from gamekit import teach\nteach.bar_chart({'Steps': {'bfs': [4, 7]}})\nprint('plotted')"


@pytest.fixture
def host(site):
    """One of its own, since these tests make it misbehave."""
    with driver.Host(site.parents[1]) as server:
        yield server
        server.release.set()
        server.shutdown()


def asked_for(host, *words):
    return [path for path in host.asked if any(word in path for word in words)]


def test_the_front_page_has_the_lessons_and_needs_no_python(page, host):
    page.goto(f"{host.address}/")
    links = page.get_by_role("navigation").get_by_role("link")
    opened = [link.get_attribute("href").split("=")[1] for link in links.all()]
    assert opened == [lesson.notebook.name for lesson in catalog.built_in()]
    colors = """image => {
        const pen = new OffscreenCanvas(99, 99).getContext("2d");
        pen.drawImage(image, 0, 0, 99, 99);
        return new Set(new Uint32Array(pen.getImageData(0, 0, 99, 99).data.buffer)).size;
    }"""
    assert min(link.locator("img").evaluate(colors) for link in links.all()) > 10
    expect(page.get_by_role("heading", name="Where your work is kept")).to_be_visible()
    expect(page.get_by_text("may also remove it")).to_be_visible()
    assert asked_for(host, "pyodide", "/build/", ".whl") == []


def test_a_lesson_says_how_python_is_getting_on_and_a_plot_waits_for_its_library(page, host):
    news = page.locator("#gamekit-python")
    host.held = "bundle.js"
    notebook = SiteNotebook(page, host, "03_snake.ipynb", wait=False)
    expect(page.get_by_role("heading", name="Opening")).to_be_visible()
    expect(news).to_contain_text("Python is loading")
    host.release.set()
    expect(news).to_contain_text("Python is ready", timeout=LOADING)

    notebook.wait_for_kernel()
    notebook.on_cell(notebook.index_of("import"))
    assert asked_for(host, "/matplotlib-0", "jedi", "micropip", "piplite") == []
    host.refused = "/matplotlib-0"
    notebook.on_cell(notebook.index_of(".play("))
    notebook.board().says("Score")
    notebook.run_in_place_of("def slither", PLOT)
    expect(page.get_by_text("could not be downloaded. Check your").last).to_be_visible()

    host.refused, host.held = "", "/matplotlib-0"
    host.release.clear()
    notebook.start_cell(notebook.index_of("plotted"))
    expect(news).to_contain_text("loading its plotting library")
    host.release.set()
    expect(page.locator(".jp-OutputArea").get_by_text("plotted", exact=True)).to_be_visible()
    expect(news).to_be_hidden()


def test_a_package_that_does_not_arrive_is_a_failure_with_a_remedy(page, host):
    host.refused = "ipycanvas-"
    SiteNotebook(page, host, "03_snake.ipynb", wait=False)
    expect(page.get_by_text("Python could not be loaded")).to_be_visible(timeout=LOADING)
    expect(page.get_by_role("button", name="Reload")).to_be_visible()


def test_a_mirror_serves_python_and_the_device_check_tells_the_truth(
    page, gamekit, distribution, tmp_path
):
    with driver.Host(distribution, driver.Mirror) as mirror, driver.Host(tmp_path) as host:
        name = f"127.0.0.1:{mirror.server_port}"
        gamekit("site", tmp_path / driver.SUB_PATH, "--pyodide", f"http://{name}")
        mirror.refused = "pyodide"
        notebook = SiteNotebook(page, host, "00_start_here.ipynb", wait=False)
        expect(page.get_by_text(f"{name}/pyodide.mjs gives the error 503")).to_be_visible()
        mirror.refused = ""
        with page.expect_navigation():
            page.get_by_role("button", name="Reload").click()
        notebook.wait_for_kernel()
        notebook.on_cell(notebook.index_of("device_check"))
        board = notebook.board()
        board.shows(palette.GREEN, (0.08, 36 / 322))
        for stand_in in (186, 236):  # they draw nothing, so they have earned no tick
            board.shows(palette.RED, (0.08, stand_in / 322))
        assert asked_for(mirror, "/matplotlib-0")
        mirror.shutdown()
        host.shutdown()
