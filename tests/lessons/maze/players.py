"""A player for each level of the project, written with the lesson's tools."""


def steps_left(cell, goals):
    return min(abs(cell[0] - row) + abs(cell[1] - col) for row, col in goals)


def a_star(m, heuristic):
    waiting, best = [(0, [m.start])], {m.start: 0}
    while waiting:
        path = waiting.pop(0)[1]
        here = path[-1]
        if here in m.goals:
            return path
        for cell in m.neighbors(here):
            cost = best[here] + m.cost(cell)
            if cell not in best or cost < best[cell]:
                best[cell] = cost
                waiting.append((cost + heuristic(cell), path + [cell]))
        waiting.sort()
    return []


def plain(m):
    return a_star(m, lambda cell: steps_left(cell, m.goals))


def bold(m):
    return a_star(m, lambda cell: 1.6 * steps_left(cell, m.goals))


def costs_to_goal(m):
    left, waiting = dict.fromkeys(m.goals, 0), [(0, goal) for goal in m.goals]
    while waiting:
        cost, (row, col) = waiting.pop(0)
        for side in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            if m.cost(side) <= 5 and side not in left:
                left[side] = cost + m.cost((row, col))
                waiting.append((left[side], side))
        waiting.sort(key=lambda pair: pair[0] + m.cost(pair[1]))
    return left


def prepared(m):
    left = costs_to_goal(m)
    return a_star(m, lambda cell: 1.001 * left[cell])


LEVELS = [plain, bold, prepared]
