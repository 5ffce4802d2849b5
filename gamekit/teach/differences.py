"""How a student's value differs from the right one, in a sentence."""

from collections.abc import Mapping, Sequence, Set
from numbers import Real
from typing import Any

from gamekit.validation import counted, short_repr

FLOAT_ERROR = 1e-9
KINDS = {
    bool: "True or False", Real: "a number", str: "text", list: "a list", tuple: "a tuple",
    Mapping: "a dict", Set: "a set",
}  # fmt: skip


def close(got: Any, expected: Any, tolerance: float = 0) -> bool:
    """Equal, give or take float error and `tolerance`. A list and a tuple count as the same."""
    if isinstance(expected, list | tuple):
        return (
            got is not None
            and len(got) == len(expected)
            and all(close(a, b, tolerance) for a, b in zip(got, expected))
        )
    if isinstance(expected, Real) and not isinstance(expected, bool) and got is not None:
        return bool(got == expected or abs(got - expected) <= tolerance + FLOAT_ERROR)
    return bool(got == expected)


def kind_of(value: object) -> str:
    names = (name for kind, name in KINDS.items() if isinstance(value, kind))
    return next(names, f"of the type `{type(value).__name__}`")


def wrong_kind(got: object, expected: object) -> str:
    if kind_of(got) != kind_of(expected):
        return f"The answer should be {kind_of(expected)}, and yours is {kind_of(got)}."
    return f"Yours is {kind_of(got)}, as it should be, but it holds the wrong kind of thing."


def difference(got: Any, expected: Any, labels: Sequence[str] = ()) -> str:
    """What is wrong with `got`. `labels` may name the items of a tuple, such as x and y."""
    if isinstance(got, list | tuple) and isinstance(expected, list | tuple):
        return sequence_difference(list(got), list(expected), labels)
    if expected is not None and kind_of(got) != kind_of(expected):
        return wrong_kind(got, expected)
    if isinstance(expected, Mapping | Set):
        return collection_difference(got, expected)
    sentence = contrast("The answer", got, expected)
    if kind_of(expected) == "a number" and abs(got - expected) < float("inf"):
        way = "high" if got > expected else "low"
        return f"{sentence} That is too {way} by {shown(abs(got - expected))}."
    return sentence


def contrast(subject: str, got: object, expected: object) -> str:
    return f"{subject} should be `{shown(expected)}`. Yours is `{shown(got)}`."


def shown(value: object) -> str:
    return short_repr(value).removesuffix(".0")


def sequence_difference(got: list[Any], expected: list[Any], labels: Sequence[str]) -> str:
    if sorted(map(repr, got)) == sorted(map(repr, expected)):
        order = "in reverse order" if got[::-1] == expected else "in another order"
        return f"Yours has the right items, but {order}."
    if len(got) != len(expected):
        lengths = f"Yours has {counted(len(got), 'item')}, and the answer has {len(expected)}."
        return f"{lengths} {collection_difference(got, expected)}".strip()
    i = next(i for i, item in enumerate(expected) if not close(got[i], item))
    return contrast(labels[i] if labels else f"The item at index {i}", got[i], expected[i])


def collection_difference(got: Any, expected: Any) -> str:
    missing = [f"`{short_repr(item)}` is missing." for item in expected if item not in got]
    extra = [f"`{short_repr(item)}` should not be there." for item in got if item not in expected]
    if missing or extra or not isinstance(expected, Mapping):
        return " ".join(missing[:1] + extra[:1])
    key = next(key for key in expected if got[key] != expected[key])
    return contrast(f"The value for `{short_repr(key)}`", got[key], expected[key])
