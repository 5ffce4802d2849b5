"""Each game's contest, by the game's name."""

from gamekit import cat, gomoku, maze, snake, zhajinhua
from gamekit.teach.contest import Contest

GAMES = [maze, cat, snake, gomoku, zhajinhua]
CONTESTS: dict[str, Contest] = {game.contest.CONTEST.name: game.contest.CONTEST for game in GAMES}
