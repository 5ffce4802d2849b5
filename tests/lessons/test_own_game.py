"""The last lesson: Sokoban's levels, the starters, and a student's own game in marking."""

import json

import pytest

from gamekit import FormatError, live, marking, own_game
from gamekit.game import DIRECTIONS
from gamekit.lessons.own_game.exercises import sokoban
from gamekit.teacher import lesson_checks
from gamekit.teacher.marking import showcase
from gamekit.text.files import bundled
from tests.notebooks import signed

CELLS = {
    cell["id"]: "".join(cell["source"])
    for cell in json.loads(own_game.LESSON.notebook.read_bytes())["cells"]
}


@pytest.mark.parametrize("file", sorted(bundled("maps").glob("sokoban/*")), ids=lambda f: f.stem)
def test_each_level_can_be_solved(file):
    start, walls, goals = sokoban.read("/".join(own_game.level(file.stem)))
    path = sokoban.search(
        start,
        lambda state: [sokoban.push(state, way, walls) for way in DIRECTIONS],
        lambda state: sokoban.solved(state, goals),
    )
    assert len(path) > 10


def test_a_level_of_your_own_is_read_as_notepad_saves_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "maps/sokoban/mine.txt").parent.mkdir(parents=True)
    file.write_text("#####\r\n#@$.# \r\n#####\r\n\r\n", encoding="utf-16", newline="")
    assert own_game.level("mine") == ["#####", "#@$.#", "#####"]
    file.write_text("#####\n#@B.#")
    with pytest.raises(FormatError, match="line 2, column 3: 'B' is no square"):
        own_game.level("mine")


@pytest.mark.parametrize("kind", ["keys", "clicks", "clock"])
def test_a_starter_is_short_and_moves_by_itself(kind):
    code, names = CELLS[f"06-starter-{kind}"], {"__name__": "__main__"}
    assert len(code.splitlines()) < 25
    exec(code.replace("live.run(", "board = live.run("), names)
    board = names["board"]
    assert isinstance(board, live.Stage)
    assert showcase.try_out(board, lambda: None).message == "It survived 300 random inputs."
    assert len(board.history.states) > 1


@pytest.mark.slow
def test_it_passes_the_doctor():
    for check in lesson_checks.checks(own_game.LESSON).values():
        check()  # it raises Problem


@pytest.mark.slow
def test_the_class_page_shows_each_game_and_how_it_fared(tmp_path):
    clicks, clock = CELLS["06-starter-clicks"], CELLS["06-starter-clock"]
    code, _, call = clicks.replace("gold", "orchid").rpartition("\n")
    work = {
        "ana": {"06-own": code, "06-run-own": call},
        "ben": {"06-own": clicks.replace("y // 64,", "[0, 1, 2][y // 64],")},
        "cai": {"06-starter-clock": clock.replace("crimson", "teal")},
        "dev": {},
        "eve": {"06-run-own": "live.run(NOTHING, draw)"},
    }
    for name, changes in work.items():
        notebook = lesson_checks.solved_copy(own_game.LESSON)
        for cell in notebook["cells"]:
            cell["source"] = changes.get(cell["id"], cell["source"])
        (tmp_path / f"{name}.ipynb").write_text(signed(json.dumps(notebook), name), "utf-8")
    ana, ben, cai, dev, eve = marking.grade("own_game", tmp_path, out=tmp_path / "marks").rows
    assert (ana.game.message, ana.points) == ("It survived 300 random inputs.", 3)
    assert "orchid" in ana.game.code
    assert "def push" not in ana.game.code
    assert (ben.game.status, "IndexError" in ben.game.details) == ("failed", True)
    assert (cai.game.status, "teal" in cai.game.code, dev.game) == ("passed", True, None)
    assert "NOTHING" in eve.game.details
    page = (tmp_path / "marks/own_game/class.html").read_text("utf-8")
    assert (page.count("<img"), page.count("survived")) == (3, 2)
