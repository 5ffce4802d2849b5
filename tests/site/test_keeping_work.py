"""What a student types on the site is kept. They use real clicks and keys."""

import json

from playwright.sync_api import expect

from tests.browser.driver import LAPTOP
from tests.site import driver
from tests.site.driver import SiteNotebook

SNAKE = "03_snake.ipynb"


def type_name(page, name):
    page.locator(".jp-RawCell .cm-content").click()
    page.keyboard.press("End")
    page.keyboard.type(name)


def run_in_first_cell(page, code):
    page.locator(".jp-CodeCell .cm-content").first.fill(code)
    page.keyboard.press("Control+Enter")


def test_a_loop_that_prints_for_ever_is_stopped_and_its_code_is_kept(page, host):
    notebook = SiteNotebook(page, host, SNAKE)
    run_in_first_cell(page, "for i in range(5000): print(i)\nfinished = True")
    expect(page.get_by_text("all that one cell may show")).to_be_attached(timeout=60_000)
    assert notebook.printed("finished") == "True"
    run_in_first_cell(page, loop := "i = 0\nwhile i < 10: print(i)")
    expect(page.get_by_text("It went on printing").last).to_be_attached()
    assert len(json.dumps(notebook.outputs())) < 20_000
    run_in_first_cell(page, silent := f"{loop[:6]}while True: pass")
    page.wait_for_timeout(1500)
    page.reload()
    notebook.wait_for_kernel()
    assert silent in notebook.sources()


def test_work_outlasts_a_wiped_account(page, browser, host, tmp_path):
    SiteNotebook(page, host, SNAKE)
    reminder = page.get_by_role("button", name="Not downloaded yet")
    expect(page.get_by_role("button", name="Download my work").first).to_be_attached()
    expect(reminder).to_be_hidden()
    type_name(page, "Mei Li")
    with page.expect_download() as download:
        reminder.click()
    expect(reminder).to_be_hidden()
    assert download.value.suggested_filename == "03_snake_Mei Li.ipynb"
    download.value.save_as(file := tmp_path / download.value.suggested_filename)

    with browser.new_context(**LAPTOP) as wiped:
        front = wiped.new_page()
        for chosen in [__file__, file, file]:
            front.goto(host.address + "/")
            with front.expect_file_chooser() as chooser:
                front.get_by_role("button", name="Go on with a downloaded file").click()
            chooser.value.set_files(chosen)
            words = "This is the file that you chose" if chosen == file else "is not a whole copy"
            expect(front.get_by_text(words)).to_be_visible(timeout=60_000)
        expect(front.get_by_text("is now 03_snake_old.ipynb")).to_be_visible()
        expect(front.get_by_text("Your name: Mei Li")).to_be_visible()


def test_a_student_who_has_begun_is_offered_a_corrected_lesson(page, host):
    notebook = SiteNotebook(page, host, SNAKE)
    type_name(page, "Mei Li")
    page.wait_for_timeout(6500)  # for the save

    def corrected(route):
        lesson = route.fetch().json()
        lesson["cells"][0]["source"] = "# A better snake"
        lesson["metadata"]["gamekit"]["cells"][lesson["cells"][0]["id"]] = 0
        route.fulfill(json=lesson)

    page.context.route(f"**/files/{SNAKE}", corrected)
    page.reload()
    page.get_by_role("button", name="Take the newer version").click(timeout=60_000)
    expect(page.get_by_text("is now 03_snake_old.ipynb")).to_be_visible()
    assert notebook.sources()[:2] == ["# A better snake", "Your name: Mei Li"]


class StockHost(driver.Handler):
    def guess_type(self, path):
        is_unknown = path.endswith((".mjs", ".wasm"))
        return "application/octet-stream" if is_unknown else super().guess_type(path)


def test_python_starts_on_a_host_with_stock_file_types(page, site):
    with driver.Host(site.parents[1], StockHost) as host:
        try:
            assert SiteNotebook(page, host, SNAKE).printed("1 + 1") == "2"
        finally:
            host.shutdown()
