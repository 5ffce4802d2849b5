import math

from gamekit.cat import measures


def player(board):
    """A cat: it takes a board and returns the cell to step to."""
    value = measures.distances(board)

    def badness(cell):
        return value.get(cell, math.inf)

    return min(board.moves(), key=badness)
