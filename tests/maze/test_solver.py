import math
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamekit import maze
from gamekit.games.maze.expert import jumping
from gamekit.games.maze.solver import as_path
from gamekit.lessons.maze.exercises import searches
from gamekit.maze import players

METHODS = list(maze.players.BY_NAME)
fields = st.builds(
    maze.new, st.integers(2, 9), st.integers(2, 12), st.just("scattered"),
    mud=st.sampled_from([0, 0.3]), seed=st.integers(0, 9999),
)  # fmt: skip


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("diagonal", [False, True])
def test_the_edge_cases(method, diagonal):
    same = maze.solve(maze.parse("S.G"), method, goal=(0, 0), diagonal=diagonal)
    assert (same.path, same.cost) == ([(0, 0)], 0)
    walled_in = maze.solve(maze.parse("S#.\n#..\n..G"), method, diagonal=diagonal)
    assert (walled_in.path, walled_in.cost, walled_in.expanded) == ([], math.inf, 1)
    assert maze.solve(maze.parse("S......G"), method, diagonal=diagonal).cost == 7


@pytest.mark.parametrize(
    ("ends", "why"),
    [
        ({"start": (0, 1)}, r"start \(0, 1\) is in a wall"),
        ({"start": (-1, 0)}, r"start \(-1, 0\) is off the 1×3 map"),
        ({"goal": (0, 3)}, r"goal \(0, 3\) is off"),
        ({"goal": "here"}, "goal must be a cell"),
        ({"method": "a*"}, "one of original"),
    ],
)
def test_bad_requests_name_the_cause(ends, why):
    with pytest.raises(ValueError, match=why):
        maze.solve(maze.parse("S#G"), **ends)


@given(fields, st.booleans())
def test_astar_equals_dijkstra_and_nothing_beats_them(m, diagonal):
    text = str(m)
    found = {
        method: maze.solve(m, method, diagonal=diagonal)
        for method in METHODS
        if method != "jump" or not m.muddy
    }
    assert found["astar"].cost == pytest.approx(found["dijkstra"].cost)
    assert found["astar"].expanded <= found["dijkstra"].expanded
    assert len(found["bfs"].path) <= len(found["optimized"].path) <= len(found["original"].path)
    for method, solution in found.items():
        assert solution.cost == pytest.approx(m.path_cost(solution.path))
        assert math.inf > solution.cost >= found["dijkstra"].cost - 1e-9
        assert solution == maze.solve(m, method, diagonal=diagonal)
        for (r0, c0), (r1, c1) in pairwise(solution.path):
            assert m.is_open((r0, c1))
            assert m.is_open((r1, c0))
    assert str(m) == text


def test_mud_diagonals_and_several_goals():
    assert maze.solve(maze.parse("S~G\n...")).cost == 4
    assert maze.solve(maze.parse("S.\n.G"), diagonal=True).cost == pytest.approx(math.sqrt(2))
    assert maze.solve(maze.parse("S#\n.G"), diagonal=True).cost == 2
    assert maze.solve(maze.parse("G...S.G")).path[-1] == (0, 6)


@pytest.mark.parametrize("diagonal", [False, True])
def test_astar_breaks_ties_toward_the_goal(diagonal):
    solution = maze.solve(maze.new(30, 50, "scattered", walls=0), "astar", diagonal=diagonal)
    assert solution.expanded == len(solution.path) - 1


def test_the_original_and_its_flaws():
    field = maze.new(20, 20, "scattered", walls=0)
    assert len(players.original(field)) - 1 == 38
    tiny = maze.parse("S...\n..#.\n..G.")
    assert (maze.solve(tiny, "optimized").cost, maze.solve(tiny).cost) == (6, 4)
    detour = maze.load("detour")
    assert maze.solve(detour, "optimized").cost < maze.solve(detour, "original").cost / 2


def test_the_optimiser_is_bounded(monkeypatch):
    m = maze.new(151, 151, "braided", seed=1)
    path, searches, search = players.original(m), [], players.original
    monkeypatch.setattr(players, "original", lambda m: searches.append(m) or search(m))
    assert len(players.optimized(m)) <= len(path)
    assert len(searches) == 1 + players.BUDGET // 151**2


def test_a_students_search_is_counted_like_the_kits():
    m = maze.load("loops")
    assert maze.solve(m, lambda m: searches.shortest(m)) == maze.solve(m, "bfs")


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (None, "forget return"),
        ([(0, 2), (0, 1), (0, 0)], "backward"),
        ([(0, 0), (0, 2)], "not an open neighbour"),
        ([(0, 0), (0, 1)], "no goal"),
        (2, "list of cells"),
    ],
)
def test_a_false_path_is_refused(answer, why):
    with pytest.raises(ValueError, match=why):
        maze.solve(maze.parse("S.G"), lambda m: answer)


def test_the_ladder_ranks_by_looks_and_counts_a_copy_of_the_map():
    table = maze.ladder(lambda m: maze.solve(maze.parse(str(m))).path, games=4)
    assert [row[1] for row in table.rows[:3]] == ["astar", "dijkstra", "you"]
    assert table.rows[2][-1].startswith(f"{8 * 21 * 21}.0")


@settings(max_examples=400)
@given(
    st.integers(1, 14),
    st.integers(1, 14),
    st.sampled_from([0, 0.1, 0.25, 0.4]),
    st.booleans(),
    st.randoms(use_true_random=True),
)
def test_jumping_equals_dijkstra_between_any_cells(rows, cols, walls, diagonal, rng):
    m = maze.Maze(
        tuple("".join(rng.choices(".#", [1 - walls, walls], k=cols)) for _ in range(rows))
    )
    ends = [(rng.randrange(rows), rng.randrange(cols)) for _ in range(rng.choice([2, 2, 3, 7]))]
    m = replace(
        m.painted(dict.fromkeys(ends, ".")), start=ends[0], goals=tuple(ends[1:]), diagonal=diagonal
    )
    for method in ("jump", "fastest"):
        solution = maze.solve(m, method)
        assert solution.cost == pytest.approx(maze.solve(m, "dijkstra").cost)
        assert as_path(m, solution.path) == solution.path


def test_jumping_expands_little_builds_its_tables_once_and_refuses_mud():
    m = maze.new(100, 100, "halls", seed=1)
    assert 10 * maze.solve(m, "jump").expanded < maze.solve(m, "astar").expanded
    built = jumping.tables_for.cache_info().misses
    assert maze.solve(m, start=(3, 3), goal=(5, 5)).cost == 4
    assert jumping.tables_for.cache_info().misses == built
    with pytest.raises(ValueError, match="has mud"):
        maze.solve(maze.load("mud"), "jump")
