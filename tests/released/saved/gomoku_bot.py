from gamekit.gomoku import judgement


def player(board):
    """A gomoku bot: it takes a board and returns a free cell."""
    score = dict.fromkeys(board.moves(), 0)
    for window, stones in judgement.windows(board, board.turn).items():
        for cell in window:
            if cell in score:
                score[cell] += 10**stones
    return max(score, key=score.get)
