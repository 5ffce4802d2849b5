import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import LAPTOP, Notebook, Server, find_chromium, launch


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            pytest.skip(
                "No Chromium. Install it with your package manager or with the environment's "
                "`python -m playwright install chromium`, or set GAMEKIT_CHROMIUM to its path."
            )
        yield launch(playwright)


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("jupyter"))
    yield server
    server.stop()


@pytest.fixture
def run(browser, server, request):
    """Open a notebook of some cells, or the lesson of that `name`, and run it all."""
    pages = []

    def open_and_run(*sources, name=None, app="lab", device=LAPTOP):
        pages.append(browser.new_context(**device).new_page())
        return Notebook(pages[-1], server, name or server.write(*sources), app).run_all()

    failures = request.session.testsfailed
    yield open_and_run
    for page in pages:
        if request.session.testsfailed > failures:
            page.screenshot(
                path=request.config.rootpath / "test-results" / f"{request.node.name}.png"
            )
        page.context.close()
    server.end_sessions()
