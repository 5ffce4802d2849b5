"""Trap the cat as a live game, with a coach that gives hints and explains a loss."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from gamekit.game import Cell, IllegalMove, Player, T, as_state, is_player
from gamekit.games.cat import coach, draw, measures, players
from gamekit.games.cat.boards import new, parse
from gamekit.games.cat.expert.solver import Solver
from gamekit.games.cat.rules import Board
from gamekit.live import Match, controls
from gamekit.picture import Picture, Shape, banner, cross, palette, with_axes
from gamekit.validation import checked

NUMBERS = {
    players.breadth_first: (measures.distances, "steps to the edge"),
    players.most_routes: (measures.routes, "shortest routes. It picks among the nearest cells"),
    players.two_distance: (measures.two_distances, "two-distances"),
}
UNPROVED = "Not proved: this board is too open to solve in time."
WATCH = "Watch the escape"
TASKS = {"cat": "step to a circle beside it.", "blocker": "block a circle."}
HELP = "Click or tap a circle. Or use the arrow keys, and Enter to choose."

Bot = Player[Board] | None  # None is a person


def game_controls(game: Match[Board], new_game: Callable[[], None], why: Any) -> list[Any]:
    """Undo, Restart and New game. It also makes Y the key for the checkbox `why`."""
    game.shortcuts["y"] = lambda: setattr(why, "value", not why.value)
    restart = game.button("Restart", lambda: game.begin(game.history[0]), "r")
    return [game.undo_button, restart, game.button("New game", new_game, "n")]


def new_like(board: Board) -> Board:
    """A random board of the same size, and as crowded, up to half full."""
    return new(*board.shape, min(len(board.blocks), len(board.cells()) // 2))


def picture_with(game: Match[Board], shapes: list[Shape]) -> Picture:
    """The game's board under `shapes`, with the cursor, and a banner at the end."""
    picture = with_axes(draw.picture(game.state).plus(shapes + game.cursor_shapes()))
    if not game.state.over:
        return picture
    words = "Escaped!" if game.state.winner == "cat" else "Trapped!"
    return banner(picture, words, avoid=game.cells.center(game.state.cat)[1])


class LiveGame(Match[Board]):
    title = "Trap the cat"

    def __init__(self, board: Board, cat: Bot, blocker: Bot) -> None:
        rivals = {"blocker": players.BLOCKERS, "cat": players.LADDER}
        super().__init__(board, {"blocker": blocker, "cat": cat}, rivals)
        self.fit_cells()
        self.first = board
        self.why = controls.Checkbox(description="Show the cat's reasoning", indent=False)
        self.marks: tuple[Board, list[Shape]] = board, []  # advice, and the position it is for
        self.level = controls.Dropdown(options=["random", *coach.LEVELS], description="Level")
        self.review_button = self.button("Where did I lose?", self.review, "l")
        self.escape_button = self.button(WATCH, self.follow_escape, "e", repeats=True)
        self.escape: list[tuple[Board, list[Cell]]] = []  # what is left of it; the first is shown
        self.escaped: Board | None = None  # the end of the game that it belongs to
        self.lay_out(
            [
                self.run_button,
                self.step_button,
                self.button("Hint", self.hint, "h"),
                *game_controls(self, self.new_game, self.why),
                self.review_button,  # last, so that no other button moves when these two appear
                self.escape_button,
            ],
            [*self.seats.values(), self.watch(self.level, self.new_game), self.watch(self.why)],
            help=HELP,
            first=self.reply,
        )

    def fit_cells(self) -> None:
        self.cells, self.cursor = draw.cells_of(self.state), self.state.cat

    def new_game(self) -> None:
        if self.level.value == "random":
            self.begin(new_like(self.first))
        else:
            self.begin(self.ask_coach(coach.puzzle, self.level.value))

    def move_of(self, bot: Player[Board]) -> Board:
        if bot is not players.expert:
            return super().move_of(bot)
        move, winner = players.analyze(self.state)
        self.extra_status = "" if winner else f"The expert guessed. {UNPROVED}"
        return self.state.after(move)

    def hint(self) -> None:
        move, winner = self.hint_from(players.analyze)
        self.marks, self.cursor = (self.state, [draw.mark(self.state, move)]), move
        if winner == self.state.turn:
            self.extra_status = f"The green ring, on {move}, is proved to win."
        else:
            outlook = "Nothing wins against best play." if winner else UNPROVED
            self.extra_status = f"Try {move}. {outlook}"

    def loser(self) -> str | None:
        """The person who has just lost, if one has."""
        return next((s for s in self.people() if self.state.over and s != self.state.winner), None)

    def ask_coach(self, question: Callable[..., T], *args: Any) -> T:
        try:
            with self.thinking_shown():
                return question(*args)
        except TimeoutError:
            raise IllegalMove(UNPROVED) from None

    def review(self) -> None:
        """Go back to the move that lost the game."""
        if not (loser := self.loser()):
            raise IllegalMove("You have not lost.")
        index = self.ask_coach(coach.turning_point, self.history, loser)
        if index is None:
            raise IllegalMove("Nowhere: against best play it was lost from the start.")
        board, later = self.history[index : index + 2]
        (played,) = later.blocks - board.blocks or [later.cat]
        del self.history[index + 1 :]
        self.hint()
        self.marks[1].extend(cross(self.cells.center(played), 0.22 * self.cells.size, palette.RED))
        self.extra_status = (
            f"Your move {index // 2 + 1}, the crossed {played}, lost it. {self.extra_status}"
        )

    def follow_escape(self) -> None:
        """Show the next move of the cat's proved escape. The game itself stays as it ended."""
        if self.loser() != "blocker":
            raise IllegalMove("The cat has not escaped from you.")
        if self.showing_escape():
            del self.escape[0]
        else:
            self.escape, self.escaped = self.ask_coach(coach.escape, self.history), self.state

    def showing_escape(self) -> bool:
        return bool(self.escape) and self.escaped is self.state and self.loser() == "blocker"

    def update_controls(self) -> None:
        super().update_controls()
        controls.show(self.escape_button, self.loser() == "blocker")
        going_on = "Next move" if len(self.escape) > 1 else "Back to the game"
        self.escape_button.description = going_on if self.showing_escape() else WATCH
        controls.show(self.review_button, self.loser())

    def reasons(self) -> tuple[list[Shape], str]:
        if not self.why.value or self.state.over or self.thinking:
            return [], ""
        return reasoning(replace(self.state, turn="cat"), self.bot("cat"))

    def picture(self) -> Picture:
        if self.showing_escape():
            board, needed = self.escape[0]
            return draw.picture(board).plus([draw.mark(board, c, palette.PURPLE) for c in needed])
        advice = self.marks[1] if self.marks[0] == self.state else []
        return picture_with(self, self.reasons()[0] + advice)

    def status(self) -> str:
        if self.showing_escape():
            return story_of_escape(self.escape[0][0])
        if self.state.winner == "cat":
            return "The cat has escaped."
        if self.state.winner:
            placed = self.state.blocks - self.history[0].blocks
            return f"The cat is trapped.\nBlocks placed: {len(placed)}."
        return f"{self.whose_turn(TASKS[self.state.turn])}\n{self.reasons()[1]}".strip()


def story_of_escape(board: Board) -> str:
    if board.over:
        return "The cat is out. No other blocks would have stopped it."
    plan = "It needs only the purple rings."
    if board.turn == "blocker":
        plan = "Block any purple ring, and it still gets out on the others."
    return f"The cat's proved escape: {board.turn} to move.\n{plan}"


@lru_cache(maxsize=4)
def reasoning(board: Board, cat: Bot) -> tuple[list[Shape], str]:
    """What `cat` sees on `board`, and where it would step if it moved now."""
    if cat is players.expert:
        return proof_of(board)
    if cat is players.original:
        shapes, legend = draw.rays(board), "A ray above 0 is clear; the others are blocked."
    elif cat and cat in NUMBERS:
        measure, meaning = NUMBERS[cat]
        shapes, legend = draw.labels(board, measure(board)), f"Numbers: {meaning}."
    else:
        legend = "Only the kit's cats can explain themselves. Numbers: steps to the edge."
        return draw.labels(board, measures.distances(board)), legend
    return [*shapes, draw.mark(board, cat(board), palette.RED)], f"{legend} The ring is its choice."


def proof_of(board: Board) -> tuple[list[Shape], str]:
    solver = Solver(board.shape, seconds=0.4)  # on top of the expert's own thinking
    try:
        cells = solver.bits.cells(solver.proof(board))
    except TimeoutError:
        return [], UNPROVED
    if not cells:
        return [], "The cat sees no sure escape."
    rings = [draw.mark(board, cell, palette.PURPLE) for cell in cells]
    return rings, "If the cat moved now, it could escape on the purple rings."


@checked
def play(state: Any = None, cat: Bot = players.original, blocker: Bot = None) -> LiveGame:
    """The live game. Each side is a function `board -> cell`, or None for a person."""
    if is_player(state) and cat is players.original:
        state, cat = None, state
    board = new() if state is None else as_state(state, Board, parse)
    return LiveGame(board, cat, blocker)
