"""The games that the shared tests cover, each with its lesson."""

from gamekit import cat, gomoku, maze, snake, zhajinhua

LESSONS = {
    "01_maze.ipynb": maze,
    "02_trap_the_cat.ipynb": cat,
    "03_snake.ipynb": snake,
    "04_gomoku.ipynb": gomoku,
    "05_zha_jin_hua.ipynb": zhajinhua,
}
GAMES = list(LESSONS.values())
NAMES = sorted(game.LESSON.name for game in GAMES)
