"""The first file that Python runs in a student's browser. It makes the start quick.

Nothing there is compiled beforehand, so starting is mostly compiling whatever gets imported.
"""

import gc
import sys
import zipimport

TYPE_CHECKING = False  # importing typing now would compile it twice
if TYPE_CHECKING:
    from typing import Any


def zipped_file(importer: "Any", module: str) -> str:
    """zipimport's own way to find this name compiles the module, which it then compiles again."""
    ending = "/__init__.py" if importer.is_package(module) else ".py"
    return f"{importer.archive}/{importer.prefix}{module.rpartition('.')[2]}{ending}"


def placeholder(name: str, **members: object) -> "Any":
    module = sys.modules[name] = type(sys)(name)
    vars(module).update(members)
    return module


def put_off_piplite() -> None:
    """The kernel imports the installer behind %pip only to leave its settings there."""
    settings = placeholder("piplite.piplite")

    def real(name: str) -> "Any":
        if name not in ("__path__", "install"):
            raise AttributeError(name)
        if sys.modules.get("piplite.piplite") is settings:
            del sys.modules["piplite"], sys.modules["piplite.piplite"]
        piplite = __import__("piplite")
        vars(piplite.piplite).update({k: v for k, v in vars(settings).items() if k.isupper()})
        return getattr(piplite, name)

    placeholder("piplite", piplite=settings, __getattr__=real)


def start_kernel(before_cell: "Any", after_cell: "Any") -> None:
    """Import what every board needs, while the page is still being built."""
    placeholder("IPython.terminal.embed", embed=None)  # it brings in a whole terminal
    put_off_piplite()
    kernel = __import__("pyodide_kernel").kernel_instance
    kernel.interpreter.Completer.use_jedi = False  # IPython's own completer needs no download
    for name in ("numpy", "ipywidgets", "anywidget", "PIL.Image"):
        __import__(name)
    gc.freeze()
    gc.enable()

    async def run(code: str, run_cell: "Any" = kernel.run) -> "Any":
        await before_cell(code)
        try:
            return await run_cell(code)
        finally:
            after_cell(code)

    kernel.run = run


if sys.platform == "emscripten":
    gc.disable()  # imports make hardly any garbage
    zipimport.zipimporter.get_filename = zipped_file
