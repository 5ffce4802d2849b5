"""A stage that plays something recorded, with stepping and scrubbing both ways."""

from collections.abc import Callable, Sequence
from typing import Any

from gamekit.live import controls
from gamekit.live.stage import ARROWS, Stage
from gamekit.picture import Picture, picture_of

SPEEDS = [1, 2, 5, 10, 20, 60, 200, 600, 2000, 6000, 20000]  # steps a second


class Timeline(Stage):
    """A subclass shows the moment `self.step`. It opens on the first, to give nothing away."""

    shortest_frame = 0.05  # seconds

    def time_controls(self, last: int, speed: float) -> list[list[Any]]:
        """Rows of controls for the steps from 0 to `last`, played at about `speed`."""
        self.last, self.link.skips = last, True
        self.slider = controls.IntSlider(0, 0, last, description="Step")
        self.speed = controls.SelectionSlider(
            options=[(f"{speed}/s", speed) for speed in SPEEDS],
            value=next((one for one in SPEEDS if one >= speed), SPEEDS[-1]),
            description="Speed",
        )
        play = self.add_run_button(" ")
        back = self.button("‹ Back", lambda: self.jump(-1), repeats=True)
        forward = self.button("Step ›", lambda: self.jump(1), repeats=True)
        sliders = [self.watch(self.slider), self.watch(self.speed, self.change_speed)]
        return [[play, back, forward], sliders]

    @property
    def step(self) -> int:
        return int(self.slider.value)

    def run_label(self) -> str:
        return "Play"

    def resume(self) -> None:
        if self.step == self.last:
            self.slider.value = 0
        self.start(self.period())

    def period(self) -> float:
        return float(max(1 / self.speed.value, self.shortest_frame))

    def change_speed(self) -> None:
        if self.running:
            self.start(self.period())

    def jump(self, steps: int) -> None:
        self.pause()
        self.slider.value += steps  # the slider keeps itself within bounds

    def on_press(self, x: float, y: float) -> None:
        self.toggle()

    def on_key(self, key: str) -> None:
        if key in ARROWS:
            self.jump({"left": -1, "right": 1, "down": -10, "up": 10}[ARROWS[key]])

    def on_tick(self) -> None:
        seconds = self.link.periods * self.period()  # a slow browser skips frames to stay on time
        self.slider.value += max(1, round(self.speed.value * seconds))
        if self.step == self.last:
            self.pause()


class Replay(Timeline):
    """The `states` of a game, one after another. `words(state)` goes under the move's number."""

    title = "Replay"

    def __init__(self, states: Sequence[Any], words: Callable[[Any], str]) -> None:
        super().__init__()
        self.states, self.words = states, words
        rows = self.time_controls(len(states) - 1, speed=max(2, len(states) / 40))
        self.slider.value = self.last
        self.lay_out(*rows, help="On the board, Space plays and ← → step.")

    @property
    def state(self) -> Any:
        return self.states[self.step]

    def picture(self) -> Picture:
        return picture_of(self.state)

    def status(self) -> str:
        return f"Move {self.step} of {self.last}\n{self.words(self.state)}"
