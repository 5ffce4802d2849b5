"""Which boards are freed, in a shell that is told of cells and pages as a kernel is."""

from types import SimpleNamespace

import pytest
from IPython.core.interactiveshell import InteractiveShell

from gamekit.live import cleanup
from tests.user import send


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run a cell, and give the boards that are then alive."""
    monkeypatch.setattr(cleanup, "CELLS", {})
    shell, request = InteractiveShell.instance(ipython_dir=str(tmp_path)), {}
    shell.kernel = SimpleNamespace(get_parent=lambda: request)

    def run_cell(cell, code, page="first", deleted=()):
        request["header"] = {"session": page}
        request["metadata"] = {"cellId": cell, "deletedCells": deleted}
        shell.run_cell(code, store_history=True).raise_error()
        return list(cleanup.CELLS)

    run_cell("top", "from gamekit import cat\ngames = []\nclass Box: pass")
    yield run_cell
    shell.cleanup()
    InteractiveShell.clear_instance()


def test_a_cell_frees_only_the_boards_of_its_own_earlier_run(run):
    first, second = run("a", "cat.play()\ncat.play()")
    other = run("b", "cat.play()")[-1]
    assert run("a", "1 + 1") == [other]
    assert (first.comm, second.comm) == (None, None)
    assert run("a", "pass", deleted=["b"]) == []


@pytest.mark.parametrize(
    ("keep", "drop"),
    [
        ("games.append(cat.play())", "games.clear()"),
        ("Box.game = cat.play()", "del Box.game"),
        ("box = Box(); box.games = {1: (cat.play(),)}", "del box"),
        ("draw = cat.play().picture", "del draw"),
        ("big = [[n] for n in range(50_000)]; late = [[cat.play()]]", "del late"),
    ],
)
def test_a_board_lives_while_the_student_holds_it(run, keep, drop):
    [board] = run("a", keep)
    assert run("a", "pass") == [board]
    assert run("b", drop) == []


def test_a_board_lives_while_another_cell_displays_it(run):
    [board] = run("a", "game = cat.play()")
    run("b", "game")
    assert run("a", "game = None") == [board]
    assert run("b", "game") == []


def test_a_view_keeps_a_board_until_it_goes_or_the_page_is_reloaded(run):
    boards = run("a", "cat.play()\ncat.play()")
    for board in boards:
        send(board, "shown")
    assert run("a", "pass") == boards
    send(boards[0], "gone")
    assert list(cleanup.CELLS) == boards[1:]
    assert run("b", "pass", page="reloaded") == []
