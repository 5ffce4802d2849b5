"""Lazy imports, and support for importing a moved module by its old name."""

import ast
import inspect
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# Maps a module's name in an earlier release to its name now. Submodules are redirected too.
MOVED = {
    "gamekit.marking": "gamekit.teacher.marking",
    "gamekit.tournament": "gamekit.teacher.tournament",
    "gamekit.cat.solver": "gamekit.cat.expert.solver",
    "gamekit.zhajinhua.equilibrium": "gamekit.zhajinhua.expert.equilibrium",
    **{
        f"gamekit.{game}.{part}": f"gamekit.lessons.{game}.{part}"
        for game in ("maze", "cat", "snake", "gomoku", "zhajinhua")
        for part in ("built", "contest", "exercises", "predictions")
    },
}


def new_path(name: str) -> str | None:
    old = next((old for old in MOVED if f"{name}.".startswith(f"{old}.")), None)
    return old and MOVED[old] + name.removeprefix(old)


class MovedModules(MetaPathFinder, Loader):
    """Importing an old path gives the very module that is at the new one."""

    def find_spec(self, name: str, *_: Any, **__: Any) -> ModuleSpec | None:
        return ModuleSpec(name, self) if new_path(name) else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(str(new_path(module.__name__)))


def lazy_imports(name: str) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """A module's `__getattr__` and `__dir__`, which make each import on the first use of its name.

    The imports are those under the module's `if TYPE_CHECKING:`, where editors and mypy see them.
    """
    module = sys.modules[name]

    def load(wanted: str) -> Any:
        if wanted.startswith("_") or wanted not in postponed(module):
            raise AttributeError(f"module {name!r} has no attribute {wanted!r}")
        home = postponed(module)[wanted]
        if home == name:  # one of its own modules
            return import_module(f"{name}.{wanted}")
        setattr(module, wanted, getattr(__import__(home, fromlist=[wanted]), wanted))
        return vars(module)[wanted]

    return load, lambda: sorted({*vars(module), *postponed(module)})


@cache
def postponed(module: ModuleType) -> dict[str, str]:
    """For each name under `if TYPE_CHECKING:`, the module that it comes from."""
    blocks = [one for one in ast.parse(inspect.getsource(module)).body if isinstance(one, ast.If)]
    imports = [line for block in blocks for line in block.body if isinstance(line, ast.ImportFrom)]
    return {alias.name: str(line.module) for line in imports for alias in line.names}
