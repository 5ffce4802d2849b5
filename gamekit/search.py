"""Five ways to find a path, over any `neighbors` function.

Each returns the nodes from `start` to one of the `goals`, or [] if there is no way.
They differ only in which waiting node they look at next.
"""

import heapq
import itertools
from collections import deque
from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from typing import Annotated, Any, TypeVar

from gamekit.validation import TEXT, Validator, checked, hashable

__all__ = ["astar", "best_first", "bfs", "dfs", "dijkstra", "distances", "greedy"]

Node = TypeVar("Node", bound=Hashable)
Neighbors = Callable[[Node], Iterable[Node]]
Cost = Callable[[Node, Node], float]  # the price of one step
Estimate = Callable[[Node], float]  # a guess at the cost that remains


def as_goals(goals: Any) -> Container[Any]:
    """Turn one goal, or a collection of goals, into a container that supports `node in goals`."""
    if callable(goals):
        raise TypeError
    if isinstance(goals, Iterator | list) or hasattr(goals, "tolist"):
        goals = hashable(list(goals) if isinstance(goals, Iterator) else goals)
    if isinstance(goals, tuple | frozenset) and goals != ():
        # (3, 4) may be one cell or two numbered nodes, so both meanings count as goals.
        return {goals, *map(hashable, goals)}
    is_collection = isinstance(goals, Container) and not isinstance(goals, TEXT)
    return goals if is_collection else {hashable(goals)}


Goals = Annotated[Container[Node], Validator("a goal or a set of goals, such as m.goals", as_goals)]


def path_to(node: Node, came_from: dict[Node, Node]) -> list[Node]:
    """The path from the start to `node`. The start is the node that is its own `came_from`."""
    path = [node]
    while came_from[path[-1]] != path[-1]:
        path.append(came_from[path[-1]])
    return path[::-1]


@checked
def dfs(start: Node, goals: Goals[Node], neighbors: Neighbors[Node]) -> list[Node]:
    """Depth-first: the newest node first. Finds some path."""
    stack = [(start, start)]
    came_from: dict[Node, Node] = {}
    while stack:
        node, parent = stack.pop()
        if node not in came_from:
            came_from[node] = parent
            if node in goals:
                return path_to(node, came_from)
            stack.extend((neighbor, node) for neighbor in neighbors(node))
    return []


@checked
def bfs(start: Node, goals: Goals[Node], neighbors: Neighbors[Node]) -> list[Node]:
    """Breadth-first: the oldest node first. Finds a path of the fewest steps."""
    queue = deque([start])
    came_from = {start: start}
    while queue:
        node = queue.popleft()
        if node in goals:
            return path_to(node, came_from)
        for neighbor in neighbors(node):
            if neighbor not in came_from:
                came_from[neighbor] = node
                queue.append(neighbor)
    return []


@checked
def best_first(
    start: Node,
    goals: Goals[Node],
    neighbors: Neighbors[Node],
    cost: Cost[Node],
    priority: Callable[[Node, float], Any],
) -> list[Node]:
    """The node with the lowest `priority(node, cost so far)` first."""
    if priority(start, 0) is None:
        raise ValueError("The priority is None. Did you forget return?")
    ticket = itertools.count()  # settles ties, so that nodes are never compared
    heap = [(priority(start, 0), next(ticket), start)]
    came_from, spent, done = {start: start}, {start: 0.0}, set()
    while heap:
        _, _, node = heapq.heappop(heap)
        if node in goals:
            return path_to(node, came_from)
        if node in done:  # a stale entry: a cheaper route got here first
            continue
        done.add(node)
        for neighbor in neighbors(node):
            if neighbor not in done:
                total = spent[node] + cost(node, neighbor)
                if neighbor not in spent or total < spent[neighbor]:
                    came_from[neighbor], spent[neighbor] = node, total
                    heapq.heappush(heap, (priority(neighbor, total), next(ticket), neighbor))
    return []


@checked
def dijkstra(
    start: Node, goals: Goals[Node], neighbors: Neighbors[Node], cost: Cost[Node]
) -> list[Node]:
    """The cheapest node so far first. Finds a cheapest path."""
    return best_first(start, goals, neighbors, cost, lambda node, spent: spent)


@checked
def greedy(
    start: Node, goals: Goals[Node], neighbors: Neighbors[Node], estimate: Estimate[Node]
) -> list[Node]:
    """The node that looks nearest to a goal first. Quick, but finds only some path."""
    return best_first(start, goals, neighbors, lambda a, b: 1, lambda node, spent: estimate(node))


@checked
def astar(
    start: Node,
    goals: Goals[Node],
    neighbors: Neighbors[Node],
    cost: Cost[Node],
    estimate: Estimate[Node],
) -> list[Node]:
    """The node with the best cost so far plus estimate first.

    Finds a cheapest path, if the estimate is 0 at a goal
    and no step lowers it by more than that step costs.
    """

    def priority(node: Node, spent: float) -> tuple[float, float]:
        left = estimate(node)
        # Ties go to the node nearer the goal. Round, so that float error does not hide a tie.
        return round(spent + left, 9), left

    return best_first(start, goals, neighbors, cost, priority)


@checked
def distances(starts: Iterable[Node], neighbors: Neighbors[Node]) -> dict[Node, int]:
    """The fewest steps from any of `starts` to every node that can be reached, nearest first."""
    steps = dict.fromkeys(starts, 0)
    queue = deque(steps)
    while queue:
        node = queue.popleft()
        for neighbor in neighbors(node):
            if neighbor not in steps:
                steps[neighbor] = steps[node] + 1
                queue.append(neighbor)
    return steps
