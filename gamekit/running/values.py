"""A student's value as a short text, however big or broken the value is."""

import re
import reprlib

LONGEST = 200  # characters
SHORT = reprlib.Repr()
SHORT.maxlist = SHORT.maxtuple = SHORT.maxset = SHORT.maxfrozenset = SHORT.maxdeque = 24
SHORT.maxdict, SHORT.maxlevel, SHORT.maxstring, SHORT.maxother = 16, 4, 80, 80


def brief(value: object) -> str:
    """Like `repr`, but it never fails, and leaves out the end of what is long."""
    try:
        text = SHORT.repr(value)
    except Exception:  # such as a number with too many digits to print
        return f"<{type(value).__name__} that cannot be shown>"
    text = re.sub(r"(\.\d{4})\d+", r"\1…", text)
    return text if len(text) <= LONGEST else f"{text[:LONGEST].rsplit(' ', 1)[0]} …"
