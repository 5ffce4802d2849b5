"""A hand in words. Cards are named from a `Seat` alone, so no hidden card can leak."""

from dataclasses import replace
from itertools import accumulate, groupby
from typing import NamedTuple

from gamekit.games.zhajinhua.cards import RANKS, DealtHand, rank
from gamekit.games.zhajinhua.hands import Kind, pair_key
from gamekit.games.zhajinhua.players import has_repeats, winning_chance
from gamekit.games.zhajinhua.rules import Move, Public, Seat, Table, can_ante, deal


class Step(NamedTuple):
    before: Public
    move: Move
    after: Public


def call_cost(table: Public) -> int:
    """What the side to move really pays for a call: the price, or all that it has."""
    return min(table.price, table.chips_of(table.turn))


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


class Story:
    """What happened at `table`, told to whoever sees `seat`. Its side, if any, is "you"."""

    def __init__(self, table: Table, seat: Seat) -> None:
        moves = [move for _, move in table.log]
        first = deal(table.rules, table.number, table.before, table.deck, table.seed)
        first = replace(first, dealt=table.dealt)  # as they were judged the first time
        tables = list(accumulate(moves, Table.after, initial=first))  # the hand, played again
        self.seat, self.steps = seat, list(map(Step, tables, moves, tables[1:]))
        self.hands = {side: hand for side, hand in zip(seat.sides, seat.hands) if hand}
        self.dealt_in = can_ante(seat.before, seat.rules)

    def who(self, *sides: str) -> str:
        *first, last = ["you" if side == self.seat.side else side for side in sides]
        return f"{', '.join(first)} and {last}" if first else last

    def chapters(self) -> list[tuple[str, str]]:
        """Headings and their text: the deal, each round, and the end."""
        found = [(f"Hand {self.seat.number + 1}", self.opening())]
        for number, steps in groupby(self.steps, lambda step: step.before.round):
            found.append((f"Round {number}", " ".join(map(self.tell, steps))))
        if self.seat.over:
            found.append(("End", f"{self.ending()} {self.out_of_chips()}".strip()))
        return found

    def opening(self) -> str:
        ante = f"The ante was {self.seat.rules.ante} each."
        if absent := [side for side in self.seat.sides if side not in self.dealt_in]:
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
        hands = self.hands[winner], self.hands[loser]
        words += f": {versus(*hands)}"
        if hands[0].strength == hands[1].strength:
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
        why = showdown(self.hands[winner], others)
        verb = "took" if seat.winner else "shared"
        parts = [f"{cause}, so the cards were shown", f"{winners} {verb} the pot: {why}"]
        return " ".join(map(sentence, parts))

    def out_of_chips(self) -> str:
        """Who has run out of chips in this hand."""
        left = can_ante(self.seat.chips, self.seat.rules)
        sides = [side for side in self.dealt_in if side not in left]
        return sentence(f"{self.who(*sides)} ran out of chips for the ante") if sides else ""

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


# --- Why one hand beats another ---


def rank_name(number: int) -> str:
    return {11: "jack", 12: "queen", 13: "king", 14: "ace"}.get(number, str(number))


def describe(hand: DealtHand) -> str:
    """Such as "a pair of 10s", or "a flush (K-9-4)"."""
    kind, (_, middle, top) = hand.strength[0], sorted(map(rank, hand))
    ranks = "-".join(RANKS[rank(card) - 2] for card in hand)
    match kind:
        case Kind.TRIPS:
            return f"three {rank_name(top)}s"
        case Kind.PAIR:
            return f"a pair of {rank_name(middle)}s"
        case Kind.SPECIAL:
            return "the special 2-3-5"
        case Kind.HIGH_CARD:
            return f"{rank_name(top)} high ({ranks})"
    return f"a {kind} ({ranks})"


def versus(winner: DealtHand, loser: DealtHand) -> str:
    """Such as "a pair of 10s beats a pair of 8s". The hands may tie."""
    first, second = describe(winner), describe(loser)
    explanation = ""
    if winner.is_built and winner.strength[0] == loser.strength[0] == Kind.PAIR:
        explanation = f", as pair_key gave {winner.strength[1:]} and {loser.strength[1:]}"
    if winner.strength == loser.strength:
        return f"{first} ties with {second}{explanation}"
    if first == second:  # the same pair
        high, low = (rank_name(pair_key([*map(rank, one)])[1]) for one in (winner, loser))
        return f"both have {first}, and the odd {high} beats the odd {low}{explanation}"
    return f"{first} beats {second}{explanation}"


def showdown(winner: DealtHand, others: list[DealtHand]) -> str:
    """Why the winning hand beats, or ties with, the best of the `others`."""
    kinds = {hand.strength[0] for hand in [winner, *others]}
    upset = ""
    if {Kind.SPECIAL, Kind.TRIPS} <= kinds and len(others) > 1:
        upset = "the special 2-3-5 knocks out trips"
        others = [hand for hand in others if hand.strength[0] != Kind.TRIPS]
        if not others:
            return upset
        upset += ", and then "
    second = max(others, key=lambda hand: hand.strength)
    return upset + versus(winner, second)


# --- Advice for the side to move ---


def advice(seat: Seat) -> str:
    """The chance of winning, beside the chance that would make a call worth its cost."""
    if has_repeats(seat):
        return "You hold the same card twice, so there are no odds to give."
    cost, count = call_cost(seat), len(seat.playing) - 1
    rivals = "a random hand" if count == 1 else f"{count} random hands"
    odds = f"Against {rivals} you win {winning_chance(seat):.0%}."
    if cost == 0:
        return f"{odds} A call is free, so folding cannot be better."
    return f"{odds} A last call of {cost} pays if you win over {cost / (seat.pot + cost):.0%}."


def shortage(table: Public) -> str:
    """What a call does, if the side to move cannot pay for it."""
    cost = call_cost(table)
    if cost == table.price:
        return ""
    if cost == 0:
        return "You have no chips left, so a call is free. It ends the hand with a showdown."
    return f"The price is {table.price} and you have {cost}. A call pays that and ends the hand."
