"""WebKitGTK, which has Safari's engine, on a virtual screen. Playwright cannot drive it."""

import contextlib
import os
import socket
import subprocess

from selenium import webdriver
from selenium.common import ElementClickInterceptedException, ElementNotInteractableException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.utils import free_port
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

PROGRAMS = ["WebKitWebDriver", "Xvfb"]
KEYS = {"ArrowRight": Keys.ARROW_RIGHT, "Enter": Keys.ENTER}
PANEL = "window.jupyterapp?.shell.currentWidget"


@contextlib.contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def launch():
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x900x24", "-nolisten", "tcp"]
    with running(*screen, stdout=subprocess.PIPE, text=True) as xvfb:
        env, port = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}, free_port()
        with running("WebKitWebDriver", "--host=127.0.0.1", f"--port={port}", env=env):
            WebDriverWait(port, 20).until(is_listening)
            connection = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}"))
            with webdriver.Remote(connection, options=webdriver.WebKitGTKOptions()) as browser:
                browser.set_window_size(1366, 800)
                yield browser


def wait_until(condition, seconds=30):
    not_yet = [ElementNotInteractableException, ElementClickInterceptedException]
    return WebDriverWait(None, seconds, 0.1, not_yet).until(lambda _: condition())


class Notebook:
    def __init__(self, browser, address):
        self.browser, self.script = browser, browser.execute_script
        browser.get(address)
        kernel = f"{PANEL}?.sessionContext?.session?.kernel"
        ready = f"{kernel}?.status === 'idle' && !document.querySelector('#jupyterlab-splash')"
        wait_until(lambda: self.script(f"return {ready}"), 120)

    def run(self, index, typed=""):
        """Click at the end of a cell, type, and press Shift+Enter. Return the cell."""
        selector = f".jp-Cell[data-windowed-list-index='{index}']"
        cell = wait_until(lambda: self.browser.find_element("css selector", selector))

        def has_the_cursor():  # a cell is not drawn until it has been in sight for a moment
            self.script(f"{PANEL}.content.scrollToItem({index}, 'start')")
            cell.find_element("css selector", ".cm-line:last-child").click()
            return cell.find_element("css selector", ".cm-focused")

        wait_until(has_the_cursor)
        keys = ActionChains(self.browser, 0).send_keys(Keys.END, typed)
        keys.key_down(Keys.SHIFT).send_keys(Keys.ENTER).key_up(Keys.SHIFT).perform()
        return cell

    def is_in_sight(self, element):
        script = """const box = arguments[0].getBoundingClientRect();
            const page = arguments[0].closest('.jp-WindowedPanel-outer').getBoundingClientRect();
            return page.top <= box.top && box.bottom <= page.bottom"""
        return self.script(script, element)


class LiveBoard:
    """The board in a cell, with what the games' scripts use of Chromium's `LiveBoard`."""

    def __init__(self, cell):
        self.browser = cell.parent
        self.canvas = wait_until(lambda: cell.find_element("css selector", "canvas"), 90)
        self.status = wait_until(lambda: cell.find_element("css selector", ".gamekit-status"))
        wait_until(lambda: self.status.text and self.pixel((0.5, 0.5))[3] == 255)

    def click(self, place):
        spot = """const [canvas, [x, y]] = arguments;
            canvas.scrollIntoView({block: 'center'});
            const box = canvas.getBoundingClientRect();
            return [box.x + x * box.width, box.y + y * box.height].map(Math.round)"""
        mouse = ActionChains(self.browser, 0)
        x, y = self.browser.execute_script(spot, self.canvas, place)
        mouse.w3c_actions.pointer_action.move_to_location(x, y).click()
        mouse.perform()

    def keys(self, *keys):
        ActionChains(self.browser, 0).send_keys(*(KEYS.get(key, key) for key in keys)).perform()

    def says(self, text):
        wait_until(lambda: text in self.status.text)

    def pixel(self, place):
        read = """const [c, [x, y]] = arguments;
            return [...c.getContext('2d').getImageData(x * c.width, y * c.height, 1, 1).data]"""
        return self.browser.execute_script(read, self.canvas, place)

    def shows(self, color, place):
        expected = bytes.fromhex(color[1:7])
        wait_until(lambda: max(abs(a - b) for a, b in zip(self.pixel(place), expected)) < 12)
