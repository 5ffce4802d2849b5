import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from playwright.sync_api import sync_playwright

from tests.browser.driver import LAPTOP, find_chromium
from tests.site import driver, pyodide

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="package")
def distribution(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("No npm, which these tests get Pyodide from.")
    return pyodide.distribution(tmp_path_factory.mktemp("download"))


@pytest.fixture(scope="package")
def gamekit(tmp_path_factory):
    """Run the command from a wheel that is installed outside the checkout."""
    home = tmp_path_factory.mktemp("installed")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(home), versions=["standard"])
    install = ["pip", "install", "--no-deps", "--no-index", "--target", home / "packages", wheel]
    subprocess.run([sys.executable, "-m", *install], check=True, capture_output=True)

    def run(*words):
        environment = os.environ | {"PYTHONPATH": str(home / "packages")}
        command = [sys.executable, "-m", "gamekit", *words]
        done = subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True)
        assert not done.returncode, done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="package")
def site(gamekit, distribution, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / driver.SUB_PATH
    assert "http.server" in gamekit("site", folder, "--pyodide", distribution)
    return folder


@pytest.fixture(scope="package")
def host(site):
    with driver.Host(site.parents[1]) as server:
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            pytest.skip("No Chromium.")
        yield driver.launch(playwright)


@pytest.fixture
def page(request, browser):
    """In a browser profile of its own."""
    with browser.new_context(**LAPTOP) as profile:
        page, failures = profile.new_page(), request.session.testsfailed
        yield page
        if request.session.testsfailed > failures and not page.is_closed():
            page.screenshot(path=ROOT / "test-results" / f"{request.node.name}.png")
