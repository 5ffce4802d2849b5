from gamekit.game import step


def player(state):
    """An autopilot: it takes a snake and returns a direction."""
    safe = [move for move in state.moves() if state.is_safe(move)]

    def badness(move):
        cell = step(state.body[0], move)
        distance = abs(cell[0] - state.food[0]) + abs(cell[1] - state.food[1])
        return distance

    return min(safe or state.moves(), key=badness)
