"""A site on loopback, under a sub-path and with no special headers, and a browser that may ask
nothing of any other host."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.browser.driver import QUIET, Notebook, find_chromium

SUB_PATH = "class/games"


class Handler(SimpleHTTPRequestHandler):
    def copyfile(self, source, destination):
        self.server.sent += destination.write(source.read())

    def log_message(self, *args):
        pass


class Host(ThreadingHTTPServer):
    """It serves `root`, and counts the bytes that it has `sent`."""

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=root))
        self.address, self.sent = f"http://127.0.0.1:{self.server_port}/{SUB_PATH}", 0
        threading.Thread(target=self.serve_forever, daemon=True).start()


def launch(playwright):
    only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=find_chromium(playwright), args=[*QUIET, only_loopback]
    )


def expose_app(site):
    """Let the tests give Jupyter commands, as they do to `gamekit lab`."""
    file = site / "jupyter-lite.json"
    key = '"jupyter-config-data": {'
    file.write_text(file.read_text().replace(key, key + '"exposeAppInBrowser": true,'))


class SiteNotebook(Notebook):
    def __init__(self, page, host, name):
        self.page, self.errors = page, []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.goto(f"{host.address}/notebooks/index.html?path={name}")
        self.wait_for_kernel()

    def write(self, index, source):
        set_source = f"s => {self.PANEL}.content.widgets[{index}].model.sharedModel.setSource(s)"
        self.page.evaluate(set_source, source)

    def index_of(self, words):
        return next(
            i for i, c in enumerate(self.cells()) if "outputs" in c and words in c["source"]
        )

    def run_in_place_of(self, words, source):
        index = self.index_of(words)
        self.write(index, source)
        self.on_cell(index)

    def start_cell(self, index):
        """Run it, and do not wait."""
        self.page.evaluate(f"{self.PANEL}.content.activeCellIndex = {index}")
        self.page.evaluate("void jupyterapp.commands.execute('notebook:run-cell')")

    def printed(self, expression):
        """This kernel ignores the request that `value` makes."""
        script = f"""code => new Promise(done => {{
            const kernel = {self.PANEL}.sessionContext.session.kernel;
            kernel.requestExecute({{code}}).onIOPub = ({{content}}) =>
                (content.text || content.evalue) && done(content.text || content.evalue);
        }})"""
        return self.page.evaluate(script, f"print({expression})").strip()

    def outputs(self):
        """Every output of every cell."""
        return [output for cell in self.cells() for output in cell.get("outputs", [])]

    def cells(self):
        return self.page.evaluate(f"{self.PANEL}.model.toJSON().cells")
