"""How a student's value differs from the right one, in a sentence."""

from collections.abc import Mapping, Set
from numbers import Real
from typing import Any

from gamekit.validation import brief, counted

FLOAT_ERROR = 1e-9
KINDS = {
    bool: "True or False", Real: "a number", str: "text", list: "a list", tuple: "a tuple",
    Mapping: "a dict", Set: "a set",
}  # fmt: skip


def close(got: Any, wanted: Any, tolerance: float = 0) -> bool:
    """Equal, give or take float error and `tolerance`. A list and a tuple count as the same."""
    if isinstance(wanted, list | tuple):
        return (
            got is not None
            and len(got) == len(wanted)
            and all(close(a, b, tolerance) for a, b in zip(got, wanted))
        )
    if isinstance(wanted, Real) and not isinstance(wanted, bool) and got is not None:
        return bool(got == wanted or abs(got - wanted) <= tolerance + FLOAT_ERROR)
    return bool(got == wanted)


def kind_of(value: object) -> str:
    names = (name for kind, name in KINDS.items() if isinstance(value, kind))
    return next(names, f"of the type `{type(value).__name__}`")


def wrong_kind(got: object, wanted: object) -> str:
    if kind_of(got) != kind_of(wanted):
        return f"The answer should be {kind_of(wanted)}, and yours is {kind_of(got)}."
    return f"Yours is {kind_of(got)}, as it should be, but it holds the wrong kind of thing."


def difference(got: Any, wanted: Any) -> str:
    """What is wrong with `got`, which is not `wanted`."""
    if isinstance(got, list | tuple) and isinstance(wanted, list | tuple):
        return sequence_difference(list(got), list(wanted))
    if wanted is not None and kind_of(got) != kind_of(wanted):
        return wrong_kind(got, wanted)
    if isinstance(wanted, Mapping | Set):
        return collection_difference(got, wanted)
    sentence = f"The answer here is `{brief(wanted)}`, not `{brief(got)}`."
    if kind_of(wanted) == "a number" and abs(got - wanted) < float("inf"):
        way = "high" if got > wanted else "low"
        return f"{sentence} Yours is too {way} by {brief(abs(got - wanted))}."
    return sentence


def sequence_difference(got: list[Any], wanted: list[Any]) -> str:
    if sorted(map(repr, got)) == sorted(map(repr, wanted)):
        order = "in reverse order" if got[::-1] == wanted else "in another order"
        return f"Yours has the right items, but {order}."
    if len(got) != len(wanted):
        lengths = f"Yours has {counted(len(got), 'item')}, and the answer has {len(wanted)}."
        return f"{lengths} {collection_difference(got, wanted)}".strip()
    index = next(i for i, item in enumerate(wanted) if not close(got[i], item))
    return f"At index {index} the answer has `{brief(wanted[index])}`, not `{brief(got[index])}`."


def collection_difference(got: Any, wanted: Any) -> str:
    missing = [f"`{brief(item)}` is missing." for item in wanted if item not in got]
    extra = [f"`{brief(item)}` should not be there." for item in got if item not in wanted]
    if missing or extra or not isinstance(wanted, Mapping):
        return " ".join(missing[:1] + extra[:1])
    key = next(key for key in wanted if got[key] != wanted[key])
    return f"For `{brief(key)}` the answer has `{brief(wanted[key])}`, not `{brief(got[key])}`."
