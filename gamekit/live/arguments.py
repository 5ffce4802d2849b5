"""Reading the first argument of `play`, where a beginner often puts the player."""

from gamekit.validation import WrongArgument

POSITION_MAKERS = ("new", "load", "parse", "puzzle")


def is_player(value: object) -> bool:
    """Is `value` a player? A function such as `new`, written without brackets, is an error."""
    if not callable(value) or isinstance(value, type):
        return False
    name, home = getattr(value, "__name__", ""), str(getattr(value, "__module__", ""))
    if name in POSITION_MAKERS and home.startswith("gamekit."):
        raise WrongArgument(f"{name} makes a position only when it is called. Write {name}(...).")
    return True
