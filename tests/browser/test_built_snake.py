from gamekit import snake
from tests.browser.driver import place_of

FUNCTIONS = """from gamekit import snake
field = snake.new(5, 9, [(2, 3), (2, 2), (2, 1)], food=(2, 4), seed=1)
def advance(body, head, food):
    return [head] + (body if head == food else body[:-1])
def late(body, head, food):
    return [head] + (body if body[0] == food else body[:-1])
"""
CELLS = snake.draw.cells_of(snake.new(5, 9))


def test_the_snake_grows_when_the_students_function_says_so(run):
    builds = [f"snake.build(field, speed=0, advance={name})" for name in ("advance", "late")]
    notebook = run(FUNCTIONS, *builds)
    right = notebook.board(0)
    right.button("Step").click()
    right.says("Length 4, after 1 step")
    right.shows(snake.draw.SKIN, place_of(CELLS, (2, 4), right=-0.18))

    late = notebook.board(1)
    late.button("Step").click()
    late.says("Length 3, after 1 step")
    late.shows(snake.draw.RED, place_of(CELLS, (2, 4), right=0.08, down=0.08))
    late.button("Step").click()
    late.says("Length 4, after 2 steps")
