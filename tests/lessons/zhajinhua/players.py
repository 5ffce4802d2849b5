"""An honest player for each level, written with the lesson's tools."""

from gamekit import zhajinhua

chance, call_gain = zhajinhua.exercises.chance.answer, zhajinhua.exercises.call_gain.answer
STRONG = [
    "Ah Qd 5c", "As Kd 9c", "3s 3d 8c", "6s 6d Jc", "9s 9d 4c", "Qs Qd 7c", "8s 7d 6c", "Kh 9h 4h",
]  # fmt: skip


def raiser(seat):
    if seat.hand is None:
        return "look"
    share = zhajinhua.odds(seat.hand).chance
    if share > 0.75 and "raise" in seat.moves():
        return "raise"
    return "call" if share > 0.5 else "fold"


def believer(seat):
    rival_raised = seat.stake > 1 and (seat.side, "raise") not in seat.log
    if seat.hand and rival_raised:
        return "call" if call_gain(chance(seat.hand, STRONG), seat.pot, seat.price) > 0 else "fold"
    return raiser(seat)


def bluffer(seat):
    """Against a rival who looks, it stays blind for a round, and then raises with anything."""
    rival_looked = any(side != seat.side for side in seat.looked)
    if rival_looked and seat.stake == 1:
        if seat.round > 1:
            return "raise"
        if seat.hand is None:
            return "call"
    return believer(seat)


LEVELS = [raiser, believer, bluffer]
