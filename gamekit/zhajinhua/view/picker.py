"""Pick three cards, and see their exact odds."""

from functools import cache

from gamekit.game import Cell
from gamekit.live import CellStage
from gamekit.picture import Picture, Rect, Shape, Squares, Text, place
from gamekit.picture.palette import GREY, INK, WHITE, YELLOW
from gamekit.slips import checked
from gamekit.zhajinhua import faces
from gamekit.zhajinhua.cards import HOUSE, Cards, Rules, hand, kind
from gamekit.zhajinhua.chances import odds

CELLS = Squares((4, 13), 41, margin=6)  # a row for each suit, a column for each rank
HEIGHT = 320


@cache
def whole_deck() -> list[Shape]:
    shapes: list[Shape] = [Rect(0, 0, CELLS.width + 1, HEIGHT + 1, faces.FELT)]
    for card in range(52):
        shapes += place(faces.face(card, small=True), CELLS.center((card % 4, card // 4)), 27)
    return shapes


class Picker(CellStage):
    title = "Hand picker"

    def __init__(self, cards: Cards, rules: Rules) -> None:
        super().__init__()
        self.cells, self.rules, self.chosen = CELLS, rules, list(hand(cards))
        self.lay_out(help="Tap a card to take it, or to put it back. Or use the arrows and Enter.")

    def on_choose(self, cell: Cell) -> None:
        card = 4 * cell[1] + cell[0]
        if card in self.chosen:
            self.chosen.remove(card)
        else:
            self.chosen = [*self.chosen, card][-3:]

    def picture(self) -> Picture:
        shapes = faces.row([*self.chosen, None, None, None][:3], (145, 248), 80)
        for card in self.chosen:
            at = CELLS.center((card % 4, card // 4))
            shapes += place(
                [Rect(-0.72, -0.76, 1.44, 1.52, YELLOW, 0.15), *faces.face(card, True)], at, 27
            )
        if len(self.chosen) == 3:
            chance = odds(self.chosen, self.rules).chance
            shapes += [
                Text(410, 222, str(kind(self.chosen, self.rules)), WHITE, 20),
                Rect(300, 245, 220, 28, GREY),
                Rect(300, 245, 220 * chance, 28, YELLOW),
                Text(410, 259, f"wins {chance:.1%}", INK, 15),
            ]
        return Picture(CELLS.width, HEIGHT, shapes, whole_deck()).plus(self.cursor_shapes())

    def status(self) -> str:
        if len(self.chosen) < 3:
            return f"Pick {3 - len(self.chosen)} more."
        counts = "It beats {:,}, ties with {:,} and loses to {:,}.".format(
            *odds(self.chosen, self.rules)
        )
        return f"Of 18,424 rival hands:\n{counts}"


@checked
def pick(cards: Cards = "Qs 7h 4d", rules: Rules = HOUSE) -> Picker:
    """A widget to choose a hand and see its exact odds."""
    return Picker(cards, rules)
