"""The widget that plays a recording: the source and the variables, beside their picture."""

from collections.abc import Callable
from html import escape
from typing import Any

from gamekit.game import State
from gamekit.live import controls
from gamekit.live.stage import Stage
from gamekit.live.stepping.in_rows import InRows
from gamekit.live.stepping.on_board import OnBoard
from gamekit.live.stepping.recorder import Recording, Step, record
from gamekit.live.stepping.snapshots import CHANGEABLE, ROOM, Box, same, text_of
from gamekit.live.stepping.tree import OfCalls, recursive_calls
from gamekit.live.timeline import Timeline
from gamekit.picture import Picture, markup
from gamekit.running.failures import headline, trouble
from gamekit.running.guard import NotWritten, check_callable

BY_LINE, BY_TURN = "line", "turn of the loop"
ALIAS_NOTE = "↗a means the same object as a, not a copy. Changing one changes both."
MOST_LINES, MOST_CALLS = 16, 5  # that are shown


def step_through(
    function: Callable[..., Any], *args: Any, board: Any = None, code: bool = True
) -> "Stepper":
    """Run `function(*args)` once, and step through it both ways.

    Its cells are drawn on `board`, which by default is the position among the arguments.
    With `code=False` there is only the picture, a turn of the loop, or a move of cards, at a time.
    """
    args = tuple(arg.state if isinstance(arg, Stage) else arg for arg in args)
    if board is None:
        owners = [getattr(arg, "__self__", arg) for arg in args]  # m.neighbors stands for m
        board = next((owner for owner in owners if isinstance(owner, State)), None)
    return Stepper(record(check_callable(function), *args), board, code)


def scene_of(recording: Recording, board: Any) -> Callable[[int], Picture]:
    """What draws each step. `board` is a position, its picture, or a function that draws a card."""
    if board is None:
        calls = recursive_calls(recording)
        return OfCalls(calls) if calls else InRows(recording)
    return InRows(recording, board) if callable(board) else OnBoard(recording, board)


def turns_of(recording: Recording) -> list[int]:
    """The first and last steps, and those that begin a turn of the loop or a recursive call."""
    repeats = {c.began for c in recording.calls if c.caller and c.caller.listing is c.listing}
    tops = {number for number, step in enumerate(recording.steps) if step.begins_a_turn()}
    last = max(0, len(recording.steps) - 1)
    return sorted(number for number in {0, last} | tops | repeats if number <= last)


class Stepper(Timeline):
    title = "Step through"

    def __init__(self, recording: Recording, board: Any, code: bool = True, case: str = "") -> None:
        super().__init__()
        self.recording, self.scene = recording, scene_of(recording, board)
        self.code, self.case, self.turns = code, case, turns_of(recording)
        self.stops = list(range(self.turns[-1] + 1)) if code else self.turns
        if not code and isinstance(self.scene, InRows) and callable(board):
            self.stops = sorted({0, *self.scene.changes(), self.turns[-1]})
        self.unit = controls.Dropdown(options=[BY_LINE, BY_TURN], description="Step by")
        buttons, sliders = self.time_controls(len(self.stops) - 1, speed=2 if code else 5)
        if code:
            buttons.append(self.watch(self.unit, self.change_unit))
        self.add_class("gamekit-stepper")
        self.lay_out(buttons, sliders, help="On the board, Space plays and ← → step.")

    @property
    def number(self) -> int:
        """The number, in the recording, of the step that is shown."""
        return self.stops[self.step]

    def change_unit(self) -> None:
        """Switch between lines and turns of the loop, and stay near the same moment."""
        number = self.number
        self.stops = self.turns if self.unit.value == BY_TURN else list(range(self.turns[-1] + 1))
        self.last = self.slider.max = len(self.stops) - 1
        self.slider.value = sum(stop <= number for stop in self.stops) - 1

    def picture(self) -> Picture:
        return self.scene(self.number)

    def still_picture(self) -> Picture:
        """A moment well into the run: at the first there is nothing to see yet."""
        return self.scene(self.stops[2 * self.last // 3] if self.code else self.number)

    def status(self) -> str:
        if not self.recording.steps:
            return "There is nothing to step through."
        return f"Step {self.step} of {self.last}: {self.happening()}\n{self.case}".strip()

    def happening(self) -> str:
        step, error = self.recording.steps[self.number], self.recording.error
        if self.step == self.last and error:
            return "cut short." if self.recording.cut_short else f"line {step.line} fails."
        if not self.code:
            return "done." if self.step == self.last else "not done yet."
        if self.step == self.last:
            return f"it returns {text_of(self.recording.result, 40)}."
        if step.event == "return":
            return f"{step.call.name} returns {text_of(step.call.result, 40)}."
        return f"line {step.line} is next."

    def update_controls(self) -> None:
        super().update_controls()
        parts, error = [], self.recording.error
        if self.recording.steps:
            step = self.recording.steps[self.number]
            if self.code:
                parts += [source(step), calls(step)]
                parts.append(variables(step, self.earlier(step)))
            end = None if self.step == self.last else step.printed
            parts.append(markup.verbatim(self.recording.printed[:end]))
        if error and self.step == self.last:
            parts.insert(1, self.report(error))
        self.link.show_html("page", "".join(parts))

    def report(self, error: BaseException) -> str:
        if isinstance(error, NotWritten) or not self.recording.steps:
            return trouble(error)
        text = str(error) if self.recording.cut_short else headline(error)
        return f'<div class="gamekit-ending">{markup.verbatim(text)}</div>'

    def earlier(self, step: Step) -> dict[str, Any]:
        """The variables of the same call at the stop before, or as near before that as it ran."""
        end = self.stops[self.step - 1] + 1 if self.step else 0
        before = reversed(self.recording.steps[step.call.began : end])
        return next((one for one in before if one.call is step.call), step).variables


def source(step: Step) -> str:
    """The lines of the function around the step's own, which is marked."""
    lines = step.call.listing.lines or {step.line: "# The source of this line cannot be found."}
    first = max(min(lines), min(step.line - MOST_LINES // 2, max(lines) - MOST_LINES + 1))
    html = ""
    for number in sorted(lines.keys() & range(first, first + MOST_LINES)):
        mark = f"gamekit-{step.event}" if number == step.line else ""
        html += f'<div class="{mark}" data-line="{number}">{escape(lines[number])} </div>'
    return f'<div class="gamekit-source">{html}</div>'


def variables(step: Step, earlier: dict[str, Any]) -> str:
    """A row for each value, with all its names. What differs from its `earlier` value is marked."""
    rows: dict[object, list[str]] = {}
    for name, value in step.variables.items():
        is_shareable = isinstance(value, Box) and value.kind in CHANGEABLE
        rows.setdefault(value.identity if is_shareable else name, []).append(name)
    seen: dict[int, str] = {}
    html = ""
    for names in rows.values():
        value = step.variables[names[0]]
        text = text_of(value, ROOM, names[0], seen)
        if text.startswith("↗"):
            text += f" = {text_of(value)}"
        if len(names) > 1:
            text += f"  (one {value.kind}, {len(names)} names)"
        is_new = not all(name in earlier and same(earlier[name], value) for name in names)
        mark = "gamekit-changed" if is_new else ""
        cells = f"<th>{escape(', '.join(names))}</th><td>{escape(text)}</td>"
        html += f'<tr class="{mark}">{cells}</tr>'
    note = f"<caption>{ALIAS_NOTE}</caption>" if "↗" in html else ""
    return f'<table class="gamekit-variables">{note}{html}</table>'


def calls(step: Step) -> str:
    """The top of the call stack, if there is more than one call on it."""
    lines: list[str] = []
    call = step.call if step.call.caller else None
    while call and len(lines) < MOST_CALLS:
        arguments = ", ".join(text_of(value, 30) for value in call.arguments.values())
        lines.insert(0, f"{call.name}({arguments})")
        call = call.caller
    if call:
        lines.insert(0, "…")
    lines[1:] = [f"{'  ' * depth}└ {line}" for depth, line in enumerate(lines[1:])]
    return f'<pre class="gamekit-calls">{escape(chr(10).join(lines))}</pre>' if lines else ""
