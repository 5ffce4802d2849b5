"""The first file that Python runs in a student's browser. It makes the start quick.

Nothing there is compiled beforehand, so starting is mostly compiling whatever gets imported.
"""

import gc
import sys
import time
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


class Flood:
    """Bounds what one cell shows. A loop that prints for ever would freeze the page."""

    MOST_LINES, SECONDS = 1000, 3  # and then so long to finish in, with nothing more shown
    lines, is_counting, full_since = 0.0, False, 0.0

    def bounded(self, show: "Any", lines_in: "Any") -> "Any":
        def show_some(*args: "Any", **options: "Any") -> "Any":
            self.lines += lines_in(*args)
            if not self.is_counting or self.lines <= self.MOST_LINES:
                return show(*args, **options)
            if not self.full_since:
                self.full_since, self.is_counting = time.monotonic(), False
                print("\n[That is all that one cell may show on this site.]")
                self.is_counting = True
            if time.monotonic() - self.full_since > self.SECONDS:
                self.is_counting = False
                raise KeyboardInterrupt("It went on printing. Is there a loop that never ends?")
            return None

        return show_some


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

    flood, publisher = Flood(), kernel.interpreter.display_pub
    for stream in (sys.stdout, sys.stderr):
        bounded = flood.bounded(
            stream.write, lambda text: 0.5 + text.count("\n") / 2 + len(text) / 200
        )
        vars(stream).update(write=bounded)
    publisher.publish = flood.bounded(publisher.publish, lambda *_: 4)

    async def run(code: str, run_cell: "Any" = kernel.run) -> "Any":
        await before_cell(code)
        flood.lines, flood.is_counting, flood.full_since = 0, True, 0
        try:
            return await run_cell(code)
        finally:
            flood.is_counting = False
            after_cell(code)

    kernel.run = run


if sys.platform == "emscripten":
    gc.disable()  # imports make hardly any garbage
    zipimport.zipimporter.get_filename = zipped_file
