"""A Jupyter that was started without the kit's command, used by real clicks and keys alone."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from gamekit import snake
from gamekit.teach import Lesson
from gamekit.teacher.copies import copy_lessons
from gamekit.text.files import bundled
from tests.browser.driver import LAPTOP, Notebook, Server
from tests.notebooks import cell, notebook

each_app = pytest.mark.parametrize("app", ["lab", "notebook"])


@pytest.fixture(scope="module")
def plain(browser, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("plain"), plain=True)
    yield server
    server.stop()


@pytest.fixture
def page(browser, plain, request):
    with browser.new_page(**LAPTOP) as page:
        yield page
        page.screenshot(path=request.config.rootpath / "test-results" / f"{request.node.name}.png")
    plain.end_sessions()


def small_lesson(tmp_path, ask="Why?", setup="N = 1"):
    cells = {
        "title": cell("# Sums\n\nSome words.", "markdown"),
        "name": cell("Your name: ", "raw", tags=["name"]),
        "one": cell("# Part 1", "markdown"),
        "setup": cell(setup),
        "ask": cell(ask, "markdown"),
        "answer": cell("*Click here to write your answer.*", "markdown", tags=["answer"]),
        "long": cell("\n\n".join(["More words."] * 60), "markdown"),
        "two": cell("# Part 2", "markdown", **{"jp-MarkdownHeadingCollapsed": True}),
        "last": cell("N"),
    }
    content = json.loads(notebook(*(one | {"id": id} for id, one in cells.items())))
    for one in content["cells"]:
        one.update(execution_count=None) if one["cell_type"] == "code" else one.pop("outputs")
    kernel = {"name": "python3", "display_name": "Python 3"}
    content |= {"nbformat_minor": 5, "metadata": {"kernelspec": kernel}}
    (file := tmp_path / f"{tmp_path.name}.ipynb").write_text(json.dumps(content))
    return Lesson("sums", file, [])


def opened(page, plain, lesson, app="lab"):
    copy_lessons(plain.folder, [lesson])
    student = Notebook(page, plain, lesson.notebook.name, app)
    expect(page.get_by_role("button", name="Download my work").first).to_be_attached()
    return student


def choose(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu-item:not(.lm-mod-disabled)", has_text=item).first.click()


def wait_until_saved(page, file, words):
    for _ in range(100):
        if words in file.read_text("utf-8"):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"{words!r} was not saved in ten seconds.")


@each_app
def test_game_keys_leave_a_lesson_alone_and_a_name_is_saved(page, plain, app):
    student = opened(page, plain, snake.LESSON, app)
    before = student.sources()
    page.get_by_text("Build a whole real-time game").last.click()
    for key in ["d", "d", "Enter", "a", "x", "ArrowLeft"]:
        page.keyboard.press(key)
    assert student.sources() == before
    page.locator(".jp-RawCell .cm-content").click()
    page.keyboard.press("End")
    page.keyboard.type(f"Mei {app}")
    wait_until_saved(page, plain.folder / "03_snake.ipynb", f"Mei {app}")


def test_any_other_notebook_is_as_jupyter_has_it(page, plain):
    other = Notebook(page, plain, plain.write("1", "2"))
    page.locator(".jp-InputPrompt").first.click()
    page.keyboard.type("dd", delay=100)
    expect(page.locator(".jp-Notebook .jp-Cell")).to_have_count(1)
    assert other.errors == []


@each_app
@pytest.mark.parametrize("clicks", [1, 2])
def test_an_answer_takes_a_click_and_typing(page, plain, tmp_path, app, clicks):
    student = opened(page, plain, small_lesson(tmp_path), app)
    page.get_by_text("Click here to write").last.click(click_count=clicks, delay=60)
    page.keyboard.type("a dd answer", delay=40)
    assert (student.sources()[5], len(student.sources())) == ("a dd answer", 9)


def test_a_corrected_lesson_is_taken_with_the_answers_and_downloaded(page, plain, tmp_path):
    student = opened(page, plain, lesson := small_lesson(tmp_path))
    page.locator(".jp-RawCell .cm-content").click()
    page.keyboard.type("Mei Li")
    page.get_by_text("Click here to write").last.click()
    page.keyboard.type("Because.", delay=40)
    wait_until_saved(page, file := plain.folder / lesson.notebook.name, "Because.")
    copy_lessons(plain.folder, [small_lesson(tmp_path, ask="Why so?")])
    page.reload()
    page.get_by_role("button", name="Take the newer version").dblclick()
    expect(page.get_by_text("This is the newer version.")).to_be_visible()
    assert [student.sources()[n] for n in (1, 4, 5)] == ["Your name: Mei Li", "Why so?", "Because."]
    names = sorted(one.stem.removeprefix(file.stem) for one in plain.folder.glob(f"{file.stem}*"))
    assert (names, "Why so?" in file.read_text()) == (["", "_old"], True)
    assert "Because." in file.with_stem(f"{file.stem}_old").read_text()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my work").first.click()
    assert download.value.suggested_filename == f"{file.stem}_Mei Li.ipynb"
    assert "Because." in download.value.path().read_text()


def test_run_all_above_a_folded_part_shows_the_error_that_stopped_it(page, plain, tmp_path):
    opened(page, plain, small_lesson(tmp_path, setup="N = ("))
    page.get_by_role("heading", name="Part 2").click()
    choose(page, "Run", "Run All Above Selected Cell")
    expect(page.get_by_text("SyntaxError")).to_be_in_viewport()


def test_the_repositorys_own_notebook_comes_back_after_a_reload(page, plain):
    file = plain.folder / "original.ipynb"
    shutil.copy(bundled("notebooks") / "03_snake.ipynb", file)
    student = Notebook(page, plain, file.name)
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("Shift+Enter")
    page.keyboard.press("Shift+Enter")
    student.board().says("Score")
    page.wait_for_timeout(7000)  # for the save
    page.reload()
    student.board().says("Score")


def test_the_device_check_and_a_russian_keyboard(page, plain):
    code = "from gamekit.live import device_check\ncheck = device_check()\ncheck"
    student = Notebook(page, plain, plain.write(f"keys = []\n{code}"))
    choose(page, "Run", "Run All Cells")
    board = student.board()
    board.click((0.5, 0.5))
    board.keys("ArrowUp")
    board.says("All set")
    student.value("setattr(check, 'on_key', keys.append)")
    press = {"type": "keyDown", "key": "в", "code": "KeyD", "text": "в"}
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", press)
    assert student.value("keys") == "['d']"
    page.route("**/gamekit-lessons/static/entry.js*", lambda route: route.abort())
    student.reload()
    student.board().says("protections are not in force")
