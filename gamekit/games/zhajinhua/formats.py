"""Read a table back from `str(state)`. Its moves are replayed, so they must be legal."""

from collections.abc import Callable
from typing import Any

from gamekit.game import FormatError, pick_seed
from gamekit.games.zhajinhua.cards import DEALER, Rules, different, read_cards
from gamekit.games.zhajinhua.rules import Move, Table, deal
from gamekit.text.files import lines_of
from gamekit.validation import between


def read_chips(text: str) -> tuple[int, ...]:
    chips = tuple(between(0, 10**10).check("chips", int(n)) for n in text.replace(",", " ").split())
    between(2, 6).check("The number of seats", len(chips))
    return chips


def read_moves(text: str) -> list[Move]:
    moves = [words for move in text.split(",") if (words := move.split())]
    return [(words[0], " ".join(words[1:]).upper()) if words[1:] else words[0] for words in moves]


READERS: dict[str, Callable[[str], Any]] = {
    "a23": str,
    "special": lambda text: {"true": True, "false": False}.get(text, text),
    "ante": int,
    "raises": int,
    "rounds": int,
    "seed": lambda text: pick_seed(int(text)),
    "hand": lambda text: between(0, 10**9).check("hand", int(text)),
    "chips": read_chips,
    "deck": lambda text: tuple(different(read_cards(text))),
    "moves": read_moves,
}


def parse(text: str) -> Table:
    """The table that `text` describes, in `name: value` lines."""
    values: dict[str, Any] = {}
    where: dict[str, int] = {}
    for number, line in enumerate(lines_of(text), 1):
        name, _, value = (part.strip() for part in line.lower().partition(":"))
        if line.strip() and (name not in READERS or name in values):
            raise FormatError(
                f"Each line is `name: value`, one each of {', '.join(READERS)}.", number
            )
        try:
            if name:
                values[name], where[name] = READERS[name](value), number
        except ValueError as error:
            raise FormatError(f"Cannot read the {name}: {error}", number) from None
    if missing := [name for name in READERS if name not in values]:
        raise FormatError(f"The line `{missing[0]}: …` is missing. Was the text cut short?")
    table = None
    try:
        rules = Rules(*(values[name] for name in Rules.__match_args__))
        table = deal(rules, values["hand"], values["chips"], values["deck"], values["seed"], DEALER)
        for move in values["moves"]:
            table = table.after(move)
    except ValueError as error:
        raise FormatError(str(error), where["moves"] if table else 0) from None
    return table
