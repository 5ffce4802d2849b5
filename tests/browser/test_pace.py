"""The picture keeps up with the words and the clock, however slowly the browser paints."""

import pytest

from gamekit.picture import palette

# Noise goes to the browser as an image, which it paints only after decoding it.
NOISY = """
import numpy as np
from gamekit.live.timeline import Timeline
from gamekit.picture import Grid, Picture, Rect

class Noisy(Timeline):
    def __init__(self):
        super().__init__()
        self.lay_out(*self.time_controls(40, speed=20), help="")
    def picture(self):
        noise = np.random.randint(0, 256, (50, 50, 4), np.uint8)
        step = Rect(0, 0, 100, 100, f"#{self.step:02x}0000")
        return Picture(100, 100, [step, Grid(0, 0, 1, noise)])
    def status(self):
        return f"Step {self.step}."
Noisy()
"""
# Images take a fifth of a second. Note each status, with the step that is painted at the time.
SLOW_IMAGES = """(stage) => {
    const [canvas, status] = ["canvas", ".gamekit-status"].map((part) => stage.querySelector(part));
    const Quick = window.Image;
    window.restore = () => { window.Image = Quick; };
    window.Image = function () {
        const image = new Quick(), load = (address) => image.setAttribute("src", address);
        return Object.defineProperty(image, "src", {set: (url) => setTimeout(load, 200, url)});
    };
    const painted = () => canvas.getContext("2d").getImageData(90, 90, 1, 1).data[0];
    const note = () => seen.push([Number(status.textContent.match(/\\d+/)), painted()]);
    window.seen = [];
    new MutationObserver(() => requestAnimationFrame(note)).observe(status, {childList: true});
}"""


def test_a_slow_browser_skips_frames_and_its_counts_match_its_picture(run):
    board = run(NOISY).board()
    board.stage.evaluate(SLOW_IMAGES)
    board.button("Play").click()
    board.page.wait_for_function("seen.length > 1 && seen.at(-1)[0] === 40")
    said, painted = zip(*board.page.evaluate("restore() || seen"))
    assert said == painted
    assert len(said) < 20  # of the 41 that a quick browser shows


@pytest.mark.parametrize(("density", "width"), [(1, 100), (2, 200)])
def test_a_grid_has_no_seams_and_is_as_sharp_as_the_screen(run, density, width):
    cell = NOISY.replace("Noisy()", "board = Noisy()") + (
        f"blue = np.full((30, 30, 4), {palette.rgba(palette.BLUE)}, np.uint8)\n"
        "board.picture = lambda: Picture(100, 100, [Grid(0, 0, 3.37, blue)])\nboard"
    )
    board = run(cell, **({"device": {"device_scale_factor": 2}} if density == 2 else {})).board()
    board.wait_until(lambda: board.canvas.evaluate("canvas => canvas.width") == width)
    board.shows(palette.BLUE, (0.5, 0.5))
    column = "c => [...c.getContext('2d').getImageData(50, 0, 1, c.height).data]"
    assert board.canvas.evaluate(column) == list(palette.rgba(palette.BLUE)) * width
