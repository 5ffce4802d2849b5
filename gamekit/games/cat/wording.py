"""The words that a board needs: why a move is refused, and the text that saves it."""

from typing import Any

from gamekit.game import Cell, IllegalMove, as_cell
from gamekit.validation import counted


def legal_cell(board: Any, move: Cell) -> Cell:
    """`move` as a cell, or an error that says why it is not one of `board.moves()`."""
    if board.over:
        raise IllegalMove(f"The game is over: the {board.winner} has won.")
    cell = as_cell(move, IllegalMove)
    if not board.holds(cell):
        raise IllegalMove(f"{cell} is off the board.")
    if cell in board.blocks or cell == board.cat:
        raise IllegalMove(f"{cell} is {'where the cat is' if cell == board.cat else 'blocked'}.")
    if board.turn == "cat" and cell not in board.neighbors(board.cat):
        raise IllegalMove(f"The cat at {board.cat} cannot reach {cell} in one step.")
    return cell


def summary(board: Any) -> str:
    stage = f"{board.winner} has won" if board.over else f"{board.turn} to move"
    (rows, cols), blocks = board.shape, counted(len(board.blocks), "block")
    return f"<Board {rows}×{cols}: cat at {board.cat}, {blocks}, {stage}>"


def as_text(board: Any) -> str:
    """The text to save, which `parse` reads back."""
    letters, lines = dict.fromkeys(board.blocks, "#") | {board.cat: "C"}, []
    for row in range(board.shape[0]):
        line = " ".join(letters.get((row, col), ".") for col in range(board.shape[1]))
        lines.append(f" {line}" if row % 2 else line)
    return "\n".join([*lines, "turn: cat"] if board.turn == "cat" else lines)
