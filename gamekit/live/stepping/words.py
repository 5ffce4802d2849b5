"""A step in words: the source, the variables, the calls. The student's values stay text."""

from html import escape
from typing import Any

from gamekit.live.stepping.recorder import Call, Step
from gamekit.live.stepping.snapshots import Box, Opaque
from gamekit.validation import short_repr

BRACKETS = {"list": "[%s]", "tuple": "(%s)", "set": "{%s}", "frozenset": "{%s}", "dict": "{%s}"}
CHANGEABLE = {"list", "set", "dict", "deque"}
ROOM = 110  # characters for one value
NARROW = 40  # characters that fit beside a board
MOST_LINES, MOST_CALLS, MOST_ROWS = 16, 5, 25


def text_of(
    value: Any, room: int = ROOM, name: str = "", seen: dict[int, str] | None = None
) -> str:
    """A snapshot as Python would print it. A list that was `seen` before goes by its first name."""
    if not isinstance(value, Box):
        return value.text if isinstance(value, Opaque) else short_repr(value)
    if value.text:
        return value.text
    if seen is not None and value.kind in CHANGEABLE:
        if value.identity in seen:
            return f"↗{seen[value.identity]}"
        seen[value.identity] = name
    entries = value.pairs() if value.is_keyed else list(enumerate(value.items))
    parts: list[str] = []
    for key, item in entries:
        if room <= 0:
            break
        part = text_of(item, room, f"{name}[{text_of(key)}]", seen)
        parts.append(f"{text_of(key)}: {part}" if value.is_keyed else part)
        room -= len(parts[-1]) + 2
    if len(parts) < value.size:
        parts.append(f"… {value.size - len(parts):,} more")
    return bracketed(value, ", ".join(parts))


def outline(value: Any, indent: str = "") -> str:
    """A snapshot on one line if that is short, or else with a line for each of its items."""
    text = text_of(value)
    if not isinstance(value, Box) or value.text or len(text) <= NARROW or len(indent) > 2:
        return text
    inner = indent + "  "
    if value.is_keyed:
        items = [f"{text_of(key)}: {outline(item, inner)}" for key, item in value.pairs()]
    elif any(isinstance(item, Box | str) for item in value.items):
        items = [text_of(item) for item in value.items]  # a grid, a row to a line
    else:
        return text
    if value.size > MOST_ROWS:
        items[MOST_ROWS:] = [f"… {value.size - MOST_ROWS:,} more"]
    return bracketed(value, "".join(f"\n{inner}{item}," for item in items) + f"\n{indent}")


def bracketed(box: Box, inside: str) -> str:
    if box.kind == "set" and not inside:
        return "set()"
    if box.kind in BRACKETS:
        return BRACKETS[box.kind] % inside
    return f"{box.kind}({BRACKETS['dict' if box.is_keyed else 'list'] % inside})"


def lines_around(step: Step) -> dict[int, str]:
    """The lines of the function around the step's own, by their numbers."""
    lines = step.call.listing.lines
    if not lines:
        return {step.line: "# The source of this line cannot be found."}
    first = max(min(lines), min(step.line - MOST_LINES // 2, max(lines) - MOST_LINES + 1))
    return dict([(number, lines[number]) for number in lines if number >= first][:MOST_LINES])


def source(step: Step) -> str:
    rows = []
    for number, line in lines_around(step).items():
        mark = f"gamekit-{step.event}" if number == step.line else ""
        rows.append(f'<div class="{mark}" data-line="{number}">{escape(line)} </div>')
    return f'<div class="gamekit-source">{"".join(rows)}</div>'


def variables(step: Step, earlier: Step | None) -> str:
    """A row for each value, with all its names. What differs from the `earlier` step is marked."""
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
        is_new = earlier and any(changed(name, step, earlier) for name in names)
        mark = "gamekit-changed" if is_new else ""
        cells = f"<th>{escape(', '.join(names))}</th><td>{escape(text)}</td>"
        html += f'<tr class="{mark}">{cells}</tr>'
    note = (
        "<caption>↗a means the same object as a, not a copy. Changing one changes both.</caption>"
        if "↗" in html
        else ""
    )
    return f'<table class="gamekit-variables">{note}{html}</table>'


def changed(name: str, step: Step, earlier: Step) -> bool:
    return name not in earlier.variables or not same(step.variables[name], earlier.variables[name])


def same(a: Any, b: Any) -> bool:
    if a is b:
        return True
    if isinstance(a, Box) and isinstance(b, Box):
        return (a.kind, a.size) == (b.kind, b.size) and all(map(same, a.items, b.items))
    return type(a) is type(b) and bool(a == b)


def call_text(call: Call) -> str:
    return f"{call.name}({', '.join(text_of(value, 30) for value in call.arguments.values())})"


def calls(step: Step) -> str:
    """The stack, if there is more than one call on it."""
    stack = step.call.stack()
    if len(stack) == 1:
        return ""
    lines = [call_text(call) for call in stack[-MOST_CALLS:]]
    if len(stack) > MOST_CALLS:
        lines[:2] = [call_text(stack[0]), f"… {len(stack) - MOST_CALLS + 1:,} more calls"]
    steps = [lines[0], *(f"{'  ' * depth}└ {line}" for depth, line in enumerate(lines[1:]))]
    return f'<pre class="gamekit-calls">{escape(chr(10).join(steps))}</pre>'
