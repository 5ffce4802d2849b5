"""A site on loopback, under a sub-path and with no special headers, and a browser that may ask
nothing of any other host."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.browser.driver import QUIET, Notebook, find_chromium

SUB_PATH = "class/games"


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.refused and self.server.refused in self.path:
            return self.send_error(503)
        if self.server.held and self.server.held in self.path:
            self.server.release.wait(120)
        super().do_GET()

    def copyfile(self, source, destination):
        self.server.sent += destination.write(source.read())

    def log_message(self, *args):
        pass


class Mirror(Handler):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


class Host(ThreadingHTTPServer):
    """It serves `root`, and notes what it was `asked` and how many bytes it has `sent`.

    A path that contains `refused` fails, and one that contains `held` waits for `release`.
    """

    request_queue_size = 100  # a dropped connection is tried again only after a second

    def __init__(self, root, handler=Handler):
        super().__init__(("127.0.0.1", 0), partial(handler, directory=root))
        self.asked, self.refused, self.held, self.release = [], "", "", threading.Event()
        self.address, self.sent = f"http://127.0.0.1:{self.server_port}/{SUB_PATH}", 0
        threading.Thread(target=self.serve_forever, daemon=True).start()


def launch(playwright):
    only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=find_chromium(playwright), args=[*QUIET, only_loopback]
    )


class SiteNotebook(Notebook):
    def __init__(self, page, host, name, wait=True):
        self.page, self.errors = page, []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.goto(f"{host.address}/notebooks/index.html?path={name}", wait_until="commit")
        if wait:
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
