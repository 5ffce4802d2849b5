from itertools import product

from gamekit import gomoku


def position(black, white=(), rule="freestyle", turn="white", size=15):
    """A game with these stones. Harmless ones along the bottom even out the turns."""
    empty = gomoku.new(size, rule)
    sides = [
        [empty.cell(c) for c in one.split()] if isinstance(one, str) else list(one)
        for one in (black, white)
    ]
    spare = [
        c for c in product((size - 1, size - 2), range(0, size, 2)) if c not in sides[0] + sides[1]
    ]
    while len(sides[0]) - len(sides[1]) != (turn == "white"):
        sides[len(sides[0]) - len(sides[1]) > (turn == "white")].append(spare.pop(0))
    board = empty
    for i in range(len(sides[0]) + len(sides[1])):
        board = board.after(sides[i % 2][i // 2])
    return board
