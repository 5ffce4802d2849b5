"""An honest player for each level, made from the student's own answers."""

from gamekit import snake
from gamekit.game import step

OWN = {}
for exercise in snake.exercises.ALL:
    exec(exercise.solution().code, OWN)
safe_moves, toward_food, roomiest, ahead = (
    OWN[name] for name in ["safe_moves", "toward_food", "roomiest", "ahead"]
)


def hungry(state):
    return toward_food(state, safe_moves(state))


def cautious(state):
    return toward_food(state, roomiest(state, safe_moves(state)))


def cuts_corners_until(length):
    def player(state):
        places, head = snake.tour.places(state.shape), state.body[0]
        gain = {move: ahead(places, head, step(head, move)) for move in safe_moves(state)}
        food, tail = ahead(places, head, state.food), ahead(places, head, state.body[-1])
        fair = [move for move in gain if gain[move] <= food and gain[move] < tail]
        if fair and len(state.body) < length:
            return max(fair, key=gain.get)
        return min(gain, key=gain.get)

    return player


LEVELS = [cautious, cuts_corners_until(0), cuts_corners_until(32)]
