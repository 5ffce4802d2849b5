"""Loading a player's file. Hand-in and the tournament both do it here, so that they agree."""

import sys
from types import ModuleType
from typing import Any

from gamekit.teach.statements import remember

LOADING = 20  # seconds of work


def run_alone(code: str, file: str) -> dict[str, Any]:
    """The names that `code` defines, with nothing from a notebook to help it."""
    module = ModuleType("handed_in")
    module.__file__, sys.modules[module.__name__] = file, module  # dataclasses look there
    vars(module)["display"] = lambda *things, **options: None
    remember(file, code)
    exec(compile(code, file, "exec"), vars(module))
    return vars(module)
