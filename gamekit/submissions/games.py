"""The games by name, and which game's lesson a notebook is."""

import re
from types import ModuleType

from gamekit import cat, gomoku, maze, snake, zhajinhua

GAMES: dict[str, ModuleType] = {
    "maze": maze, "cat": cat, "snake": snake, "gomoku": gomoku, "zhajinhua": zhajinhua,
}  # fmt: skip
LESSONS = {
    "maze": "01_maze", "cat": "02_trap_the_cat", "snake": "03_snake", "gomoku": "04_gomoku",
    "zhajinhua": "05_zha_jin_hua",
}  # fmt: skip


def plain_name(game: object) -> str:
    """The name of a game that is given as its module, or as "Zha Jin Hua"."""
    return re.sub(r"[^a-z]|^gamekit", "", getattr(game, "__name__", str(game)).lower())


def game_of(code: str) -> str | None:
    """The game that has most of its exercises in `code`, or else the only one that it imports."""

    def evidence(game: str) -> tuple[int, bool]:
        names = "|".join(exercise.name for exercise in GAMES[game].exercises.ALL)
        imported = re.search(rf"gamekit(\.| import .*\b){game}\b", code)
        return len(set(re.findall(rf"(?:def |exercises\.)({names})\b", code))), bool(imported)

    best, second = sorted(GAMES, key=evidence, reverse=True)[:2]
    return best if evidence(best) > evidence(second) else None
