from gamekit import zhajinhua


def player(seat):
    """A card player: it takes what one seat can see, and returns a move."""
    if seat.hand is None:
        return "look"
    chance = zhajinhua.odds(seat.hand).chance
    return "call" if chance > 0.5 else "fold"
