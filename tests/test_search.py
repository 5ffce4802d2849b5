import math
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamekit import search

nodes = st.integers(0, 6)
graphs = st.dictionaries(st.tuples(nodes, nodes), st.integers(1, 9), max_size=25)


def neighbors_in(edges):
    return lambda node: [b for a, b in edges if a == node]


def bellman_ford(edges, start):
    best = dict.fromkeys(range(7), math.inf) | {start: 0}
    for _ in best:
        for (a, b), cost in edges.items():
            best[b] = min(best[b], best[a] + cost)
    return best


@given(graphs, nodes)
def test_every_search_agrees_with_bellman_ford(edges, goal):
    neighbors, cost = neighbors_in(edges), lambda a, b: edges[a, b]
    cheapest, fewest = bellman_ford(edges, 0)[goal], bellman_ford(dict.fromkeys(edges, 1), 0)[goal]
    paths = {
        "dfs": search.dfs(0, {goal}, neighbors),
        "bfs": search.bfs(0, {goal}, neighbors),
        "greedy": search.greedy(0, {goal}, neighbors, lambda node: abs(node - goal)),
        "dijkstra": search.dijkstra(0, {goal}, neighbors, cost),
        "astar": search.astar(0, {goal}, neighbors, cost, lambda node: node != goal),
    }
    assert search.distances([0], neighbors).get(goal, math.inf) == fewest
    if cheapest == math.inf:
        assert not any(paths.values())
        return
    for path in paths.values():
        assert (path[0], path[-1]) == (0, goal)
        assert set(pairwise(path)) <= set(edges)
    assert len(paths["bfs"]) - 1 == fewest
    for name in ("dijkstra", "astar"):
        assert sum(map(edges.get, pairwise(paths[name]))) == cheapest


@pytest.mark.parametrize("extra", [(), (lambda node: 0,)])
def test_a_cheaper_route_to_a_queued_node_wins(extra):
    edges = {("s", "a"): 9, ("s", "b"): 1, ("b", "a"): 1, ("a", "g"): 1}
    find = search.astar if extra else search.dijkstra
    assert find("s", {"g"}, neighbors_in(edges), lambda a, b: edges[a, b], *extra) == list("sbag")


SEARCHES = [
    search.dfs,
    search.bfs,
    lambda *problem: search.greedy(*problem, lambda node: 0),
    lambda *problem: search.dijkstra(*problem, lambda a, b: 1),
    lambda *problem: search.astar(*problem, lambda a, b: 1, lambda node: 0),
]


@pytest.mark.parametrize("find", SEARCHES)
@pytest.mark.parametrize(
    ("chain", "goals"),
    [
        (["0", "1", "2", "12"], "12"),
        (["0", "1", "2", "12"], np.str_("12")),
        (["0", "1", "2", "12"], ["12"]),
        (["0", "1", "2", "12"], ("12", "21")),
        (["0", "1", "2", "12"], np.array(["12"])),
        (["0", "1", ""], ""),
        ([b"0", b"1", ord("1"), b"12"], b"12"),
        ([b"0", b"1", ord("1"), b"12"], (b"12",)),
        ([("0", "0"), ("1", "2"), ("12", "3")], ("12", "3")),
    ],
)
def test_a_text_goal_is_not_split_into_letters(find, chain, goals):
    assert find(chain[0], goals, neighbors_in(list(pairwise(chain)))) == chain


@pytest.mark.parametrize(
    ("starts", "node"), [("12", "12"), (np.str_("12"), "12"), (("12",), "12"), (b"12", b"12")]
)
def test_a_text_start_is_not_split_into_letters(starts, node):
    assert search.distances(starts, lambda node: []) == {node: 0}
