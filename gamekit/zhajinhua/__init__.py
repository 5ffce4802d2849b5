"""Zha Jin Hua (扎金花): three cards each, and a lesson in probability. Chips are only points."""

from gamekit.zhajinhua import draw, equilibrium, exercises, players
from gamekit.zhajinhua.cards import Kind, Rules, compare, hand, kind, names, rank, strength, suit
from gamekit.zhajinhua.chances import landing_chances, odds
from gamekit.zhajinhua.contest import duel, hand_in, ladder
from gamekit.zhajinhua.exercises import predictions
from gamekit.zhajinhua.reading import parse
from gamekit.zhajinhua.rules import Seat, Table, new
from gamekit.zhajinhua.view import built
from gamekit.zhajinhua.view.built import build
from gamekit.zhajinhua.view.picker import pick
from gamekit.zhajinhua.view.shuffles import shuffles
from gamekit.zhajinhua.view.table import play

__all__ = [
    "Kind", "Rules", "Seat", "Table", "build", "built", "compare", "draw", "duel", "equilibrium",
    "exercises", "hand", "hand_in", "kind", "ladder", "landing_chances", "names", "new",
    "odds", "parse", "pick", "play", "players", "predictions", "rank", "shuffles", "strength",
    "suit",
]  # fmt: skip
