"""The final as a live board, wide and low for a projector. Students are only numbers here."""

from collections.abc import Sequence
from typing import Any

from gamekit.live import controls
from gamekit.live.timeline import Timeline
from gamekit.picture import Picture, Rect, Shape, Text, picture_of, place
from gamekit.picture.palette import BLUE, GREY, INK, WHITE, YELLOW
from gamekit.teach.contest import Contest
from gamekit.teacher.catalog import find_contest
from gamekit.teacher.tournament.records import Entry, Match, Record, RoundRobin, frames_of

WIDTH, GAP, LINE = 1120, 12, 36  # pixels. A narrower page shrinks the picture
TABLE, BOARD = (650, 360), 420  # the room for a cross table, and for the board beside it
HEADING = 54  # pixels
HEADS = 3  # columns of a cross table that are no match: the place, the student and the mean


def ordinal(place: object) -> object:
    """1st for 1, so that a place is not taken for a student's number. There are 16 at most."""
    endings: dict[object, str] = {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{endings.get(place, 'th')}" if isinstance(place, int) else place


class Final(Timeline):
    """Plays one of several recorded games. A subclass lists the games, and draws the scene."""

    title = "Final"
    contest: Contest

    def games(self) -> list[Sequence[Record]]:
        """For each game that can be chosen, a record for each board."""
        raise NotImplementedError

    def scene(self) -> Picture:
        raise NotImplementedError

    def picture(self) -> Picture:
        """The scene, under the name of the winner."""
        scene = self.scene()
        heading: list[Shape] = [
            Rect(0, 0, scene.width, HEADING, INK),
            Text(scene.width / 2, HEADING / 2, self.headline, WHITE, 30),
        ]
        shapes, backdrop = (place(layer, (0, HEADING)) for layer in (scene.shapes, scene.backdrop))
        height = scene.height + HEADING
        return Picture(scene.width, height, shapes, [*backdrop, *heading], self.headline)

    def set_up(self, game: int, headline: str, menus: list[Any], help: str) -> None:
        self.headline = headline
        full_screen = self.button("Full screen", lambda: None).add_class("gamekit-full-screen")
        self.game = controls.Dropdown(options=range(1, game + 1), value=game, description="Game")
        self.game.add_class("gamekit-short")
        self.cue()
        buttons, sliders = self.time_controls(self.last, speed=max(2, self.last / 30))
        self.add_class("gamekit-wide")
        menus = [self.watch(menu, self.rewind) for menu in [*menus, self.game]]
        self.lay_out([*buttons, *menus, full_screen], sliders, help=help, first=self.rewind)

    def cue(self) -> None:
        chosen, games = self.game.value, self.games()
        if len(self.game.options) != len(games):
            self.game.options = range(1, len(games) + 1)
            self.game.value = min(chosen, len(games))
        self.boards = [frames_of(self.contest, record) for record in games[self.game.value - 1]]
        self.last = max(map(len, self.boards)) - 1

    def rewind(self) -> None:
        """Go to the start of the chosen game, so as not to give away its end."""
        self.pause()
        self.cue()
        self.slider.value, self.slider.max = 0, self.last


class SideBySide(Final):
    """Several entrants on the same start, in step. A game that has ended stays as it ended."""

    def __init__(
        self, contest: Contest, entries: dict[str, Entry], game: int, headline: str
    ) -> None:
        super().__init__()
        self.contest, self.entries = contest, entries
        self.set_up(game, headline, [], "On the board, Space plays and ← → step.")

    def games(self) -> list[Sequence[Record]]:
        return list(zip(*(entry.replays for entry in self.entries.values())))

    def scene(self) -> Picture:
        room = (WIDTH - GAP) / max(2.5, len(self.boards)) - GAP
        shapes: list[Shape] = []
        backdrop: list[Shape] = []
        for column, (label, frames) in enumerate(zip(self.entries, self.boards)):
            step = min(self.step, len(frames) - 1)
            board, left = picture_of(frames[step]), GAP + column * (room + GAP)
            scale = room / max(board.width, board.height)
            bottom = LINE + board.height * scale
            words = self.contest.caption(frames[step], step, step == len(frames) - 1)
            backdrop += place(board.backdrop, (left, LINE), scale)
            shapes += place(board.shapes, (left, LINE), scale)
            shapes.append(Text(left + room / 2, LINE / 2, label, INK, 22))
            size = min(16, 1.65 * room / (len(words) + 1))
            shapes.append(Text(left + room / 2, bottom + LINE / 2, words, INK, size))
        return Picture(left + room + GAP, bottom + LINE, shapes, backdrop, "; ".join(self.entries))

    def status(self) -> str:
        places = "This is one game. The winner was decided by all of them."
        return f"Step {self.step} of {self.last}\n{places}"


class CrossTable(Final):
    """The round robin's table, and beside it any of its games."""

    def __init__(
        self, final: RoundRobin, matches: Sequence[Match], match: Match, game: int, headline: str
    ) -> None:
        super().__init__()
        self.final, self.order, self.matches = final, final.standings(), matches
        self.contest = find_contest(final.game)
        self.across = TABLE[0] / (len(self.order) + HEADS)
        self.down = min(48, TABLE[1] / (len(self.order) + 1))
        self.add_class("gamekit-tall")
        pairs = [(f"{one.first} v {one.second}", i) for i, one in enumerate(matches)]
        chosen = matches.index(match)
        self.menu = controls.Dropdown(options=pairs, index=chosen, description="Match")
        self.menu.add_class("gamekit-short")
        help = "Click a score to see that match. Space plays and ← → step."
        self.set_up(game, headline, [self.menu], help)

    @property
    def match(self) -> Match:
        return self.matches[int(self.menu.value)]

    def games(self) -> list[Sequence[Record]]:
        return [[record] for record in self.match.replays]

    def cue(self) -> None:
        super().cue()
        self.table = self.draw_table()

    def box(self, row: int, column: int, color: str) -> Rect:
        left, top = GAP + column * self.across, GAP + row * self.down
        return Rect(left + 1, top + 1, self.across - 2, self.down - 2, color, 4)

    def draw_table(self) -> list[Shape]:
        table, shapes = self.final.table(), list[Shape]()
        rows: list[Sequence[object]] = [["Place", "Student", *table.header[2:]]]
        rows += [[ordinal(row[0]), one, *row[2:]] for one, row in zip(self.order, table.rows)]
        one, other = self.order.index(self.match.first), self.order.index(self.match.second)
        colors = {(i + 1, i + 2): GREY for i in range(len(self.order))}
        colors[one + 1, other + 2] = colors[other + 1, one + 2] = YELLOW
        for r, row in enumerate(rows):
            for c, cell in enumerate(row):
                is_head = r == 0 or c == 1
                box = self.box(r, c, BLUE if is_head else colors.get((r, c), WHITE))
                size = min(20, 1.5 * box.width / max(5, len(str(cell))))
                x, y = box.x + box.width / 2, box.y + box.height / 2
                shapes += [box, Text(x, y, str(cell), WHITE if is_head else INK, size)]
        top = 2 * GAP + len(rows) * self.down + 4
        for i, line in enumerate(self.final.legend()):
            shapes.append(Text(GAP, top + 22 * i, line, INK, 16, "left"))
        return shapes

    def sides(self) -> dict[str, int]:
        side = self.match.replays[self.game.value - 1]["side"]
        first, second = self.match.first, self.match.second
        return {one: first if one == side else second for one in self.contest.sides}

    def scene(self) -> Picture:
        board = picture_of(self.boards[0][self.step])
        scale, corner = BOARD / max(board.width, board.height), (WIDTH - GAP - BOARD, LINE)
        heading = ",  ".join(f"{side}: student {n}" for side, n in self.sides().items())
        shapes: list[Shape] = [Text(corner[0] + BOARD / 2, LINE / 2, heading, INK, 19)]
        shapes += place(board.shapes, corner, scale)
        backdrop = [*self.table, *place(board.backdrop, corner, scale)]
        bottom = max(one.y for one in self.table if isinstance(one, Text)) + GAP
        height = max(LINE + scale * board.height, bottom) + GAP
        return Picture(WIDTH, round(height), shapes, backdrop, "A cross table, and a game")

    def status(self) -> str:
        state, outcome = self.boards[0][self.step], ""
        if self.step == self.last and self.match.culprit:
            outcome = f"Student {self.match.culprit} forfeited here."
        elif state.over:
            outcome = f"Student {self.sides()[state.winner]} won." if state.winner else "A draw."
        return f"Move {self.step} of {self.last}\n{outcome}"

    def on_press(self, x: float, y: float) -> None:
        if x > GAP + TABLE[0]:
            return self.toggle()
        row, column = int((y - HEADING - GAP) // self.down) - 1, int((x - GAP) // self.across) - 2
        if 0 <= row < len(self.order) and 0 <= column < len(self.order) and row != column:
            match = self.final.match(self.order[row], self.order[column])
            if match in self.matches:
                self.menu.value = self.matches.index(match)
                self.rewind()
            else:
                self.extra_status = "Those two played no game."
