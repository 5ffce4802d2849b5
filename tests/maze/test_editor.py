import pytest

from gamekit import maze
from gamekit.games.maze import editor as editor_module
from tests.user import click, control, press

FIELD = maze.parse("S...\n....\n...G")


@pytest.fixture(autouse=True)
def in_a_cell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(editor_module, "running_cell", lambda: "one")


def drawn():
    editor = maze.edit(FIELD)
    press(editor, editor.cells, (0, 1))
    press(editor, editor.cells, (1, 1), "move", dragging=True)
    assert str(editor.state) == "S#..\n.#..\n...G"
    return editor


def test_a_drawing_comes_back_in_its_own_cell_only(monkeypatch):
    drawing = drawn().state
    assert maze.edit(FIELD).state == drawing
    monkeypatch.setattr(editor_module, "running_cell", lambda: "two")
    assert maze.edit(FIELD).state == FIELD


def test_another_maze_in_the_cell_is_shown_and_the_drawing_is_an_undo_away():
    drawing, editor = drawn().state, maze.edit("mud")
    assert editor.state == maze.load("mud")
    assert "Undo" in editor.link.status
    click(editor, "Undo")
    assert editor.state == drawing


def test_starting_afresh_lasts_and_can_be_undone():
    drawing, editor = drawn().state, maze.edit(FIELD)
    click(editor, "Start afresh")
    assert editor.state == maze.edit(FIELD).state == FIELD
    click(editor, "Undo")
    assert editor.state == maze.edit(FIELD).state == drawing


def test_undo_takes_back_a_whole_stroke_and_skips_an_empty_one():
    editor = drawn()
    press(editor, editor.cells, FIELD.start)
    editor.shortcuts["undo"]()
    assert editor.state == FIELD


def test_a_damaged_draft_or_a_folder_that_cannot_be_made_does_not_stop_the_editor(tmp_path):
    drawn().draft.write_bytes(b"\xff\0?")
    assert maze.edit(FIELD).state == FIELD
    (tmp_path / editor_module.FOLDER).rename("elsewhere")
    (tmp_path / editor_module.FOLDER).write_text("in the way")
    assert "cannot keep" in drawn().link.status


@pytest.mark.parametrize("name", ["mud", "Mud.txt", "maps/island.txt", "pic.png", "pic.JPG"])
def test_a_misleading_name_is_refused(name, tmp_path):
    (tmp_path / "maps").mkdir()
    editor = maze.edit(FIELD)
    control(editor, "File").value = name
    for _ in range(2):
        click(editor, "Save")
        assert ".txt." in editor.link.status
        assert "Saved" not in editor.link.status
    with pytest.raises((FileExistsError, ValueError), match=r"such as my_|Name it pic"):
        maze.save(FIELD, name)
    assert list(tmp_path.rglob("*")) == [tmp_path / "maps"]


def test_a_level_is_replaced_on_request_and_its_name_is_free_elsewhere(tmp_path):
    (tmp_path / "mine").mkdir()
    maze.save(FIELD, "mine/mud.txt")
    assert maze.load("mud") != FIELD
    maze.save(FIELD, "mud.txt", overwrite=True)
    assert maze.load("mud") == FIELD


def test_one_step_is_not_steps():
    assert "1 step, cost 1" in maze.edit(maze.parse("SG")).link.status
    assert "1 step, cost 1" in repr(maze.solve(maze.parse("SG")))
