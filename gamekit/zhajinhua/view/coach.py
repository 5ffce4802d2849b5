"""Advice for the side to move."""

from gamekit.zhajinhua.players import has_repeats, winning_chance
from gamekit.zhajinhua.rules import Public, Seat
from gamekit.zhajinhua.view.story import call_cost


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
