"""A lesson's cells tagged `game`, solved, as one program."""

import ast

from gamekit.teacher import catalog, lesson_checks


def game_cells(name):
    cells = lesson_checks.solved_copy(catalog.find_lesson(name))["cells"]
    return ["".join(cell["source"]) for cell in cells if "game" in cell["metadata"].get("tags", [])]


def run_alone(name):
    """The names that the program defines, and the board that its last line starts."""
    *lines, last = ast.parse("\n".join(game_cells(name))).body
    names = {"__name__": "__main__"}
    exec(compile(ast.Module(lines, []), "<game>", "exec"), names)
    return names, eval(ast.unparse(last), names)
