"""The device check: can this browser draw a board, and send clicks and keys to Python?"""

from gamekit.live.stage import Stage
from gamekit.picture import Circle, Line, Picture, Shape, Text, palette, place

TASKS = ["Python can draw here", "Click or tap this board", "Press an arrow key"]


class DeviceCheck(Stage):
    title = "Device check"

    def __init__(self) -> None:
        super().__init__()
        self.clicked = self.typed = False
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
        return "All set: drawing, clicks and keys work.\nPress Esc to leave the board."

    def picture(self) -> Picture:
        drawn = bool(self.link.driver)  # true only once a browser has answered
        shapes: list[Shape] = []
        for i, (task, done) in enumerate(zip(TASKS, [drawn, self.clicked, self.typed])):
            shapes += place(badge(i + 1, done), (38, 36 + 50 * i), 18)
            shapes.append(Text(70, 36 + 50 * i, task, palette.INK, 17, "left"))
        return Picture(320, 172, shapes)


def badge(number: int, done: bool) -> list[Shape]:
    if done:
        tick = Line([(-0.45, 0), (-0.1, 0.35), (0.45, -0.35)], palette.WHITE, 0.2)
        return [Circle(0, 0, 1, palette.GREEN), tick]
    return [Circle(0, 0, 1, palette.GREY), Text(0, 0, str(number), palette.INK, 1)]


def device_check() -> DeviceCheck:
    """A board that confirms drawing, clicks or taps, and keys."""
    return DeviceCheck()
