import shutil

import pytest

from tests.browser.driver import Server
from tests.site.conftest import distribution, gamekit, host, site  # noqa: F401
from tests.webkit import driver


@pytest.fixture(scope="package", autouse=True)
def programs():
    """Skip before any site is built."""
    if not all(map(shutil.which, driver.PROGRAMS)):
        pytest.skip("No WebKit driver. On Debian or Ubuntu, install webkit2gtk-driver and xvfb.")


@pytest.fixture
def browser(request):
    with driver.launch() as browser:
        failures = request.session.testsfailed
        yield browser
        if request.session.testsfailed > failures:
            (folder := request.config.rootpath / "test-results").mkdir(exist_ok=True)
            browser.save_screenshot(folder / f"{request.node.name}.png")


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.stop()
