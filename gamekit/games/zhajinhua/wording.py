"""The words that a table needs: why a move is refused, and the text that saves it."""

from typing import Any

from gamekit.games.zhajinhua.cards import names


def refusal(table: Any, move: Any) -> str:
    if table.over:
        return "This hand is over. Deal the next with next_hand()."
    if move == "look":
        return f"{table.turn} has looked already."
    if move == "raise":
        return "You cannot raise now: the cap on raises is reached, or you have too few chips."
    if move == ("compare", table.turn):
        return f"{table.turn} cannot compare with {table.turn}. Choose a rival."
    if move in [("compare", side) for side in table.sides]:
        if table.round == 1:
            return "Nobody may compare in the first round."
        if move[1] not in table.playing:
            return f"{move[1]} is out of this hand. Choose a rival who is still in."
        return f"A comparison costs {table.price}, which is more than {table.turn} has."
    return f"{move!r:.40} is not one of {table.turn}'s moves, which are {table.moves()}."


def summary(table: Any) -> str:
    stage = f"won by {' and '.join(table.winners)}" if table.over else f"{table.turn} to move"
    return f"<Zha Jin Hua: pot {table.pot}, chips {table.chips}, {stage}>"


def as_text(table: Any) -> str:
    """The text to save, which `parse` reads back. It shows the hidden cards too."""
    moves = (" ".join(move) if isinstance(move, tuple) else move for _, move in table.log)
    lines = vars(table.rules) | {"seed": table.seed, "hand": table.number}
    lines["chips"] = " ".join(map(str, table.before))
    lines["deck"] = names(table.deck)
    lines["moves"] = ", ".join(moves)
    return "\n".join(f"{name}: {value}".strip() for name, value in lines.items())
