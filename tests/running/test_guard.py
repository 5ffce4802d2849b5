import _thread
import itertools
import queue
import sys
import threading
import time

import pytest

from gamekit import cat, maze, snake, zhajinhua
from gamekit.running import limits
from gamekit.running.failures import explain
from gamekit.running.guard import guarded
from gamekit.running.patches import Printed, captured
from tests.games import GAMES

SHORT = 0.1


# Without threads the guard needs Python 3.12. On 3.11, tests/site tries it in a real browser.
KERNELS = ["threads", "no threads"] if hasattr(sys, "monitoring") else ["threads"]


@pytest.fixture(params=KERNELS, autouse=True)
def kernel(request, monkeypatch):
    if request.param == "no threads":
        monkeypatch.setattr(sys, "platform", "emscripten")
        monkeypatch.setattr("gamekit.running.limits.LIMITS", {})  # blinds the watcher
    before = sys.gettrace(), time.sleep, queue.Queue.get, input
    yield request.param
    assert (sys.gettrace(), time.sleep, queue.Queue.get, input) == before
    assert not any(limits.LIMITS.values())


def spins():
    while True: pass  # fmt: skip  # noqa: E701


def recurses(n=200):
    return n if n < 2 else recurses(n - 1) + recurses(n - 2)


def yields():
    while True:
        yield 1


def swallows():
    while True:
        try:  # noqa: SIM105
            sum(i for i in range(1000))
        except:  # noqa: E722
            pass


def gives_up(work=spins):
    try:
        work()
    except:  # noqa: E722
        return "an answer"


def swallows_in_layers():
    while True:
        gives_up(swallows)


def naps():
    while True:
        time.sleep(0.01)


@pytest.mark.parametrize(
    "runaway", [spins, recurses, yields, swallows, gives_up, swallows_in_layers, naps]
)
def test_endless_functions_are_stopped(runaway):
    with pytest.raises(TimeoutError, match="Stopped"):
        guarded(runaway, seconds=SHORT)
    assert guarded(lambda: "the next") == "the next"


@pytest.mark.parametrize(
    ("wait", "words"),
    [
        (lambda: queue.Queue().get(), "empty Queue"),
        (lambda: queue.PriorityQueue().get(), "empty Queue"),
        (lambda: time.sleep(1000), "sleep"),
        (lambda: input("Your move? "), "input"),
        (lambda: gives_up(input), "input"),
    ],
)
def test_a_wait_is_ended_and_named(wait, words):
    with pytest.raises(TimeoutError, match=words):
        guarded(wait, seconds=SHORT)


def test_sleep_is_known_under_its_bare_name(monkeypatch):
    notebook = sys.modules["__main__"]
    monkeypatch.setattr(notebook, "sleep", time.sleep, raising=False)
    with pytest.raises(TimeoutError, match="sleep"):
        guarded(lambda: notebook.sleep(1000), seconds=SHORT)
    assert notebook.sleep is time.sleep


def test_short_waits_work_as_ever():
    def relay():
        items = queue.Queue()
        items.put("baton")
        time.sleep(0.01)
        return items.get(), gives_up(items.get_nowait)

    assert guarded(relay) == ("baton", "an answer")


def test_time_off_the_processor_is_not_counted_until_patience_ends():
    def crowded_out(seconds):
        threading.Event().wait(seconds)
        return sum(i for i in range(1000))

    assert guarded(crowded_out, 3 * SHORT, seconds=2 * SHORT)
    with pytest.raises(TimeoutError, match="waiting for something"):
        guarded(crowded_out, limits.WALL_TIME_FACTOR * 0.02 + SHORT, seconds=0.02)


def test_each_of_two_nested_limits_stops_its_own_call():
    def survives_its_inner_call():
        with pytest.raises(TimeoutError):
            guarded(spins, seconds=SHORT)
        return "survived"

    def runs_ladders():
        while True:
            cat.ladder(lambda board: board.moves()[0], games=2)

    assert guarded(survives_its_inner_call) == "survived"
    for inner in [runs_ladders] * 10 + [lambda: guarded(swallows, seconds=1000)]:
        with pytest.raises(TimeoutError, match=r"after 0\.03 s"):
            guarded(inner, seconds=0.03)
    assert type(sys.stdout).__name__ != "Switch"


def test_a_stop_never_lands_after_the_call(monkeypatch):
    monkeypatch.setattr("gamekit.running.limits.POLL_INTERVAL", 0.0001)
    outcomes = set()
    for size in range(0, 400_000, 4_000):  # from well inside the limit to well past it
        try:
            outcomes.add(guarded(lambda n: any(i < 0 for i in range(n)), size, seconds=0.002))
        except TimeoutError:
            outcomes.add("stopped")
    assert outcomes == {False, "stopped"}


def test_interrupt_gets_through_and_leaves_nothing_behind():
    for delay in (0, 0.001, 0.03):
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(delay, _thread.interrupt_main).start()
            guarded(spins)
    with pytest.raises(TimeoutError):
        guarded(spins, seconds=SHORT)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.__name__)
def test_every_solution_passes(game):
    names = {}  # a solution may call an earlier one
    for exercise in game.exercises.ALL:
        if not exercise.stands_alone:  # it needs the constants and helpers of its notebook
            names |= exercise.answer.__globals__ | {"__name__": "__main__"}
        exec(compile(exercise.solution().code, "<cell>", "exec"), names)
        assert exercise.check(names[exercise.name]).status == "passed"


def test_each_thread_keeps_its_own_prints(capsys):
    inside, done, heard = threading.Event(), threading.Event(), []

    def bot():
        with captured() as printed:
            inside.set()
            done.wait()
            print("bot")
        heard.append(printed.getvalue())

    (thinking := threading.Thread(target=bot)).start()
    inside.wait()
    print("cell")
    with captured() as check:  # begins after the bot's, and ends after it
        done.set()
        thinking.join()
        print("check", file=sys.stderr)
    print("next cell")
    assert (heard, check.getvalue()) == (["bot\n"], "check\n")
    assert capsys.readouterr().out == "cell\nnext cell\n"


def noisy(player):
    def wrapper(state):
        for i, stream in itertools.product(range(300), (sys.stdout, sys.stderr)):
            print("thinking", i, file=stream)
        return player(state)

    return wrapper


@pytest.mark.parametrize(
    "call",
    [
        lambda: maze.solve("mud", noisy(maze.players.bfs)),
        lambda: snake.growth(noisy(snake.players.greedy), snake.new(6, 6, seed=1)),
        lambda: zhajinhua.duel(noisy(zhajinhua.players.pot_odds), zhajinhua.players.pot_odds, 5),
    ],
)
def test_a_flood_is_cut_short_and_its_start_is_shown(call, capsys):
    call()
    out, err = capsys.readouterr()
    assert out.startswith("thinking 0\n")
    assert out.endswith("(and more)\n")
    assert len(out + err) < 2000


def test_a_box_shows_twelve_lines():
    print("1\n" * 500, file=(printed := Printed()))
    assert printed.getvalue() == "1\n" * 12 + "(and more)\n"


def test_an_error_that_cannot_be_printed_is_named():
    assert explain(KeyError(10**5000)) == "KeyError"
