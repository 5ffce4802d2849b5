"""Zha Jin Hua (扎金花): three cards each, and a lesson in probability. Chips are only points."""

from gamekit.games.zhajinhua import players
from gamekit.games.zhajinhua.cards import compare, hand, kind, names, odds, rank, strength, suit
from gamekit.games.zhajinhua.expert import equilibrium
from gamekit.games.zhajinhua.formats import new, parse
from gamekit.games.zhajinhua.hands import Kind, Rules
from gamekit.games.zhajinhua.rules import Seat, Table
from gamekit.games.zhajinhua.view import play
from gamekit.lessons.zhajinhua import built, exercises, predictions
from gamekit.lessons.zhajinhua import figures as draw
from gamekit.lessons.zhajinhua.built import build
from gamekit.lessons.zhajinhua.contest import careful, duel, ladder
from gamekit.lessons.zhajinhua.figures import landing_chances, pick, shuffles
from gamekit.lessons.zhajinhua.lesson import LESSON

__all__ = [
    "LESSON", "Kind", "Rules", "Seat", "Table", "build", "built", "careful", "compare", "draw",
    "duel", "equilibrium", "exercises", "hand", "kind", "ladder", "landing_chances",
    "names", "new", "odds", "parse", "pick", "play", "players", "predictions", "rank", "shuffles",
    "strength", "suit",
]  # fmt: skip
