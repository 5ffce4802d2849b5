"""Each widget model costs the page time, so a board has few."""

import pytest
from ipywidgets.widgets.widget import _instances

from gamekit import cat, gomoku, live, maze, snake, zhajinhua
from gamekit.live import controls

MUD = maze.load("mud")
BOARDS = {
    **{f"{game.__name__}.play": game.play for game in (maze, cat, snake, gomoku)},
    **{f"{game.__name__}.build": game.build for game in (maze, cat, snake, gomoku)},
    "six seats": lambda: zhajinhua.play(seats=6),
    "six built seats": lambda: zhajinhua.build(zhajinhua.new(6)),
    "editor": lambda: maze.edit(MUD),
    "race": lambda: maze.race(MUD, "bfs", "dfs"),
    "game tree": lambda: gomoku.explore(gomoku.new(opening=4, seed=1)),
    "stepper": lambda: live.step_through(lambda n: n + 1, 1),
}


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_has_at_most_thirty_models_even_after_an_error(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before = set(_instances)
    board = BOARDS[name]()
    board.act(lambda: 1 / 0)
    assert len(set(_instances) - before) <= 30


@pytest.mark.parametrize("part", ["layout", "style"])
def test_a_control_gets_its_layout_and_style_once_they_are_used(part):
    button = controls.Button()
    assert part not in button.get_state()
    model = getattr(button, part).model_id
    assert button.get_state()[part] == f"IPY_MODEL_{model}"
