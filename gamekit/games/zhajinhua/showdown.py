"""A table with no chips: look at your cards, guess whether they are the best, and find out."""

from dataclasses import replace

from gamekit.games.zhajinhua import draw, faces, story
from gamekit.games.zhajinhua.rules import Table
from gamekit.live.stage import Stage
from gamekit.picture import Picture, Shape, Text
from gamekit.picture.palette import WHITE, YELLOW

YOU = "P1"


class Showdown(Stage):
    title = "Zha Jin Hua"

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.state = replace(table, before=(table.rules.ante,) * len(table.sides))  # all play
        self.winners: list[str] = []  # none until the cards are shown
        self.guesses: list[bool] = []  # was each one right?
        self.yes = self.button("Yes", lambda: self.guess(True), "y")
        self.no = self.button("No", lambda: self.guess(False), "n")
        self.deal = self.button("Next hand", self.next_hand, " ")
        self.lay_out(
            [self.yes, self.no, self.deal],
            help="A hand that ties for first place counts as the best. Keys: Y, N and Space.",
        )

    def guess(self, is_best: bool) -> None:
        if not self.winners:
            table = self.state
            best = table.dealer.best(list(table.hands.values()), table.rules)
            self.winners = [table.sides[i] for i in best]
            self.guesses.append(is_best == (YOU in self.winners))

    def next_hand(self) -> None:
        if self.winners:
            ended = replace(self.state, chips=self.state.before, winners=tuple(self.winners))
            self.state, self.winners = ended.next_hand(), []

    def update_controls(self) -> None:
        super().update_controls()
        self.yes.disabled = self.no.disabled = bool(self.winners)
        self.deal.disabled = not self.winners

    def picture(self) -> Picture:
        table, seat = self.state, self.state.seen_by(YOU)
        shapes: list[Shape] = [Text(*draw.POT, self.headline(), YELLOW, 20)]
        for side, (x, y) in draw.places(seat).items():
            hand, width = table.hands[side], draw.card_width(seat, side)
            shapes += faces.row(hand if self.winners or side == YOU else [None] * 3, (x, y), width)
            below = y + 0.7 * width + 16
            shapes.append(Text(x, below, "You" if side == YOU else side, WHITE, 14))
            if self.winners:
                kind = str(table.dealer.kind(hand, table.rules))
                shapes.append(Text(x, below + 19, kind, draw.PALE, 13))
        height = draw.HEIGHT + draw.STRIP
        return Picture(draw.WIDTH, height, shapes, draw.backdrop(table.rules), "A card table")

    def headline(self) -> str:
        if not self.winners:
            return "Is your hand the best?"
        names = " and ".join("you" if side == YOU else side for side in self.winners)
        return story.sentence(f"{names} {'won' if len(self.winners) == 1 else 'tied'}")

    def status(self) -> str:
        if not self.winners:
            return f"{self.headline()}\nPress Yes or No, and everyone shows their cards."
        table, hands = self.state, self.state.hands
        why = story.showdown(
            hands.pop(self.winners[0]), [*hands.values()], table.rules, table.dealer
        )
        score = f"Right guesses: {sum(self.guesses)} of {len(self.guesses)}."
        return f"{self.headline()}\n{story.sentence(why)}\n{score}"
