"""Each game's contest, by the game's name."""

from gamekit.submissions.games import GAMES
from gamekit.teach.contest import Contest

CONTESTS: dict[str, Contest] = {name: game.contest.CONTEST for name, game in GAMES.items()}
