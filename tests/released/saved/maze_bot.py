from gamekit import maze, search


def player(m):
    """A search: it takes a maze and returns a path."""
    estimate = maze.players.estimate(m)  # like your steps_left

    def priority(cell, spent):
        return estimate(cell)

    return search.best_first(m.start, m.goals, m.neighbors, m.step_cost, priority)
