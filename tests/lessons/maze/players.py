"""A player for each level of the project, written with the lesson's tools."""


def steps_left(cell, goals):
    return min(abs(cell[0] - row) + abs(cell[1] - col) for row, col in goals)


def a_star(m, neighbors=None):
    waiting, best = [(0, [m.start])], {m.start: 0}
    while waiting:
        path = waiting.pop(0)[1]
        here = path[-1]
        if here in m.goals:
            return path
        for cell in (neighbors or m.neighbors)(here):
            cost = best[here] + m.cost(cell)
            if cell not in best or cost < best[cell]:
                best[cell] = cost
                waiting.append((cost + steps_left(cell, m.goals), path + [cell]))
        waiting.sort()
    return []


def from_the_goal(m, is_enough, estimate):
    """Go on with one search outward from the goal, which all the heroes share."""
    (goal,) = m.goals
    ways = m.memory.setdefault("ways", {})  # each finished square's path to the goal
    waiting = m.memory.setdefault("waiting", [(0, [goal])])
    while waiting and not is_enough(ways):
        waiting.sort(key=lambda pair: pair[0] + estimate(pair[1][0]))
        cost, path = waiting.pop(0)
        if path[0] not in ways:
            ways[path[0]] = path
            for cell in m.neighbors(path[0]):
                waiting.append((cost + m.cost(path[0]), [cell] + path))
    return ways[m.start]


def with_a_table(m):
    return from_the_goal(m, lambda ways: False, lambda cell: 0)


def only_as_needed(m):
    return from_the_goal(m, lambda ways: m.start in ways, lambda cell: steps_left(cell, [m.start]))


LEVELS = [a_star, with_a_table, only_as_needed]
