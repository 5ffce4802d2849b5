"""The device check: does this browser draw boards, pictures and plots, and send clicks and keys?"""

import io
from collections.abc import Callable

import numpy as np
from PIL import Image

from gamekit.live.stage import Stage
from gamekit.picture import Circle, Picture, Shape, Text, markup, palette
from gamekit.running.failures import headline

TASKS = ["Python can draw here", "Click or tap this board", "Press an arrow key"]
PROTECTIONS = "Your work is protected"
WIDTH, HEIGHT = 130, 90  # of a sample


def sample_picture() -> bytes:
    caption = Text(65, 74, "A picture", palette.INK, 15)
    return Picture(WIDTH, HEIGHT, [Circle(65, 34, 24, palette.BLUE), caption]).png()


def sample_plot() -> bytes:
    import matplotlib.pyplot as plt  # slow, and every lesson imports this file

    figure, axis = plt.subplots(figsize=(WIDTH / 75, HEIGHT / 75), layout="constrained")
    try:
        axis.bar(["A", "plot"], [1, 2], color=palette.BLUE)
        figure.savefig(file := io.BytesIO(), format="png", dpi=150)
    finally:
        plt.close(figure)
    return file.getvalue()


SAMPLES = {"Still pictures (Pillow)": sample_picture, "Plots (matplotlib)": sample_plot}


def try_out(name: str, draw: Callable[[], bytes]) -> tuple[bool, str]:
    """Did the sample come out, with its blue in it? And the sample or the error, as HTML."""
    try:
        png = draw()
        pixels = np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"))
        if not (pixels == palette.rgba(palette.BLUE)).all(axis=-1).any():
            raise ValueError("The sample came out blank.")
    except Exception as error:
        return False, markup.box(palette.RED, markup.words(headline(error), f"{name}:"))
    return True, markup.png_tag(png, WIDTH, name)


class DeviceCheck(Stage):
    title = "Device check"

    def __init__(self) -> None:
        super().__init__()
        self.clicked = self.typed = False
        self.drew, shown = zip(*(try_out(name, draw) for name, draw in SAMPLES.items()))
        self.link.show_html("samples", " ".join(shown))
        self.lay_out(help="No keyboard? Every game can be played by touch alone.")

    def on_press(self, x: float, y: float) -> None:
        self.clicked = True

    def on_key(self, key: str) -> None:
        self.typed = True

    def status(self) -> str:
        if not self.clicked:
            return "Drawing works.\nNow click or tap the board."
        if not self.typed:
            return "Clicks and taps work.\nNow press an arrow key."
        if not self.is_protected:
            return (
                "Boards work, but the kit's protections are not in force: a game's keys can delete "
                "cells, and a reload can lose work.\nInstall the kit where Jupyter itself is "
                "installed, and start Jupyter again."
            )
        if not all(self.drew):
            return "Boards work, but what has a red cross does not.\nShow this to your teacher."
        return "All set: drawing, clicks and keys work.\nPress Esc to leave the board."

    def picture(self) -> Picture:
        drawn = bool(self.link.driver)  # true only once a browser has answered
        done = [drawn, self.clicked, self.typed, *self.drew, self.is_protected]
        shapes: list[Shape] = []
        for i, task in enumerate([*TASKS, *SAMPLES, PROTECTIONS]):
            is_known = task in SAMPLES or (task == PROTECTIONS and drawn)
            color, sign = (palette.RED, "✗") if is_known else (palette.SLATE, str(i + 1))
            color, sign = (palette.GREEN, "✓") if done[i] else (color, sign)
            y = 36 + 50 * i
            shapes += [Circle(38, y, 18, color), Text(38, y, sign, palette.WHITE, 20)]
            shapes.append(Text(70, y, task, palette.INK, 17, "left"))
        return Picture(320, 322, shapes)


def device_check() -> DeviceCheck:
    """A board that confirms drawing, clicks or taps, keys, still pictures and plots."""
    return DeviceCheck()
