"""Trap the cat as a live game, and the small widgets of its lesson."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import ipywidgets as widgets

from gamekit.cat import draw, measures, players
from gamekit.cat.expert import coach
from gamekit.cat.expert.solver import Solver
from gamekit.cat.reading import parse
from gamekit.cat.rules import DIRECTIONS, Board, new, step
from gamekit.game import Cell, IllegalMove, Player, as_state
from gamekit.live import Match
from gamekit.live.arguments import is_player
from gamekit.live.cells import Probe
from gamekit.picture import Picture, Shape, cross, palette
from gamekit.slips import checked

NUMBERS = {
    players.breadth_first: (measures.distances, "steps to the edge"),
    players.most_routes: (measures.routes, "shortest routes. It picks among the nearest cells"),
    players.two_distance: (measures.two_distances, "two-distances"),
}
UNPROVED = "Not proved: this board is too open to solve in time."
WATCH = "Watch the escape"


class LiveGame(Match[Board]):
    title = "Trap the cat"

    def __init__(
        self, board: Board, cat: Player[Board] | None, blocker: Player[Board] | None
    ) -> None:
        rivals = {"blocker": players.BLOCKERS, "cat": players.LADDER}
        super().__init__(board, {"blocker": blocker, "cat": cat}, rivals)
        self.fit_cells()
        self.first = board
        self.marks: tuple[Board, list[Shape]] = board, []  # advice, and the position it is for
        self.level = widgets.Dropdown(options=["random", *coach.LEVELS], description="Level")
        self.why = widgets.Checkbox(description="Show the cat's reasoning", indent=False)
        self.shortcuts["y"] = lambda: setattr(self.why, "value", not self.why.value)
        self.review_button = self.button("Where did I lose?", self.review, "l")
        self.escape_button = self.button(WATCH, self.follow_escape, "e", repeats=True)
        self.escape: list[tuple[Board, list[Cell]]] = []  # what is left of it; the first is shown
        self.escaped: Board | None = None  # the end of the game that it belongs to
        self.lay_out(
            [
                self.run_button,
                self.step_button,
                self.button("Hint", self.hint, "h"),
                self.button("Can I still win?", self.verdict, "c"),
                self.undo_button,
                self.button("Restart", lambda: self.begin(self.history[0]), "r"),
                self.button("New game", self.new_game, "n"),
                self.review_button,  # last, so that they move no other as they come and go
                self.escape_button,
            ],
            [*self.seats.values(), self.watch(self.level, self.new_game), self.watch(self.why)],
            help="Click or tap a circle. Or use the arrow keys, and Enter to choose.",
            first=self.reply,
        )

    def fit_cells(self) -> None:
        self.cells, self.cursor = draw.cells_of(self.state), self.state.cat

    def new_game(self) -> None:
        if self.level.value != "random":
            with self.thinking_shown():
                board = coach.puzzle(self.level.value)
        else:
            board = another_like(self.first)
        self.begin(board)

    def move_of(self, bot: Player[Board]) -> Board:
        if bot is not players.expert:
            return super().move_of(bot)
        move, winner = players.analyze(self.state)
        self.remark = "" if winner else f"The expert guessed. {UNPROVED}"
        return self.state.after(move)

    def analysis(self) -> tuple[Cell, str | None]:
        if self.state.over:
            raise IllegalMove("This game is over. Undo, or start a new one.")
        with self.thinking_shown():
            return players.analyze(self.state)

    def hint(self) -> None:
        move, winner = self.analysis()
        self.marks, self.cursor = (self.state, [draw.mark(self.state, move)]), move
        if winner == self.state.turn:
            self.remark = f"The green ring, on {move}, is proved to win."
        else:
            self.remark = f"Try {move}. " + (
                "Nothing wins against best play." if winner else UNPROVED
            )

    def verdict(self) -> None:
        answers = {self.state.turn: "Yes, you can still win by force.", None: UNPROVED}
        self.remark = answers.get(self.analysis()[1], "You can win only if the other side slips.")

    def loser(self) -> str | None:
        """The person who has just lost, if one has."""
        return next((s for s in self.people() if self.state.over and s != self.state.winner), None)

    def review(self) -> None:
        """Go back to the move that threw the game away."""
        if not (loser := self.loser()):
            raise IllegalMove("You have not lost.")
        try:
            with self.thinking_shown():
                index = coach.turning_point(self.history, loser)
        except TimeoutError:
            raise IllegalMove(UNPROVED) from None
        if index is None:
            raise IllegalMove("Nowhere: against best play it was lost from the start.")
        board, later = self.history[index : index + 2]
        (played,) = later.blocks - board.blocks or [later.cat]
        del self.history[index + 1 :]
        self.hint()
        self.marks[1].extend(cross(self.cells.center(played), 0.22 * self.cells.size, palette.RED))
        self.remark = f"Your move {index // 2 + 1}, the crossed {played}, lost it. {self.remark}"

    def follow_escape(self) -> None:
        """Show the next move of the cat's proved escape. The game itself stays as it ended."""
        if self.loser() != "blocker":
            raise IllegalMove("The cat has not escaped from you.")
        if self.showing_escape():
            del self.escape[0]
            return
        try:
            with self.thinking_shown():
                self.escape, self.escaped = coach.escape(self.history), self.state
        except TimeoutError:
            raise IllegalMove(UNPROVED) from None

    def showing_escape(self) -> bool:
        return bool(self.escape) and self.escaped is self.state and self.loser() == "blocker"

    def update_controls(self) -> None:
        super().update_controls()
        self.escape_button.layout.display = None if self.loser() == "blocker" else "none"
        going_on = "Next move" if len(self.escape) > 1 else "Back to the game"
        self.escape_button.description = going_on if self.showing_escape() else WATCH
        self.review_button.layout.display = None if self.loser() else "none"

    def reasons(self) -> tuple[list[Shape], str]:
        if not self.why.value or self.state.over or self.thinking:
            return [], ""
        return reasoning(replace(self.state, turn="cat"), self.bot("cat"))

    def picture(self) -> Picture:
        if self.showing_escape():
            board, needed = self.escape[0]
            return draw.picture(board).plus([draw.mark(board, c, palette.PURPLE) for c in needed])
        board = self.state
        advice = self.marks[1] if self.marks[0] == board else []
        picture = draw.picture(board).plus([*self.reasons()[0], *advice, *self.cursor_shapes()])
        return draw.with_result(picture, board)

    def status(self) -> str:
        if self.showing_escape():
            return story_of_escape(self.escape[0][0])
        board = self.state
        if board.winner == "cat":
            return "The cat has escaped."
        if board.winner:
            return (
                f"The cat is trapped.\nBlocks placed: {len(board.blocks - self.history[0].blocks)}."
            )
        task = "step to a circle beside it." if board.turn == "cat" else "block a circle."
        return f"{self.whose_turn(task)}\n{self.reasons()[1]}".strip()


def another_like(board: Board) -> Board:
    return new(*board.shape, blocks=min(len(board.blocks), len(board.cells()) // 2))


def story_of_escape(board: Board) -> str:
    if board.over:
        return "The cat is out. No other blocks would have stopped it."
    plan = "It needs only the purple rings."
    if board.turn == "blocker":
        plan = "Block any purple ring, and it still gets out on the others."
    return f"The cat's proved escape: {board.turn} to move.\n{plan}"


@lru_cache(maxsize=4)
def reasoning(board: Board, cat: Player[Board] | None) -> tuple[list[Shape], str]:
    """What `cat` sees on `board`, and where it would step if it moved now."""
    if cat is players.expert:
        return proof_of(board)
    if cat is players.original:
        shapes = [*draw.rays(board), draw.mark(board, cat(board), palette.RED)]
        return shapes, "A ray above 0 is clear; the others are blocked. The ring is its choice."
    if cat in NUMBERS:
        measure, meaning = NUMBERS[cat]
        shapes = [*draw.labels(board, measure(board)), draw.mark(board, cat(board), palette.RED)]
        return shapes, f"Numbers: {meaning}. The ring is its choice."
    legend = "Only the kit's cats can explain themselves. Numbers: steps to the edge."
    return draw.labels(board, measures.distances(board)), legend


def proof_of(board: Board) -> tuple[list[Shape], str]:
    solver = Solver(board.shape, seconds=0.4)  # on top of the expert's own thinking
    try:
        cells = solver.bits.cells(solver.proof(board))
    except TimeoutError:
        return [], UNPROVED
    if not cells:
        return [], "The cat sees no sure escape."
    return [draw.mark(board, cell, palette.PURPLE) for cell in cells], (
        "If the cat moved now, it could escape on the purple rings."
    )


@checked
def play(
    state: Any = None,
    cat: Player[Board] | None = players.original,
    blocker: Player[Board] | None = None,
) -> LiveGame:
    """The live game. Each side is a function `board -> cell`, or None for a person."""
    if is_player(state) and cat is players.original:
        state, cat = None, state
    board = new() if state is None else as_state(state, Board, parse)
    return LiveGame(board, cat, blocker)


def probe_neighbors(board: Board | str) -> Probe:
    """Point at a cell to see its six neighbours."""
    board = as_state(board, Board, parse)

    def look(cell: Cell) -> tuple[Picture, str]:
        around = {step(cell, name): name for name in DIRECTIONS if board.holds(step(cell, name))}
        shapes = [draw.mark(board, other) for other in around] + draw.labels(board, around)
        lines = [f"{name}: {other}" for other, name in around.items()]
        heading = f"{cell} is in an {'odd' if cell[0] % 2 else 'even'} row"
        return draw.picture(replace(board, cat=cell)).plus(shapes), "\n".join([heading, *lines])

    return Probe(draw.cells_of(board), board.cat, look)


def probe_rays(board: Board | str) -> Probe:
    """Point at a cell to see the rays of a cat there, and the original's choice."""
    board = as_state(board, Board, parse)

    def look(cell: Cell) -> tuple[Picture, str]:
        moved = replace(board, cat=cell, blocks=board.blocks - {cell}, turn="cat")
        if moved.over:
            fate = "out" if moved.on_edge(cell) else "trapped"
            return draw.picture(moved), f"A cat at {cell} is {fate}."
        shapes, legend = reasoning(moved, players.original)
        words = f"A cat at {cell} steps to {players.original(moved)}.\n{legend}"
        return draw.picture(moved).plus(shapes), words

    return Probe(draw.cells_of(board), board.cat, look)
