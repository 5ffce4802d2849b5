"""Work that the site of release 5e24f58 saved in a browser.

released_storage.json is that browser's database, without its checkpoints.
"""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.site import driver
from tests.site.driver import SiteNotebook

STORAGE = json.loads(Path(__file__).with_name("released_storage.json").read_bytes())
TITLE = "# Snake, as I left it 蛇"


@pytest.fixture
def returning(browser):
    """A page of a browser that holds that work for a host."""
    profiles = []

    def page_for(host):
        origin = f"http://127.0.0.1:{host.server_port}"
        state = {"origins": [{"origin": origin, "localStorage": [], "indexedDB": [STORAGE]}]}
        profiles.append(browser.new_context(storage_state=state))
        return profiles[-1].new_page()

    yield page_for
    for profile in profiles:
        profile.close()


def test_it_opens_at_the_same_address(returning, host):
    page = returning(host)
    page.goto(f"{host.address}/")
    expect(page.locator("#here a")).to_have_text(["03_snake.ipynb", "maps/mine.txt"])
    notebook = SiteNotebook(page, host, "03_snake.ipynb")
    assert notebook.sources()[0] == TITLE
    assert notebook.printed("open('maps/mine.txt').read().split()[-2:]") == "['S.#', '..G']"


def test_the_front_page_offers_it_after_the_site_has_moved(returning, site):
    with driver.Host(site.parent) as host:
        page = returning(host)
        page.goto(f"http://127.0.0.1:{host.server_port}/{site.name}/")
        elsewhere = page.locator("#elsewhere")
        expect(elsewhere).to_contain_text(f"/{driver.SUB_PATH}/")
        with page.expect_download() as download:
            elsewhere.get_by_role("link", name="03_snake.ipynb").click()
        assert json.loads(download.value.path().read_bytes())["cells"][0]["source"] == TITLE
        host.shutdown()
