import heapq
import queue
from collections import deque

import pytest

from gamekit import cat, gomoku, live, maze, search, zhajinhua
from gamekit.live.stepping.recorder import MOST_STEPS
from gamekit.live.stepping.roles import Role
from gamekit.picture import Text
from tests.games import GAMES
from tests.user import click, keys, page_text

MAZE = maze.parse("S...\n.#..\n...G")


def with_parents(m):
    todo, parent = deque([m.start]), {m.start: None}
    while todo:
        here = todo.popleft()
        for n in m.neighbors(here):
            if n not in parent:
                parent[n] = here
                todo.append(n)
    return route_to(m.goals[0], parent)


def route_to(end, parent):
    way = []
    while end:
        way.insert(0, end)
        end = parent[end]
    return way


def with_a_stack(m):
    pile, been = [m.start], []
    while pile:
        been.append(pile.pop())
        pile += [n for n in m.neighbors(been[-1]) if n not in been + pile]


def with_a_heap(m):
    heap, cost = [(0, m.start)], {}
    while heap:
        spent, at = heapq.heappop(heap)
        if at not in cost:
            cost[at] = spent
            for n in m.neighbors(at):
                heapq.heappush(heap, (spent + 1, n))


def with_a_queue_and_a_grid(m):
    q, far = queue.Queue(), [[None] * 4 for _ in range(3)]
    ways = [(-1, 0), (1, 0), (0, -1), (0, 1)]
    q.put(m.start)
    far[0][0] = 0
    while not q.empty():
        r, c = q.get()
        for way in ways:
            if m.is_open((r + way[0], c + way[1])) and far[r + way[0]][c + way[1]] is None:
                far[r + way[0]][c + way[1]] = far[r][c] + 1
                q.put((r + way[0], c + way[1]))


def with_recursion(m):
    visited = set()

    def go(trail):
        visited.add(trail[-1])
        for n in m.neighbors(trail[-1]):
            if n not in visited:
                go(trail + [n])

    go([m.start])


QUEUE, STACK, RING = Role("waiting", "front"), Role("waiting", "back"), Role("ring")


@pytest.mark.parametrize(
    ("function", "roles"),
    [
        (with_parents, {"todo": QUEUE, "parent": Role("arrows"), "way": Role("path"), "n": RING}),
        (with_a_stack, {"pile": STACK}),
        (with_a_heap, {"heap": QUEUE, "cost": Role("numbers"), "at": RING}),
        (with_a_queue_and_a_grid, {"q": QUEUE, "far": Role("numbers"), "ways": None, "way": None}),
        (with_recursion, {"visited": Role("shading"), "trail": Role("path")}),
        (maze.exercises.shortest.answer, {"waiting": QUEUE, "path": Role("path")}),
        (maze.exercises.cheapest.answer, {"waiting": QUEUE, "best": Role("numbers")}),
    ],
)
def test_variables_are_drawn_by_what_they_hold(function, roles):
    show = live.step_through(function, MAZE)
    assert {name: show.scene.roles.get(name) for name in roles} == roles
    sizes = {(p.width, p.height) for p in map(show.scene, range(show.last + 1))}
    assert len(sizes) == 1
    assert not show.recording.error
    assert set(show.scene.roles) <= set(words_in(show.picture()))


def walk(points, cell, axis):
    row, col = cell
    down, right = axis
    r, c, count, spare = row, col, 0, 9
    while (r, c) in points:
        r, c, count = r + down, c + right, count + 1
    return count, spare


@pytest.mark.parametrize(
    ("cell", "axis"), [((1, 1), (0, 1)), *(((3, 3), axis) for axis in gomoku.AXES.values())]
)
def test_a_split_cell_is_ringed_and_a_step_is_not(cell, axis):
    show = live.step_through(walk, [cell, (6, 6)], cell, axis, board=gomoku.new(9))
    assert set(show.scene.roles) == {"points", "cell", "r, c"}
    assert show.scene(3).shapes != show.scene(show.last).shapes  # only r and c have moved


def test_a_lone_cell_near_the_corner_is_still_a_place():
    def below(cell):
        return cell[0] + 1, cell[1]

    assert live.step_through(below, (0, 1), board=MAZE).scene.roles == {"cell": RING}


def words_in(picture):
    return [shape.text for shape in picture.shapes if isinstance(shape, Text)]


def test_stepping_by_line_and_by_turn_both_ways():
    show = live.step_through(with_a_stack, MAZE)
    keys(show, "ArrowRight")
    assert 'class="gamekit-changed"><th>pile</th><td>[(0, 0)]' in show.link.sections["page"]
    keys(show, "ArrowRight")
    assert "gamekit-changed" not in show.link.sections["page"]
    show.unit.value = "turn of the loop"
    click(show, "Step ›")
    click(show, "Step ›")
    assert (
        "<td>[(0, 0), (0, 1)]" in show.link.sections["page"]
        or "<td>[(0, 0), (1, 0)]" in show.link.sections["page"]
    )
    assert show.last == 1 + 11 + 1  # a turn for each open cell, then the test that ends the loop
    number = show.number
    show.unit.value = "line"
    assert show.number == number


def at_the_end(show):
    show.slider.value = show.last
    return page_text(show)


def test_two_names_for_one_list_are_one_list():
    def shallow(grid):
        alias, copy, deep = grid, list(grid), [list(row) for row in grid]
        return alias, copy, deep

    text = at_the_end(live.step_through(shallow, [[1], [2]]))
    assert "<th>grid, alias</th><td>[[1], [2]]  (one list, 2 names)" in text
    assert "<th>copy</th><td>[↗grid[0], ↗grid[1]]" in text
    assert "<th>deep</th><td>[[1], [2]]<" in text


def test_values_prints_and_errors_stay_text():
    def tags():
        word = "<img src=x>"
        print(word)
        raise ValueError(word)

    text = at_the_end(live.step_through(tags))
    assert "<img" not in text
    assert text.count("&lt;img") == 4
    assert 'class="gamekit-error"' in text


def test_recursion_shows_its_stack_and_its_tree():
    show = gomoku.exercises.best_value
    show = live.step_through(show.answer, [[3, 5], [2, 9]], True)
    show.slider.value = show.recording.calls[2].began
    assert "└ best_value([3, 5], False)\n  └ best_value(3, True)" in show.link.sections["page"]
    at_the_end(show)
    assert {"my_turn=True", "my_turn=False", "9"} < set(words_in(show.picture()))
    assert [node.value_at(show.last) for node in show.scene.tree.root.best_line()] == ["3"] * 3


def test_an_index_is_named_under_its_card():
    show = zhajinhua.exercises.fair_shuffle
    show = live.step_through(show.answer, [0, 51], board=zhajinhua.draw.card_face)
    show.slider.value = 1
    assert [word for word in words_in(show.picture()) if word] == ["cards", "i", "2", "A"]


def test_the_board_is_found_through_a_method_and_the_code_can_be_hidden():
    board = cat.new(seed=1)
    show = live.step_through(search.distances, board.exits(), board.neighbors, code=False)
    assert show.scene.roles["steps"] == Role("numbers")
    assert "popleft" not in page_text(show)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.__name__)
def test_every_exercise_can_be_stepped_blank_right_and_wrong(game):
    def stub(): ...

    for exercise in game.exercises.ALL:
        assert "Not written yet" in page_text(exercise.step(stub))
        wrong = [(mistake, "fails") for mistake in exercise.mistakes[:1]]
        for function, words in [(exercise.answer, "passes"), *wrong]:
            show = exercise.step(function)
            assert words in show.link.status
            assert 0 < show.last < MOST_STEPS
            for step in range(0, show.last, 1 + show.last // 5):
                show.slider.value = step
            at_the_end(show)
            assert show.notice.value == ""


def test_a_failed_check_says_how_to_step_through_that_very_case():
    def center(cell, size):
        return cell[0] * size + size / 2, cell[1] * size + size / 2

    details = repr(maze.exercises.center.check(center))
    arguments = maze.exercises.center.step(center).recording.calls[0].arguments
    assert ".step(center)" in details
    assert f"cell = {arguments['cell']}" in details


@pytest.mark.parametrize(
    ("find", "extra", "first_calls"),
    [(search.bfs, [], ["bfs"]), (search.dijkstra, [MAZE.step_cost], ["dijkstra", "best_first"])],
)
def test_the_check_of_the_arguments_is_not_stepped_through(find, extra, first_calls):
    show = live.step_through(find, MAZE.start, MAZE.goals, MAZE.neighbors, *extra)
    assert [call.name for call in show.recording.calls] == [*first_calls, "path_to"]
    assert f"def {find.__name__}(" in page_text(show)
