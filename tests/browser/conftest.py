import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import LAPTOP, Notebook, Server, close_notebook, find_chromium, launch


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


@pytest.fixture(scope="package")
def spare_labs():
    """JupyterLab takes seconds to load, so a test that passes leaves its page to the next."""
    return []


@pytest.fixture
def run(browser, server, spare_labs, request):
    """Open a notebook of some cells, or the lesson of that `name`, and run it all."""
    opened = []

    def open_and_run(*sources, name=None, app="lab", device=LAPTOP):
        reusable = (app, device) == ("lab", LAPTOP)
        page = spare_labs.pop() if reusable and spare_labs else browser.new_page(**device)
        opened.append((page, reusable))
        return Notebook(page, server, name or server.write(*sources), app).run_all()

    failures = request.session.testsfailed
    yield open_and_run
    failed = request.session.testsfailed > failures
    for page, reusable in opened:
        if failed:
            page.screenshot(
                path=request.config.rootpath / "test-results" / f"{request.node.name}.png"
            )
        if reusable and not failed:
            close_notebook(page)
            spare_labs.append(page)
        else:
            page.close()
    server.end_sessions()
