"""A real Jupyter server and a real Chromium, for the browser tests and the benchmarks."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import time
import urllib.request
import uuid
from pathlib import Path

import nbformat
from playwright.sync_api import expect

BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "device_scale_factor": 2}

expect.set_options(timeout=20_000)


def find_chromium(playwright):
    """GAMEKIT_CHROMIUM, or a Chromium on the PATH, or Playwright's own; else None."""
    places = [os.getenv("GAMEKIT_CHROMIUM"), *map(shutil.which, BROWSERS)]
    places.append(playwright.chromium.executable_path)
    return next((place for place in places if place and Path(place).exists()), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET)


class Server:
    """`gamekit lab` in a folder of its own. It serves Notebook 7 as well.

    `kit` is a checkout to run in place of this one. A `plain` one is started as `jupyter lab`.
    """

    def __init__(self, home, kit=None, plain=False):
        self.folder = home / "lessons"
        own = {f"JUPYTER_{name}_DIR": str(home / name) for name in ("CONFIG", "RUNTIME", "DATA")}
        own |= {"PYTHONPATH": str(kit)} if kit else {}
        command = [sys.executable, "-P", "-m", "gamekit", "lab", str(self.folder), "--no-browser"]
        if plain:
            self.folder.mkdir(exist_ok=True)
            command[3:5] = ["jupyterlab", "--allow-root", "--notebook-dir"]
        command += [
            f"--{app}.expose_app_in_browser=True" for app in ("LabApp", "JupyterNotebookApp")
        ]
        log = home / "server.log"
        with log.open("w") as file:
            self.process = subprocess.Popen(command, env=os.environ | own, stdout=file, stderr=file)
        deadline = time.monotonic() + 90
        while not (found := re.search(r"(http://127.0.0.1:\d+)/\S*token=(\w+)", log.read_text())):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                raise RuntimeError(f"JupyterLab did not start:\n{log.read_text()}")
            time.sleep(0.2)
        self.printed, self.address, self.token = found[0], found[1], found[2]

    def call(self, path, method="GET"):
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(f"{self.address}/{path}", None, headers, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return json.loads(reply.read() or "null")

    def end_sessions(self):
        for session in self.call("api/sessions"):
            self.call(f"api/sessions/{session['id']}", "DELETE")

    def write(self, *sources, **metadata):
        """Make a notebook of these code cells, and return its name."""
        name = f"{uuid.uuid4().hex[:8]}.ipynb"
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel} | metadata)
        nbformat.write(notebook, self.folder / name)
        return name

    def stop(self):
        self.process.terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(20)
        self.process.kill()


class Notebook:
    """One notebook, open in JupyterLab or in Notebook 7."""

    PANEL = "window.jupyterapp.shell.currentWidget"

    def __init__(self, page, server, name, app="lab"):
        self.page, self.errors = page, []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        if page.url.startswith(f"{server.address}/lab"):
            self.command("docmanager:open", path=name)
        else:
            route = f"lab/workspaces/{uuid.uuid4().hex[:8]}/tree" if app == "lab" else "notebooks"
            page.goto(f"{server.address}/{route}/{name}?token={server.token}")
        self.wait_for_kernel()

    def wait_for_kernel(self):
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        ready = f"{kernel}?.connectionStatus === 'connected' && {kernel}.status === 'idle'"
        self.page.wait_for_function(ready, timeout=120_000)
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def command(self, name, **args):
        self.page.evaluate(
            "async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, args]
        )

    def run_all(self):
        self.command("notebook:run-all-cells")
        return self

    def unfold(self):
        """Open the parts that a lesson keeps folded."""
        self.command("notebook:expand-all-headings")
        return self

    def wait_for_cells(self):
        self.value("0")  # answered after the cells

    def on_cell(self, index, command="notebook:run-cell"):
        self.page.evaluate(f"{self.PANEL}.content.activeCellIndex = {index}")
        self.command(command)

    def sources(self):
        return self.page.evaluate(
            f"{self.PANEL}.content.widgets.map(c => c.model.sharedModel.source)"
        )

    def active_cell(self):
        return self.page.evaluate(f"{self.PANEL}.content.activeCellIndex")

    def value(self, expression):
        """Ask the kernel for the repr of an expression, without touching the page."""
        script = f"""async (expression) => {{
            const request = {{code: "", silent: true, user_expressions: {{x: expression}}}};
            const kernel = {self.PANEL}.sessionContext.session.kernel;
            return (await kernel.requestExecute(request).done).content.user_expressions.x;
        }}"""
        reply = self.page.evaluate(script, expression)
        assert reply["status"] == "ok", reply
        return reply["data"]["text/plain"]

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        self.wait_for_kernel()

    def board(self, index=0):
        return LiveBoard(self.page, self.page.locator(".gamekit-stage").nth(index))


def close_notebook(page):
    """Close the page's notebook unsaved, and leave JupyterLab ready for another."""
    page.evaluate(f"{Notebook.PANEL}.dispose()")
    expect(page.locator(".jp-Notebook")).to_have_count(0)


class LiveBoard:
    """A stage on the page. Places are fractions of the picture's width and height."""

    def __init__(self, page, stage):
        self.page, self.stage = page, stage
        self.canvas, self.status = stage.locator("canvas"), stage.locator(".gamekit-status")
        stage.evaluate("stage => stage.scrollIntoView({block: 'center'})", timeout=60_000)
        expect(self.status).not_to_be_empty()
        self.wait_until(lambda: self.pixel((0.5, 0.5))[3] == 255)

    def spot(self, place):
        self.canvas.scroll_into_view_if_needed()
        box = self.canvas.bounding_box()
        return box["x"] + place[0] * box["width"], box["y"] + place[1] * box["height"]

    def click(self, place):
        self.page.mouse.click(*self.spot(place))

    def tap(self, place):
        self.page.touchscreen.tap(*self.spot(place))

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def button(self, label):
        return self.stage.get_by_role("button", name=label, exact=True)

    def upload(self, name, content):
        self.page.wait_for_timeout(500)  # straight after another upload, this is a double click
        with self.page.expect_file_chooser() as chooser:
            self.button("Open").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})

    def says(self, text):
        expect(self.status).to_contain_text(text)

    def pixel(self, place):
        read = """(c, [x, y]) =>
            [...c.getContext('2d').getImageData(x * c.width, y * c.height, 1, 1).data]"""
        return tuple(self.canvas.evaluate(read, list(place)))

    def shows(self, color, place):
        expected = tuple(bytes.fromhex(color[1:7]))
        self.wait_until(lambda: max(abs(a - b) for a, b in zip(self.pixel(place), expected)) < 12)

    def count_colors(self):
        count = """c => new Set(new Uint32Array(
            c.getContext('2d').getImageData(0, 0, c.width, c.height).data.buffer)).size"""
        return self.canvas.evaluate(count)

    def snapshot(self):
        return self.canvas.evaluate("canvas => canvas.toDataURL()")

    def wait_until(self, condition, seconds=20):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, (
                f"Gave up waiting. Status: {self.status.inner_text()}"
            )
            self.page.wait_for_timeout(30)


def place_of(cells, cell, right=0.0, down=0.0):
    """A cell's centre, shifted by fractions of a cell, as a place on the picture."""
    x, y = cells.center(cell)
    return (x + right * cells.size) / cells.width, (y + down * cells.size) / cells.height
