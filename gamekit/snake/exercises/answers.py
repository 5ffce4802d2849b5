"""One right answer to each exercise of the snake lesson."""

from gamekit.game import Cell
from gamekit.snake.rules import Snake


def slither(body: list[Cell], head: Cell) -> list[Cell]:
    """The body after one step to `head`."""
    return [head, *body[:-1]]


def steer(heading: str, planned: str, key: str) -> str:
    """The next direction, once `key` has been pressed."""
    opposite = {"up": "down", "down": "up", "left": "right", "right": "left"}
    return planned if key == opposite[heading] else key


def advance(body: list[Cell], head: Cell, food: Cell) -> list[Cell]:
    """The body after one step to `head`, one longer if the food is there."""
    return [head, *body] if head == food else [head, *body[:-1]]


def crashes(body: list[Cell], head: Cell, rows: int, cols: int) -> bool:
    """Is a step to `head` fatal?"""
    row, col = head
    on_field = 0 <= row < rows and 0 <= col < cols
    return not on_field or head in body[:-1]


def free_cells(body: list[Cell], rows: int, cols: int) -> list[Cell]:
    """Every cell on which food may fall."""
    taken = set(body)
    return [(row, col) for row in range(rows) for col in range(cols) if (row, col) not in taken]


def room(state: Snake, cell: Cell) -> int:
    """How many free cells can be reached from `cell`, itself included."""
    seen, todo = set(), [cell]
    while todo:
        row, col = here = todo.pop()
        if state.holds(here) and here not in state.body and here not in seen:
            seen.add(here)
            todo += [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    return len(seen)


def turns(heading: str, keys: list[str]) -> list[str]:
    """The keys that are worth queueing."""
    opposite = {"up": "down", "down": "up", "left": "right", "right": "left"}
    queue = []
    for key in keys:
        if key not in (heading, opposite[heading]):
            queue.append(key)
            heading = key
    return queue


def make_tour(rows: int, cols: int) -> list[Cell]:
    """A round trip through every cell. `rows` is even."""
    tour = []
    for row in range(rows):  # to and fro, leaving column 0 free for the way back
        cells = [(row, col) for col in range(1, cols)]
        tour += cells if row % 2 == 0 else cells[::-1]
    return tour + [(row, 0) for row in reversed(range(rows))]
