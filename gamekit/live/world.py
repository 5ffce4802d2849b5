"""`run`: a live game from a state and a few plain functions, after Racket's `big-bang`."""

import inspect
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple
from weakref import WeakSet

from IPython.core.getipython import get_ipython

from gamekit.game import DIRECTIONS
from gamekit.live import controls
from gamekit.live.program import Program, check_role, note_definitions
from gamekit.live.stage import Stage
from gamekit.live.stepping.snapshots import Camera, outline
from gamekit.picture import Picture, Text, markup, palette, ring
from gamekit.running.failures import trouble
from gamekit.running.guard import NotWritten, written
from gamekit.running.inspecting import helpers_of
from gamekit.running.patches import IN_A_BOX, captured
from gamekit.validation import WrongArgument, counted, is_same, satisfying

MOST_STATES, MOST_BYTES = 1000, 30_000_000  # in the history
THINKING = 0.3  # seconds of work. Clicks made during a longer move were not meant for its result
POINTER_STEP = 20  # pixels that an arrow key moves the pointer, in a game of clicks
SPEED = satisfying("a number of ticks a second, from 0 to 60", lambda speed: 0 <= speed <= 60)
KEYS = {f"Arrow{way.title()}": way for way in DIRECTIONS} | {" ": "space", "Enter": "enter"}
WORLDS: WeakSet["World"] = WeakSet()
BLANK = Picture(320, 200, [Text(160, 100, "No picture yet", palette.SLATE, 16)])


class Frame(NamedTuple):
    """What the student's functions make of a state."""

    picture: Picture = BLANK
    status: str = ""
    over: bool = False


class History:
    """The latest states, and which of them is shown. The oldest are forgotten to save memory."""

    def __init__(self, state: Any) -> None:
        self.states, self.sizes, self.index = deque([state]), deque([0]), 0

    @property
    def state(self) -> Any:
        return self.states[self.index]

    @property
    def steps_back(self) -> int:
        return len(self.states) - 1 - self.index

    def add(self, state: Any, size: int) -> None:
        """Go on from the state that is shown. Any that came after it are forgotten."""
        if is_same(state, self.state):
            self.states[self.index] = state
            return
        for _ in range(self.steps_back):
            self.states.pop()
            self.sizes.pop()
        self.states.append(state)
        self.sizes.append(size)
        while len(self.states) > MOST_STATES or (sum(self.sizes) > MOST_BYTES and self.index):
            self.states.popleft()
            self.sizes.popleft()
            self.index -= 1
        self.index = len(self.states) - 1


class World(Stage):
    title = "Your game"

    def __init__(self, state: Any, program: Program, speed: float) -> None:
        super().__init__()
        self.program, self.speed = program, speed
        self.first, _ = program.copy(state)
        program.catch_up(from_any_cell=False)  # now it knows the classes in the state
        self.history, self.frame = History(self.first), Frame()
        self.held = False  # has the player stopped the clock, so that input must not start it?
        self.pointer: tuple[float, float] | None = None  # for playing with no mouse
        self.printed: deque[str] = deque(maxlen=IN_A_BOX)
        self.named_keys: dict[str, Any] = {}  # buttons, shown while `on_key` names their keys
        self.inside = controls.Checkbox(description="Look inside", indent=False)
        self.shortcuts["undo"] = lambda: self.rewind(-1)
        WORLDS.add(self)
        if not self.has("on_key"):
            self.add_class("gamekit-clicks")  # so nothing invites a click that would be a move
        self.lay_out(
            *self.rows(), self.watch(self.inside), help=self.help(), first=lambda: self.take_up({})
        )

    @property
    def state(self) -> Any:
        return self.program.copy(self.history.state)[0]

    def has(self, role: str) -> bool:
        return role in self.program.functions

    # --- Controls ---

    def rows(self) -> list[Any]:
        buttons = [
            self.button("‹ Back", lambda: self.rewind(-1), repeats=True),
            self.button("Forward ›", lambda: self.rewind(1), repeats=True),
            self.button("Restart", self.restart),
        ]
        if self.has("on_tick"):
            buttons.insert(0, self.button("Step", self.single_step, repeats=True))
            if self.speed:
                buttons.insert(0, self.add_run_button(""))
        return [buttons, *self.key_buttons()] if self.has("on_key") else [buttons]

    def key_buttons(self) -> list[Any]:
        """The arrows, and the other keys that `on_key` names, for a screen with no keyboard."""
        pad = self.arrow_pad(self.take_key, with_keys=False)
        if self.has("on_tick"):
            self.add_class("gamekit-swipes")
        for key in ("space", "enter"):
            self.named_keys[key] = self.button(
                key.title(), partial(self.take_key, key), repeats=True
            )
        return [pad, list(self.named_keys.values())]

    def help(self) -> str:
        if self.has("on_click") and not self.has("on_key"):
            return "Click or tap the board. Or use the arrow keys, and Enter to click."
        return "Back shows earlier states, and you can play on from any of them."

    # --- Input ---

    def on_key(self, key: str) -> None:
        name = KEYS.get(key, key if len(key) == 1 and key.isalnum() else "")
        if name and self.has("on_key"):
            self.take_key(name)
        elif name and self.has("on_click"):
            self.move_pointer(name)
        elif name == "space" and self.run_button:
            self.toggle()

    def take_key(self, key: str) -> None:
        self.handle("on_key", key)
        self.wake()

    def on_press(self, x: float, y: float) -> None:
        self.pointer = None
        if self.has("on_click"):
            self.click(x, y)
        elif self.run_button and not self.has("on_key"):
            self.toggle()

    def click(self, x: float, y: float) -> None:
        """Whole pixels, so that `x // SIZE` is a whole number, as a list's index must be."""
        began = time.process_time()
        self.handle("on_click", *map(int, self.on_picture(x, y)))
        if time.process_time() - began > THINKING:
            self.link.epoch += 1
        self.wake()

    def on_picture(self, x: float, y: float) -> tuple[float, float]:
        picture = self.frame.picture
        return max(0, min(x, picture.width - 1)), max(0, min(y, picture.height - 1))

    def move_pointer(self, key: str) -> None:
        picture = self.frame.picture
        x, y = self.pointer or (picture.width / 2, picture.height / 2)
        down, right = DIRECTIONS.get(key, (0, 0))
        self.pointer = self.on_picture(x + right * POINTER_STEP, y + down * POINTER_STEP)
        if key in ("enter", "space"):
            self.click(x, y)

    def wants_second_click(self) -> bool:
        return self.has("on_click")

    # --- The clock ---

    def on_tick(self) -> None:
        self.handle("on_tick")
        if self.frame.over or not self.program.can("on_tick"):
            self.pause()

    def wake(self) -> None:
        if self.run_button and not (self.held or self.running or self.frame.over):
            self.resume()

    def resume(self) -> None:
        if self.frame.over:
            self.restart()
        if self.program.can("on_tick"):
            self.held = False
            self.start(1 / self.speed)

    def toggle(self) -> None:
        self.held = True
        super().toggle()

    def hold(self) -> None:
        self.held = True
        self.pause()

    def single_step(self) -> None:
        self.hold()
        self.handle("on_tick")

    def run_label(self) -> str:
        return "Start" if len(self.history.states) == 1 or self.frame.over else "Resume"

    # --- From state to state ---

    def handle(self, role: str, *details: Any) -> None:
        """Go on to the state that a handler returns, unless that cannot be drawn."""
        edited = self.program.catch_up(from_any_cell=True)
        if any(map(callable, edited.values())):
            self.take_up(edited)
        if self.frame.over or not self.program.can(role):
            return
        state, size = self.program.copy(self.call(role, self.history.state, *details))
        self.frame = self.frame_of(state)
        self.history.add(state, size)
        if self.frame.over:
            self.pause()

    def rewind(self, steps: int) -> None:
        self.hold()
        index = max(0, min(self.history.index + steps, len(self.history.states) - 1))
        self.frame = self.frame_of(self.history.states[index])
        self.history.index = index

    def restart(self) -> None:
        self.pause()
        self.printed.clear()
        self.program.catch_up(from_any_cell=True)
        self.redraw(self.first)
        self.history, self.held = History(self.first), False

    def take_up(self, edited: dict[str, Any]) -> None:
        if names := [name for name in edited if callable(edited[name])]:
            self.extra_status = f"This board is now using your new {' and '.join(names)}."
        self.redraw(self.history.state)
        for role, function in self.program.functions.items():
            check_role(role, function)

    def redraw(self, state: Any) -> None:
        """Show `state` anew. What was reported before may no longer be true."""
        self.notice.dismiss()
        self.frame = self.frame_of(state, before=BLANK)

    def frame_of(self, state: Any, before: Picture | None = None) -> Frame:
        can = self.program.can
        picture = self.call("draw", state) if can("draw") else BLANK
        status = str(self.call("status", state)) if can("status") else ""
        over = can("over") and bool(self.call("over", state))
        return Frame(with_backdrop(picture, before or self.frame.picture), status, over)

    def call(self, role: str, state: Any, *details: Any) -> Any:
        with captured() as printed:
            try:
                return self.program.call(role, state, *details)
            except Exception:
                self.link.epoch += 1  # keys that wait behind an endless loop would each run it
                raise
            finally:
                self.printed.extend(printed.getvalue().splitlines())

    # --- What is shown ---

    def picture(self) -> Picture:
        if self.pointer is None:
            return self.frame.picture
        rings = [ring(self.pointer, 9, palette.WHITE, 6), ring(self.pointer, 9, palette.BLUE, 3)]
        return self.frame.picture.plus(rings)

    def status(self) -> str:
        lines = [self.frame.status]
        if self.history.steps_back:
            lines.append(f"You are {counted(self.history.steps_back, 'step')} back.")
        if self.frame.over:
            lines.append("The game is over. Press Restart to play again.")
        elif self.has("on_tick") and not self.running:
            lines.append(f"Paused. Press {self.run_label() if self.speed else 'Step'}.")
        return "\n".join(filter(None, lines)) or "Playing."

    def update_controls(self) -> None:
        for key, button in self.named_keys.items():
            controls.show(button, mentions(self.program.functions["on_key"], key))
        self.link.show_html("unwritten", self.unwritten())
        self.link.show_html("printed", markup.verbatim("\n".join(self.printed)))
        value = outline(Camera().copy(self.history.state)) if self.inside.value else ""
        self.link.show_html("inside", markup.verbatim(value))

    def unwritten(self) -> str:
        try:
            for function in filter(callable, self.program.functions.values()):
                written(function)
        except NotWritten as stub:
            return trouble(stub)
        return ""


def mentions(function: Any, word: str) -> bool:
    """Does `function`, or a helper of it, have `word` in quotes?"""
    constants = [constant for one in helpers_of(function) for constant in one.__code__.co_consts]
    return any(word in (c if isinstance(c, tuple | frozenset) else [c]) for c in constants)


def with_backdrop(picture: Picture, before: Picture) -> Picture:
    """`picture`, with the first shapes as its backdrop if they are the same as `before`.

    A game usually draws its board first, and so the browser is sent that only once.
    """
    if picture.backdrop:
        return picture
    pairs = zip(before.backdrop or before.shapes, picture.shapes)
    kept = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    return replace(picture, backdrop=picture.shapes[:kept], shapes=picture.shapes[kept:])


def after_each_cell(_: object) -> None:
    """Redraw each game whose code the cell has changed."""
    note_definitions()
    for world in list(WORLDS):
        if world.comm and (edited := world.program.catch_up(from_any_cell=False)):
            world.act(partial(world.take_up, edited))


if shell := get_ipython():
    shell.events.register("post_run_cell", after_each_cell)


def run(
    state: Any,
    draw: Callable[[Any], Picture],
    *,
    on_key: Callable[[Any, str], Any] | None = None,
    on_click: Callable[[Any, int, int], Any] | None = None,
    on_tick: Callable[[Any], Any] | None = None,
    speed: float = 5,
    status: Callable[[Any], str] | None = None,
    over: Callable[[Any], bool] | None = None,
) -> World:
    """A live game that begins with `state`, which may be any value.

    `draw(state)` returns its Picture. `on_key(state, key)`, `on_click(state, x, y)` and
    `on_tick(state)` each return the next state, and the clock ticks `speed` times a second.
    `status(state)` gives the words beside the board, and `over(state)` says whether it has ended.
    """
    if inspect.isfunction(state) and not callable(draw):
        raise WrongArgument("The state comes first, and then the function: live.run(state, draw).")
    handlers = {"on_key": on_key, "on_click": on_click, "on_tick": on_tick}
    given = handlers | {"status": status, "over": over}
    functions = {"draw": draw} | {role: one for role, one in given.items() if one is not None}
    return World(state, Program(functions), SPEED.check("speed", speed))
