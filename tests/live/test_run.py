"""`live.run`: a game from a state and a few functions."""

import threading
from dataclasses import dataclass

import numpy as np
import pytest
from IPython.core.interactiveshell import InteractiveShell

from gamekit import live, snake
from gamekit.game import step
from gamekit.live import program, world
from gamekit.picture import Circle, Line, Picture, Polygon, Rect, Text, cross, picture_of
from tests.user import click, control, keys, page_text, send, ticks


def draw(state):
    return Picture(100, 100, [Rect(0, 0, 100, 100, "white"), Text(50, 50, state, "navy", 12)])


def adds(state, key):
    return state + key


def counts(state):
    return state + 1


def test_keys_have_plain_names_and_letters_are_the_games():
    game = live.run("", draw, on_key=adds)
    keys(game, "ArrowUp", " ", "Enter", "w", "r", "7", "Backspace", "?")
    click(game, "←")
    assert game.state == "upspaceenterwr7left"


def test_a_key_that_the_handler_names_gets_a_button():
    game = live.run(0, draw, on_key=lambda state, key: state + (key == "space"))
    click(game, "Space")
    assert game.state == 1


def test_a_click_is_in_whole_pixels_on_the_picture_and_needs_no_mouse():
    game = live.run([], draw, on_click=lambda state, x, y: [*state, (x, y)])
    send(game, "press", x=0.255, y=1.0)
    send(game, "press", x=0.255, y=1.0, again=True)
    keys(game, "ArrowLeft", "Enter")
    assert repr(game.state) == "[(25, 99), (25, 99), (30, 50)]"


def test_the_clock_starts_with_the_first_key_but_not_once_it_is_held():
    game = live.run(0, draw, on_key=lambda state, key: state, on_tick=counts, speed=10)
    assert (game.running, game.link.status) == (False, "Paused. Press Start.")
    keys(game, "a")
    ticks(game, 3)
    assert (game.state, game.link.period) == (3, 0.1)
    click(game, "Pause")
    keys(game, "a")
    click(game, "Step")
    assert (game.state, game.running) == (4, False)


def test_over_stops_input_and_the_clock_until_a_restart():
    game = live.run(0, draw, on_key=adds, on_tick=counts, status=str, over=lambda n: n == 2)
    click(game, "Start")
    ticks(game, 5)
    keys(game, "a")
    assert (game.state, game.running) == (2, False)
    assert game.link.status.startswith("2\nThe game is over.")
    click(game, "Restart")
    assert game.state == 0


@dataclass
class Bag:
    items: list


def into_list(state, key):
    state[0].append(key)
    return state


def into_dict(state, key):
    state["keys"].append(key)
    return state


def into_object(state, key):
    state.items.append(key)
    return state


def into_array(state, key):
    state[0] += ord(key)
    return state


@pytest.mark.parametrize(
    ("start", "on_key"),
    [
        ((), lambda state, key: (*state, key)),
        ([[]], into_list),
        ({"keys": []}, into_dict),
        (Bag([]), into_object),
        (np.zeros(2), into_array),
    ],
)
def test_rewind_and_restart_are_right_for_any_state(start, on_key):
    seen, game = [repr(start)], live.run(start, draw, on_key=on_key)
    for key in "abc":
        keys(game, key)
        seen.append(repr(game.state))
    assert len(set(seen)) == 4
    keys(game, "undo", "undo")
    assert (repr(game.state), game.link.status) == (seen[1], "You are 2 steps back.")
    click(game, "Forward ›")
    assert repr(game.state) == seen[2]
    click(game, "‹ Back")
    keys(game, "b", "c")
    click(game, "Forward ›")
    assert repr(game.state) == seen[3]
    for _ in range(2):
        click(game, "Restart")
        assert repr(game.state) == repr(start) == seen[0]
        keys(game, "a")


def test_one_of_the_kits_states_will_do_and_its_refusal_is_the_status():
    game = live.run(snake.new(5, 5, [(2, 2), (2, 1)]), picture_of, on_key=snake.Snake.after)
    keys(game, "ArrowLeft")
    assert "cannot reverse" in game.link.status
    keys(game, "ArrowUp")
    assert game.state.body[0] == (1, 2)


def test_the_history_is_bounded_by_count_and_by_size(monkeypatch):
    monkeypatch.setattr(world, "MOST_STATES", 20)
    small = live.run(0, draw, on_tick=counts)
    large = live.run(np.zeros(10**6), lambda state: draw(0), on_tick=counts)
    for game in (small, large):
        click(game, "Start")
        ticks(game, 30)
    assert list(small.history.states) == list(range(11, 31))
    assert [state[0] for state in large.history.states] == [28, 29, 30]
    click(small, "Restart")
    assert small.state == 0


def test_looking_inside_shows_the_state_as_text():
    class Player:
        def __init__(self):
            self.name, self.grid = "<b>", [[0] * 7, [1] * 7]

    game = live.run(Player(), lambda state: draw(0))
    control(game, "Look inside").value = True
    shown = game.link.sections["inside"]
    assert "&lt;b&gt;" in shown
    assert "[0, 0, 0, 0, 0, 0, 0],\n    [1, 1" in shown


def test_what_each_function_prints_is_shown_once():
    game = live.run("", lambda s: print("drawn", s) or draw(s), on_key=lambda s, k: print(k) or k)
    keys(game, "q")
    assert "drawn \nq\ndrawn q<" in game.link.sections["printed"]


def test_what_does_not_change_is_sent_as_the_backdrop():
    game = live.run("", draw, on_key=adds)
    keys(game, "a")
    assert [*game.picture().backdrop, *game.picture().shapes] == draw("a").shapes
    assert len(game.picture().backdrop) == 1


def forgets_return(state, key):
    step((0, 0), "up")


def takes_no_key(state):
    return state


def never_ends(state, key):
    while True:
        pass


def fails_halfway(state, key):
    state.append(key)
    return state[9]


def gives_what_cannot_be_drawn(state, key):
    return 5


@pytest.mark.parametrize(
    ("on_key", "sentence", "line"),
    [
        (forgets_return, "must `return` the next state", "def forgets_return(state, key):"),
        (takes_no_key, "def takes_no_key(state, key):", "def takes_no_key(state):"),
        (never_ends, "a loop that never ends", "In never_ends"),
        (fails_halfway, "The call was fails_halfway([1], &#x27;a&#x27;)", "return state[9]"),
        (gives_what_cannot_be_drawn, "The call was &lt;lambda&gt;(5)", "len(state)"),
        ([1], "give only its name, with no brackets", ""),
    ],
)
def test_a_handlers_mistake_is_named_and_the_last_good_state_stays(
    on_key, sentence, line, impatient
):
    game = live.run([1], lambda state: draw(len(state)), on_key=on_key)
    keys(game, "a")
    assert game.state == [1]
    assert game.picture().shapes == draw(1).shapes
    assert sentence in page_text(game)
    assert line in page_text(game)


def wrong_colour(state):
    dot = Circle(5, 5, 5, "ligth blue")
    return Picture(10, 10, [dot])


@pytest.mark.parametrize(
    ("wrong", "sentences"),
    [
        (wrong_colour, ["Did you mean &quot;lightblue&quot;?", "dot = Circle(5, 5, 5"]),
        (lambda s: Picture(9, 9, [Rect(0, 0, 5, 5, (255, 0, 0))]), ["is not a colour"]),
        (lambda s: [Circle(5, 5, 5, "red")], ["must return Picture(width, height, shapes)"]),
        (lambda s: None, ["must `return` a Picture"]),
        (lambda s: Picture(9, 9, Circle(5, 5, 5, "red")), ["go in a list"]),
        (lambda s: Picture(9, 9, [cross((5, 5), 2, "red")]), ["use `+=`"]),
        (lambda s: Picture(0, 9, []), ["numbers from 1 to 2000"]),
        (lambda s: Picture(9, 9, [Circle((5, 5), 5, 5, "red")]), ["x=(5, 5)", "are numbers"]),
        (lambda s: Picture(9, 9, [Circle(5, 5, -1, "red")]), ["no size below 0"]),
        (lambda s: Picture(9, 9, [Line([0, 0, 5, 5], "red", 1)]), ["Its points are a list"]),
        (draw(0), ["`draw` must be a function"]),
    ],
)
def test_a_mistake_in_drawing_is_named(wrong, sentences):
    game = live.run(0, wrong)
    assert [one for one in sentences if one not in page_text(game)] == []
    assert "image/png" in game._repr_mimebundle_()[0]


def stub(state):
    """Not written yet."""
    ...


def test_a_stub_is_calm_and_the_rest_of_the_game_plays():
    game = live.run("", draw, on_key=adds, on_tick=stub, over=stub)
    keys(game, "a")
    assert (game.state, game.running, game.notice.value) == ("a", False, "")
    assert "Replace the ... in stub" in page_text(game)


def test_a_wrong_call_of_run_is_refused():
    with pytest.raises(ValueError, match="The state comes first"):
        live.run(draw, 0)
    with pytest.raises(ValueError, match="ticks a second"):
        live.run(0, draw, speed="fast")
    with pytest.raises(ValueError, match="cannot be copied"):
        live.run(threading.Lock(), draw)


@pytest.fixture
def cell(tmp_path, monkeypatch):
    """Run the code of the cell with some id, as a notebook does."""
    shell = InteractiveShell.instance(ipython_dir=str(tmp_path))
    shell.events.register("post_run_cell", world.after_each_cell)

    def run_cell(cell_id, code):
        monkeypatch.setattr(program, "running_cell", lambda: cell_id)
        result = shell.run_cell(code, store_history=True)
        result.raise_error()
        return result.result

    run_cell("imports", "from gamekit import live\nfrom gamekit.picture import *")
    run_cell("draw", "COLOR = 'red'\ndef draw(n): return Picture(9, 9, [Circle(4, 4, 4, COLOR)])")
    yield run_cell
    shell.cleanup()
    InteractiveShell.clear_instance()


def test_an_edit_takes_effect_in_the_game_that_is_going_on(cell):
    cell("keys", "def on_key(n, key): return n + 1 // (2 - n)")
    game = cell("run", "live.run(1, draw, on_key=on_key)")
    keys(game, "a", "a")
    assert "ZeroDivisionError" in page_text(game)
    cell("keys", "def on_key(n, key): return n + 10")
    assert "ZeroDivisionError" not in page_text(game)
    assert "now using your new on_key" in game.link.status
    keys(game, "a")
    cell("colour", "COLOR = 'blue'")
    assert (game.state, game.picture().shapes[0].color) == (12, "blue")


def test_a_function_from_another_cell_is_taken_up_unless_another_board_has_it(cell):
    cell("keys", "def on_key(n, key): return n + 1")
    first = cell("run", "live.run(0, draw, on_key=on_key)")
    cell("other keys", "def on_key(text, key): return text + key")
    second = cell("other run", "live.run('', draw, on_key=on_key)")
    keys(first, "a")
    cell("keys", "def on_key(n, key): return n + 100")
    keys(first, "a")
    keys(second, "a")
    assert (first.state, second.state) == (101, "a")
    cell("new cell", "def on_key(text, key): return key + text")
    keys(second, "b")
    assert second.state == "ba"


def test_an_edited_class_takes_effect_too(cell):
    code = "class Game:\n  n = 0\n  def tick(self):\n    self.n += self.gain()\n    return self\n"
    cell("class", code + "  def gain(self): return 1")
    game = cell("run", "live.run(Game(), draw, on_tick=Game.tick)")
    click(game, "Step")
    cell("class", code + "  def gain(self): return 10")
    click(game, "Step")
    assert game.state.n == 11


def test_a_global_that_a_handler_changes_is_no_edit(cell):
    cell("tick", "total = 0\ndef on_tick(n):\n  global total\n  total += 1\n  return n + 1")
    game = cell("run", "live.run(0, draw, on_tick=on_tick)")
    for _ in range(2):
        click(game, "Step")
    assert "now using" not in game.link.status


def test_defining_a_missing_name_mends_the_board(cell):
    cell("draw", "def draw(n): return Picture(9, 9, [Circle(4, 4, RADIUS, 'red')])")
    game = cell("run", "live.run(0, draw)")
    assert "NameError" in page_text(game)
    cell("radius", "RADIUS = 3")
    assert (game.notice.value, game.picture().shapes[0].radius) == ("", 3)


def test_a_later_step_of_a_lesson_leaves_an_earlier_board_playable(cell):
    cell("keys", "def on_key(n, key): return n + 1")
    first = cell("run", "live.run(0, draw, on_key=on_key)")
    cell("next keys", 'def on_key(text, key):\n  """To do."""\n  ...')
    keys(first, "a")
    assert first.state == 1
    cell("next keys", "def on_key(text, key): return text + key")
    keys(first, "a")  # it tries the new function, which no other board has yet
    second = cell("next run", "live.run('', draw, on_key=on_key)")
    cell("last keys", "def on_key(text, key): return text + key * 2")
    keys(first, "a")
    keys(second, "a")
    assert (first.state, first.notice.value, second.state) == (2, "", "aa")


def test_another_games_class_of_the_same_name_is_no_edit(cell):
    cell("class", "class Game:\n  n = 0\n  def tick(self):\n    self.n += 1\n    return self")
    game = cell("run", "live.run(Game(), draw, on_tick=Game.tick, status=lambda game: game.n)")
    cell("other class", "class Game:\n  def tick(self): return self")
    click(game, "Step")
    assert (game.state.n, game.notice.value) == (1, "")


def test_a_key_that_an_edit_names_gains_its_button(cell):
    cell("keys", "def on_key(n, key): ...")
    game = cell("run", "live.run(0, draw, on_key=on_key)")
    cell("keys", "def on_key(n, key): return n + (key in ('space', 'x'))")
    hidden = ["gamekit-hidden" in button._dom_classes for button in game.named_keys.values()]
    assert hidden == [False, True]


def test_the_remedy_for_wrong_parameters_can_be_typed():
    class Game:
        def tick(self):
            return self

    assert "Write `lambda state, key:`" in page_text(live.run(0, draw, on_key=lambda state: 0))
    assert "Make the object your state" in page_text(live.run(0, draw, on_tick=Game().tick))


@pytest.mark.parametrize(
    "points", [lambda: zip([1, 8], [1, 8]), lambda: np.array([[1, 1], [8, 8]])]
)
def test_points_need_not_be_a_list_and_there_may_be_none(points):
    def outline(n):
        return Picture(9, 9, [Line(points(), "red", 2), Polygon([], "red"), Line([], "red", 1)])

    game = live.run("", outline, on_key=adds)
    assert (game.notice.value, game.picture().shapes[0].points) == ("", [(1, 1), (8, 8)])
    assert game.picture().image(1).getpixel((4, 4)) == (255, 0, 0)


def test_numpys_numbers_can_be_drawn():
    def shapes(n):
        boxes = [Rect(n, n, n, n, "red", corner) for corner in (0, n)]
        return Picture(9 * n, 9 * n, [*boxes, Circle(n, n, n, "red"), Text(n, n, n, "red", n)])

    game = live.run(np.int64(2), shapes)
    assert game.notice.value == ""


def test_an_enum_in_the_state_survives_an_edit_of_its_cell(cell):
    code = "from enum import Enum\nclass Side(Enum):\n  RED = 1\n"
    code += "def status(sides): return sides == [Side.RED]"
    cell("rules", code)
    game = cell("run", "live.run([Side.RED], draw, status=status)")
    cell("rules", code)
    assert game.frame.status == "True"


def test_a_state_that_is_older_than_its_class_says_how_to_start_afresh(cell):
    code = "class Game:\n  def __init__(self): self.%s = 0\n  def words(self): return self.%s"
    cell("class", code % ("lives", "lives"))
    game = cell("run", "live.run(Game(), draw, status=Game.words)")
    cell("class", code % ("score", "score"))
    assert "run `live.run` again" in page_text(game)


def test_text_inside_a_tuple_counts_towards_the_size_of_the_history(monkeypatch):
    monkeypatch.setattr(world, "MOST_BYTES", 35_000)
    game = live.run((0, ""), lambda s: draw(0), on_tick=lambda s: (s[0] + 1, str(s[0]) * 10_000))
    click(game, "Start")
    ticks(game, 8)
    assert [number for number, _ in game.history.states] == [6, 7, 8]
