"""The maze as a live game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from gamekit.game import DIRECTIONS, Cell, IllegalMove, direction, is_player, step
from gamekit.games.maze import draw
from gamekit.games.maze.rules import Maze, Route, may_step
from gamekit.games.maze.solver import as_path, prepared, search_for, solve
from gamekit.games.maze.storage import LEVELS, as_maze, load
from gamekit.live import Stage
from gamekit.picture import Picture, banner
from gamekit.running.guard import ask

FRAME, STRIDE = 1 / 30, 0.15  # seconds for one frame of a trail, and for one step of a bot


class Trail(Stage):
    """A maze on which a path can be drawn and erased, as an animation."""

    title = "Animated path"
    state: Maze
    way: Sequence[Cell] = ()
    time = 0.0

    def draw_way(self, way: Sequence[Cell]) -> None:
        if not way:
            raise IllegalMove("There is no way to the goal.")
        self.way, self.time, self.link.skips = way, 0, True
        self.start(FRAME)

    def pause(self) -> None:
        self.way, self.link.skips = (), False
        super().pause()

    def on_tick(self) -> None:
        speed = max(8, len(self.way) / 4)  # a long path is drawn in four seconds
        self.time += speed * FRAME * self.link.periods
        if self.time >= 2 * (len(self.way) - 1):
            self.pause()

    def picture(self) -> Picture:
        return draw.trail(self.state, self.way, self.time) if self.way else draw.picture(self.state)


class LiveGame(Trail):
    title = "Maze"

    def __init__(self, state: Any, hero: Callable[[Maze], Any] | None = None) -> None:
        state = LEVELS[0] if state is None else state
        m = replace(as_maze(state), diagonal=False)
        super().__init__()
        self.level = LEVELS.index(state) if isinstance(state, str) and state in LEVELS else None
        self.hero = self.follow(hero) if hero else None
        self.shortcuts["undo"] = self.undo
        self.begin(m)
        self.lay_out(
            [self.add_run_button(" ")] if hero else self.arrow_pad(self.walk),
            [
                self.button("Show the way", self.show_way, "h"),
                self.button("Undo", self.undo, "u", repeats=True),
                self.button("Restart", lambda: self.begin(self.history[0]), "r"),
                self.button("Next level", self.next_level, "n"),
            ],
            help="Run lets the search walk, and Pause holds it."
            if hero
            else "Click the board for arrows or WASD; Esc leaves. Or tap in line with the hero.",
        )

    def begin(self, m: Maze) -> None:
        self.pause()
        self.state, self.history = m, [m]
        self.plan: Route = []

    def show_way(self) -> None:
        self.draw_way(solve(self.state).path)

    def next_level(self) -> None:
        self.level = 0 if self.level is None else (self.level + 1) % len(LEVELS)
        self.begin(load(LEVELS[self.level]))

    def undo(self) -> None:
        self.pause()
        self.history = self.history[:-1] or self.history
        self.state, self.plan = self.history[-1], []

    def walk(self, move: str) -> None:
        self.pause()
        if self.state.over:
            return
        self.state = replace(self.state, facing=move)  # the hero turns even toward a wall
        self.state = self.after(move)
        self.history.append(self.state)

    def after(self, move: str) -> Maze:
        return self.state.after(move)

    def allows(self, cell: Cell, move: str) -> bool:
        return may_step(self.state, cell, move)

    def on_key(self, key: str) -> None:
        if key == "Enter" and self.state.over:
            self.next_level()

    def wants_second_click(self) -> bool:
        return not self.state.over

    def on_press(self, x: float, y: float) -> None:
        cell = draw.cells_of(self.state).cell_at(x, y)
        if self.state.over:
            self.next_level()
        elif cell and (self.state.start is None or not self.state.goals):
            if not self.state.is_open(cell):
                raise IllegalMove(f"{cell} is a wall. Choose a floor cell.")
            self.begin(self.state.between(**{"goal" if self.state.start else "start": cell}))
        elif cell and not self.hero:
            for move in moves_toward(self.state.hero, cell, self.allows):
                self.walk(move)

    def can_pause(self) -> bool:
        return self.running and not self.way  # "Show the way" runs on the same clock

    def resume(self) -> None:
        self.pause()  # this ends any trail
        if self.state.over:
            self.begin(self.history[0])
        self.start(STRIDE)

    def on_tick(self) -> None:
        if self.way:
            return super().on_tick()
        try:
            self.state = self.players_step()
        except IllegalMove:
            self.pause()
            raise
        self.history.append(self.state)
        if self.state.over:
            self.pause()

    def players_step(self) -> Maze:
        """A search gives a whole path, which is kept as the plan; a bot gives a single move."""
        if not self.plan:
            assert self.hero
            answer = ask(self.hero.player, prepared(self.state))
            if isinstance(answer, str):
                return self.state.after(answer)
            self.plan = as_path(self.state, answer)[1:]
        if not self.plan:
            raise IllegalMove("The search found no way to the goal.")
        return self.state.after(direction(self.state.hero, self.plan.pop(0)))

    def picture(self) -> Picture:
        return banner(self.scene(), "You made it!") if self.state.over else self.scene()

    def scene(self) -> Picture:
        if self.plan and not self.way:
            return draw.picture(self.state, [self.state.hero, *self.plan])
        return super().picture()

    def status(self) -> str:
        m = self.state
        if m.start is None or not m.goals:
            return f"This map has no {'goal' if m.start else 'start'}.\nClick a cell to set it."
        name = m.title or "Walk to the flag"
        heading = name if self.level is None else f"Level {self.level + 1} of {len(LEVELS)}: {name}"
        if not m.over:
            return f"{heading}\n{self.so_far()} {m.note}"
        return f"Congratulations!\n{self.so_far()}\nTap or press Enter for the next level."

    def cost(self) -> float:
        return sum(state.cost(state.hero) for state in self.history[1:])

    def so_far(self) -> str:
        words = f"Steps: {len(self.history) - 1}. Cost: {self.cost():g}."
        if not self.state.over:
            return words
        best = solve(self.history[0]).cost
        verdict = "No way is cheaper." if self.cost() <= best else f"It can be done for {best:g}."
        return f"{words} {verdict}"


def moves_toward(here: Cell, cell: Cell, allows: Callable[[Cell, str], bool]) -> list[str]:
    """What a tap means: all the way along a clear line, or else one step in its direction."""
    down, right = cell[0] - here[0], cell[1] - here[1]
    gains = {move: down * row + right * col for move, (row, col) in DIRECTIONS.items()}
    toward = sorted((move for move in gains if gains[move] > 0), key=lambda move: -gains[move])
    possible = [move for move in toward if allows(here, move)]
    if len(toward) != 1 or not possible:
        return (possible or toward)[:1]
    moves = []
    while here != cell and allows(here, possible[0]):
        here = step(here, possible[0])
        moves.append(possible[0])
    return moves


def play(state: Any = None, hero: Callable[[Maze], Any] | str | None = None) -> LiveGame:
    """Walk through a maze, or through the levels. With a search as `hero`, watch that walk."""
    if is_player(state) and hero is None:
        state, hero = None, state
    return LiveGame(state, None if hero is None else search_for(hero))
