"""Zha Jin Hua (扎金花): three cards each, and a lesson in probability. Chips are only points."""

from typing import TYPE_CHECKING

from gamekit.imports import lazy_imports
from gamekit.zhajinhua import draw
from gamekit.zhajinhua.cards import Kind, Rules, compare, hand, kind, names, rank, strength, suit
from gamekit.zhajinhua.rules import Seat, Table, new

if TYPE_CHECKING:  # these load on first use
    from gamekit.lessons.zhajinhua import built, exercises, predictions
    from gamekit.lessons.zhajinhua.built import build
    from gamekit.lessons.zhajinhua.contest import careful, duel, hand_in, ladder
    from gamekit.lessons.zhajinhua.figures import landing_chances, pick, shuffles
    from gamekit.lessons.zhajinhua.lesson import LESSON
    from gamekit.zhajinhua import players
    from gamekit.zhajinhua.chances import odds
    from gamekit.zhajinhua.expert import equilibrium
    from gamekit.zhajinhua.formats import parse
    from gamekit.zhajinhua.view import play
else:
    __getattr__, __dir__ = lazy_imports(__name__)

__all__ = [
    "LESSON", "Kind", "Rules", "Seat", "Table", "build", "built", "careful", "compare", "draw",
    "duel", "equilibrium", "exercises", "hand", "hand_in", "kind", "ladder", "landing_chances",
    "names", "new", "odds", "parse", "pick", "play", "players", "predictions", "rank", "shuffles",
    "strength", "suit",
]  # fmt: skip
