"""A board as text, in the form that `parse` reads."""

from gamekit.game import Cell


def as_text(shape: tuple[int, int], cat: Cell, blocks: frozenset[Cell], turn: str) -> str:
    letters, lines = dict.fromkeys(blocks, "#") | {cat: "C"}, []
    for row in range(shape[0]):
        line = " ".join(letters.get((row, col), ".") for col in range(shape[1]))
        lines.append(f" {line}" if row % 2 else line)
    return "\n".join([*lines, "turn: cat"] if turn == "cat" else lines)
