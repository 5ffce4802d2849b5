"""The story of a hand. Cards are named from a `Seat` alone, so it cannot leak one."""

from collections.abc import Iterable
from itertools import accumulate, groupby
from typing import NamedTuple

from gamekit.zhajinhua.rules import Move, Public, Seat, Table, deal
from gamekit.zhajinhua.view import reasons


class Step(NamedTuple):
    before: Public
    move: Move
    after: Public


def steps_of(table: Table) -> list[Step]:
    """The hand so far, played again from the deal."""
    moves = [move for _, move in table.log]
    dealt = deal(table.rules, table.number, table.before, table.deck, table.seed, table.dealer)
    tables = list(accumulate(moves, Table.after, initial=dealt))
    return list(map(Step, tables, moves, tables[1:]))


def call_cost(table: Public) -> int:
    """What the side to move really pays for a call: the price, or all that it has."""
    return min(table.price, table.chips_of(table.turn))


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


class Story:
    """What happened at `table`, told to whoever sees `seat`. Its side, if any, is "you"."""

    def __init__(self, table: Table, seat: Seat) -> None:
        self.seat, self.steps = seat, steps_of(table)
        self.hands = {side: hand for side, hand in zip(seat.sides, seat.hands) if hand}

    def who(self, *sides: str) -> str:
        *first, last = ["you" if side == self.seat.side else side for side in sides]
        return f"{', '.join(first)} and {last}" if first else last

    def chapters(self) -> list[tuple[str, str]]:
        """Headings and their text: the deal, each round, and the end."""
        found = [(f"Hand {self.seat.number + 1}", self.opening())]
        for number, steps in groupby(self.steps, lambda step: step.before.round):
            found.append((f"Round {number}", " ".join(map(self.tell, steps))))
        if self.seat.over:
            found.append(("End", f"{self.ending()} {self.ruined()}".strip()))
        return found

    def opening(self) -> str:
        ante = f"The ante was {self.seat.rules.ante} each."
        if absent := self.short_of_ante(self.seat.before):
            return f"{ante} {sentence(f'{self.who(*absent)} could not pay it, and sat out')}"
        return ante

    def tell(self, step: Step) -> str:
        before, who = step.before, self.who(step.before.turn)
        match step.move:
            case "look" | "fold":
                return sentence(f"{who} {step.move}ed")
            case "call":
                return sentence(f"{who} called {call_cost(before)}")
            case "raise":
                return sentence(f"{who} raised, paying {2 * before.price}")
        return self.comparison(step)

    def comparison(self, step: Step) -> str:
        challenger, rival = step.before.turn, step.move[1]
        won = challenger in step.after.playing
        result = "won" if won else "lost"
        words = f"{self.who(challenger)} compared with {self.who(rival)} and {result}"
        if challenger not in self.hands or rival not in self.hands:
            return sentence(words)
        winner, loser = (challenger, rival) if won else (rival, challenger)
        meeting = self.hands[winner], self.hands[loser], self.seat.rules
        words += f": {reasons.versus(*meeting, self.seat.dealer)}"
        if self.seat.dealer.compare(*meeting) == 0:
            words += ", and whoever asks loses a tie"
        return sentence(words)

    def ending(self) -> str:
        """Why the hand is over, and who has the pot."""
        seat, last = self.seat, self.steps[-1]
        winners = self.who(*seat.winners)
        if not seat.shown:
            return sentence(f"with nobody else left in, {winners} took the pot")
        if last.move == "call" and call_cost(last.before) < last.before.price:
            cause = f"{self.who(last.before.turn)} could not pay the full {last.before.price}"
        else:
            cause = f"round {seat.rules.rounds} was the last"
        winner = seat.winners[0]
        others = [self.hands[side] for side in seat.shown if side != winner]
        why = reasons.showdown(self.hands[winner], others, seat.rules, seat.dealer)
        verb = "took" if seat.winner else "shared"
        parts = [f"{cause}, so the cards were shown", f"{winners} {verb} the pot: {why}"]
        return " ".join(map(sentence, parts))

    def ruined(self) -> str:
        """Who has run out of chips in this hand."""
        absent = self.short_of_ante(self.seat.before)
        sides = [side for side in self.short_of_ante(self.seat.chips) if side not in absent]
        return sentence(f"{self.who(*sides)} ran out of chips for the ante") if sides else ""

    def short_of_ante(self, chips: Iterable[int]) -> list[str]:
        return [side for side, n in zip(self.seat.sides, chips) if n < self.seat.rules.ante]

    def news(self) -> str:
        """What the viewer most needs to hear: why they are out, or why the hand is over."""
        seat = self.seat
        for step in self.steps:
            put_out = seat.side in step.before.playing and seat.side not in step.after.playing
            if put_out and isinstance(step.move, tuple):
                wait = "" if seat.over else " You are out, and will see both hands at the end."
                return self.tell(step) + wait
        if seat.shown:
            return self.ending()
        return self.tell(self.steps[-1]) if self.steps else ""
