"""Exercises on choosing a move: one that is safe, and one that leads to the food."""

from collections.abc import Iterator

from gamekit.game import step
from gamekit.games.snake.players import safe_moves, toward_food
from gamekit.games.snake.rules import Snake
from gamekit.lessons.snake.exercises.positions import moves_case, pilots_snakes, subsets
from gamekit.teach import Exercise
from gamekit.teach.cases import Case


def safe_cases() -> Iterator[Case]:
    for state in pilots_snakes():
        fatal = dict.fromkeys(state.moves(), "is fatal")
        yield moves_case((state,), safe_moves(state), fatal, "is not in `state.moves()`")


SAFE_MOVES = Exercise(
    "Safe for now",
    safe_moves,
    safe_cases,
    [
        "One row of the table gives the moves to try, and another tests a move.",
        "Start with an empty list. Add each move that is safe. Return the list when the loop is "
        "over.",
    ],
    blanks=["state.moves()", "state.is_safe(move)", "safe.append(move)"],
)


def distance_after(state: Snake, move: str) -> int:
    assert state.food
    return sum(abs(a - b) for a, b in zip(step(state.body[0], move), state.food))


def food_case(state: Snake, moves: list[str]) -> Case:
    expected = toward_food(state, moves)

    def fault(got: object) -> str | None:
        if not moves:
            return None if got == expected else "With no moves to choose from, return the heading."
        if not isinstance(got, str) or got not in moves:
            return "That is not one of `moves`."
        far, near = distance_after(state, got), distance_after(state, expected)
        message = f"After `{got}` the food's distance is {far}. After `{expected}` it is {near}."
        return None if far == near else message

    def same(a: str, b: str) -> bool:
        tied = a in moves and b in moves and distance_after(state, a) == distance_after(state, b)
        return a == b or tied

    return Case((state, moves), expected, fault, board=state, same=same)


def takes_the_farthest(state: Snake, moves: list[str]) -> str:
    """You choose the move that ends farthest from the food. Keep the smallest distance."""
    return max(moves, key=lambda move: distance_after(state, move), default=state.heading)


def forgets_abs(state: Snake, moves: list[str]) -> str:
    """Your distances can be negative. Put `abs` around each of the two differences."""
    return min(moves, key=lambda move: sum(step(state.body[0], move)), default=state.heading)


TOWARD_FOOD = Exercise(
    "Toward the food",
    toward_food,
    lambda: [food_case(one, moves) for one in pilots_snakes() for moves in subsets(one.moves())],
    [
        "Where would the head be after each move? How far is that square from the food?",
        "Remember the best move so far, and its distance. Start with the heading and a very large "
        "distance. For each move, find the head's next square and its distance to the food. If "
        "that is less, this move is the new best.",
    ],
    mistakes=[takes_the_farthest, forgets_abs],
    blanks=[
        "step(state.body[0], move)",
        "abs(row - food_row) + abs(col - food_col)",
        "distance < least",
    ],
)
