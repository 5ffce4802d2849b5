import sys
import tracemalloc
from collections import deque

import pytest

from gamekit import maze
from gamekit.live.stepping import recorder
from gamekit.live.stepping.recorder import record
from gamekit.live.stepping.snapshots import text_of


@pytest.fixture(
    params=["linux", "emscripten"] if hasattr(sys, "monitoring") else ["linux"], autouse=True
)
def kernel(request, monkeypatch):
    monkeypatch.setattr(sys, "platform", request.param)
    tracer = sys.gettrace()
    yield
    assert sys.gettrace() is tracer


def lines(recording):
    return [step.call.listing.lines[step.line].strip() for step in recording.steps]


def total(numbers):
    sums = [0]
    for n in numbers:
        sums.append(sums[-1] + n)
        print("added", n)
    return sums[-1]


def test_each_step_has_its_line_and_the_variables_as_they_were_then():
    found = record(total, [3, 4])
    assert lines(found)[:3] == ["sums = [0]", "for n in numbers:", "sums.append(sums[-1] + n)"]
    sums = [text_of(step.variables.get("sums")) for step in found.steps]
    assert list(dict.fromkeys(sums)) == ["None", "[0]", "[0, 3]", "[0, 3, 7]"]
    assert found.result == 7
    assert found.steps[-1].event == "return"
    assert [found.printed[: step.printed] for step in found.steps][3:5] == ["", "added 3\n"]
    assert sum(step.begins_a_turn() for step in found.steps) == 3


def test_the_students_helpers_are_followed_and_the_kits_are_not():
    def around(m):
        return [cell for cell in m.neighbors(m.start) if cell]

    found = record(lambda m: len(around(m)), maze.parse("S.G"))
    assert [call.name for call in found.calls] == ["<lambda>", "around"]
    assert found.result == 1


def test_an_error_ends_on_the_line_that_raised_it_and_a_caught_one_does_not():
    def inner(items):
        return items[5]

    def outer():
        try:
            return 1 / 0
        except ZeroDivisionError:
            return inner([1])

    found = record(outer)
    assert isinstance(found.error, IndexError)
    assert not found.cut_short
    assert (lines(found)[-1], found.steps[-1].event) == ("return items[5]", "error")
    assert all(call.ended is None for call in found.calls)


def counts():
    n = 0
    while True:
        n += 1


def spins():
    while True: pass  # fmt: skip  # noqa: E701


def doubles_a_list():
    items = [0]
    while True:
        items = items + items


def squares():
    n = 3
    while True:
        n <<= n.bit_length()


def doubles_a_text():
    text = "a"
    while True:
        text += text


def queues_paths():
    queue = deque([[(0, 0)]])
    while True:
        path = queue.popleft()
        queue += [path + [(0, 1)], path + [(1, 0)]]


def swallows():
    while True:
        try:  # noqa: SIM105
            counts()
        except:  # noqa: E722
            pass


@pytest.mark.parametrize(
    "endless", [counts, doubles_a_list, squares, doubles_a_text, queues_paths, swallows]
)
def test_an_endless_function_shows_its_first_steps_in_bounded_memory(endless, monkeypatch):
    monkeypatch.setattr("gamekit.running.guard.SECONDS", 60)  # tracemalloc is slow
    monkeypatch.setattr(recorder, "MOST_WORK", 200_000)
    tracemalloc.start()
    found = record(endless)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert found.cut_short
    assert "Cut short" in str(found.error)
    assert 0 < len(found.steps) <= recorder.MOST_STEPS
    assert peak < 100e6


def test_a_loop_of_one_line_is_cut_short_too(impatient):
    found = record(spins)
    assert found.cut_short
    assert "a loop that never ends" in str(found.error)
    assert found.steps


def test_endless_recursion_is_an_error_like_any_other():
    def down(n):
        return down(n + 1)

    found = record(down, 0)
    assert isinstance(found.error, RecursionError)
    assert len(found.calls) > 100


def test_odd_values_are_copied_without_running_their_code():
    class Node:
        def __init__(self):
            self.cell, self.me = (1, 2), self

        def __repr__(self):
            raise SystemExit

    def odd():
        ring, node, big = [], Node(), 10**5000
        ring.append(ring)
        return ring, node, big

    found = record(odd)
    texts = [text_of(value) for value in found.steps[-1].variables.values()]
    assert not found.error
    assert "a huge number" in texts
    assert any(text.startswith("Node({'cell': (1, 2)") for text in texts)


def test_a_generator_is_run_to_its_end():
    def evens():
        yield from (0, 2)
        yield 4

    assert text_of(record(evens).result) == "[0, 2, 4]"
