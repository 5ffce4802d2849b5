"""The ways to get a table: `new`, and `parse`, which reads `str(table)` back."""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any

from gamekit.game import FormatError, pick_seed
from gamekit.games.zhajinhua.cards import Cards, different, hand, read_cards
from gamekit.games.zhajinhua.hands import HOUSE, Rules, shuffled
from gamekit.games.zhajinhua.rules import SIDES, Move, Table, deal
from gamekit.text.files import lines_of
from gamekit.validation import Seed, between, checked

Chips = Annotated[int, between(0, 10**9)]


@checked
def new(
    seats: Annotated[int, between(2, len(SIDES))] = 2,
    chips: Chips | Sequence[Chips] = 100,
    rules: Rules = HOUSE,
    hands: Iterable[Cards] = (),
    seed: Seed | None = None,
) -> Table:
    """The first hand at a new table. `hands` fixes the cards of the first seats."""
    stacks = chips if isinstance(chips, Sequence) else [chips] * seats
    fixed = different([card for one in hands for card in hand(one)])
    if len(stacks) != seats or len(fixed) > 3 * seats:
        raise ValueError(f"For {seats} seats, give chips for each, and at most {seats} hands.")
    if seed is None:  # a short seed could be guessed, and would give the deck away
        seed = random.SystemRandom().getrandbits(63)
    deck = (*fixed, *(card for card in shuffled(seed, 0) if card not in fixed))
    return deal(rules, 0, tuple(stacks), deck, seed)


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
    """The table that `text` describes, in `name: value` lines. Its moves are replayed."""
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
        table = deal(rules, values["hand"], values["chips"], values["deck"], values["seed"])
        for move in values["moves"]:
            table = table.after(move)
    except ValueError as error:
        raise FormatError(str(error), where["moves"] if table else 0) from None
    return table
