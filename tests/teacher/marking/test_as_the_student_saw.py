"""A mark is what the student saw in their own kernel, whatever order they ran the cells in."""

import json
import random
import re
import sys

import nbformat
import pytest
from nbclient import NotebookClient

from gamekit import marking, snake, tournament
from tests.notebooks import cell, lesson, notebook, ran

pytestmark = pytest.mark.slow

SETUP = "from gamekit.game import step\nfrom gamekit.snake import exercises"
STUB = 'def slither(body, head):\n    """A stub."""\n    ...\nexercises.slither.check(slither)'


def slither(line, before=""):
    return f"{before}\ndef slither(body, head):\n    {line}\nexercises.slither.check(slither)"


RIGHT, CUT = "return [head] + body[:-1]", "return [head] + body[:END]"
ADVANCE = (
    "def advance(body, head, food):\n"
    "    return [head] + body if head == food else slither(body, head)\n"
    "exercises.advance.check(advance)"
)
TICKED = {"outputs": [{"output_type": "execute_result", "data": {"text/plain": "✓ Passed."}}]}
STEPPING = slither("step(head, 'up')\n    " + RIGHT)
PASSES = {
    "above its stub": [SETUP, f"def slither(body, head):\n    {RIGHT}", STUB],
    "constant below": [ran(1, SETUP), ran(3, slither(CUT)), ran(2, "END = -1")],
    "constant run again": [ran(1, SETUP), ran(3, slither(CUT)), ran(4, "END = -1")],
    "no counts": [slither(CUT), "END = -1", SETUP],
    "loop run last": [ran(1, SETUP), ran(3, "for step in range(3): pass"), ran(2, STEPPING)],
    "two days": [ran(1, SETUP), ran(2, "for step in range(3): pass"), ran(4, STEPPING) | TICKED],
    "future": [
        SETUP,
        slither("def f(x: Absent): pass\n    " + RIGHT, "from __future__ import annotations"),
    ],
    "own module": [
        SETUP,
        "open('ends.py', 'w').write('END = -1')",
        slither(CUT, "from ends import END"),
    ],
    "table": [
        SETUP,
        "import re\nT = {}",
        "for k in 'a':\n    T[re.match('a', k)[0]] = -1",
        slither("return [head] + body[:T['a']]"),
    ],
    "sleeps": [SETUP, slither("time.sleep(0.3)\n    " + RIGHT, "import time")],
    "prints": [SETUP, slither("print('→')\n    " + RIGHT, "print('→')")],
    "text cell": [SETUP, cell(slither(RIGHT), "markdown")],
}
BORROWED = {
    "called": slither("return exercises.slither.answer(body, head)"),
    "renamed": slither("return f(body, head)", "f = getattr(exercises.slither, 'ans' + 'wer')"),
    "imported": slither(
        "return moving.slither(body, head)", "from gamekit.snake.exercises import moving"
    ),
}


def marked(folder, notebooks, game="snake"):
    for number, text in enumerate(notebooks.values()):
        (folder / f"s{number:02}.ipynb").write_text(text, encoding="utf-8")
    return dict(
        zip(notebooks, marking.grade(game, folder, out=folder / ".out", project=False).rows)
    )


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    cells = PASSES | {name: [SETUP, code] for name, code in BORROWED.items()}
    return marked(tmp_path_factory.mktemp("class"), {n: notebook(*c) for n, c in cells.items()})


@pytest.mark.parametrize("name", PASSES)
def test_what_passed_passes(name, rows):
    assert rows[name].earned() == ["slither"], rows[name].notes


@pytest.mark.parametrize("name", BORROWED)
def test_the_kits_answer_passes_and_earns_nothing(name, rows):
    assert (rows[name].answers["slither"].status, rows[name].points) == ("passed", 0)


def test_our_import_passes_nothing_that_failed(tmp_path):
    wrong = "def count_line(*args):\n    return 0"
    pasted = "from gamekit.gomoku.exercises.stones import count_line\ndef has_five(points): pass"
    (row,) = marked(
        tmp_path, {"": lesson("gomoku", count_line=wrong, has_five=pasted)}, "gomoku"
    ).values()
    assert row.answers["count_line"].status == "failed"


def random_sitting(rng):
    """Cells in a random order on the page, and the order in which they are run. Some run twice."""
    cells = [
        rng.choice(
            [slither(CUT), STEPPING, slither("return [head] + front(body)"), slither("return body")]
        ),
        ADVANCE,
        *rng.sample(["END = -1", "def front(body):\n    return body[:-1]", "END = -1\n1 / 0"], 3),
        *rng.sample(["END = 5", "for step in range(3): pass", "front = None", "slither = 3"], 2),
    ]
    rng.shuffle(cells)
    order = rng.sample(range(1, len(cells) + 1), len(cells))
    again = rng.choices([i for i in order if ".check(" in cells[i - 1]], k=rng.randrange(3))
    return [SETUP, *cells], [0, *order, *again]


def test_random_sittings_against_a_real_kernel(tmp_path):
    client, saved, seen = NotebookClient(nbformat.v4.new_notebook(), allow_errors=True), {}, {}
    with client.setup_kernel():
        for seed in range(24):
            sources, order = random_sitting(random.Random(seed))
            client.nb.cells = [nbformat.v4.new_code_cell("%reset -f")]
            client.execute_cell(client.nb.cells[0], 0)
            client.nb.cells = cells = [nbformat.v4.new_code_cell(source) for source in sources]
            for count, index in enumerate(order, 1):
                client.execute_cell(cells[index], index)
                cells[index].execution_count = count  # as in a new kernel
            saved[seed] = json.dumps(client.nb)
            seen[seed] = {
                name: "✓" in str(one.outputs)
                for one in cells
                for name in ("slither", "advance")
                if f".{name}.check(" in one.source
            }
    assert {passed for one in seen.values() for passed in one.values()} == {True, False}
    rows = marked(tmp_path, saved)
    assert {seed: {n: n in rows[seed].earned() for n in seen[seed]} for seed in seen} == seen


# --- The level ---

PILOTS = """from gamekit import snake
from gamekit.game import step
def lap(state):
    row, col = state.body[0]
    if row == 0:
        return "left" if col else "down"
    if col % 2 == 0:
        return "down" if row < 7 else "right"
    return "up" if row > 1 or col == 7 else "right"
def tour(state):
    return lap(state) if lap(state) in state.moves() else state.moves()[0]"""
GOOD, POOR = "def player(state):\n    return tour(state)", "def player(state):\n    return 'up'"
TUNED = "def player(state):\n    return tour(state) if W == 1 else 'up'"
SHOWN = {"outputs": [{"output_type": "execute_result", "data": {"text/plain": "✓ Level 2: …"}}]}


def at(time, count, source):
    return ran(count, source) | {"metadata": {"execution": {"iopub.execute_input": time}}}


def ladder(count, name="player"):
    return ran(count, f"snake.ladder({name})") | SHOWN


SITTINGS = {
    "two days, with times": [
        at("2026-03-03T09:01", 1, PILOTS),
        at("2026-03-03T09:02", 3, GOOD),
        at("2026-03-02T10:00", 6, POOR),
        at("2026-03-03T09:03", 7, "snake.ladder(player)"),
    ],
    "two days, with none": [ran(1, PILOTS), ran(6, POOR), ran(3, GOOD), ladder(7)],
    "an experiment": [
        ran(1, PILOTS),
        ran(2, f"W = 1\n{TUNED}"),
        ladder(3),
        ran(4, "for W in [1, 2]: pass"),
    ],
    "another name": [ran(1, PILOTS), ladder(2, "tour")],
    "the kit's, out of curiosity": [
        ran(1, PILOTS),
        ran(2, GOOD),
        ran(3, "snake.ladder(snake.players.expert)"),
    ],
}


def levels(folder, texts):
    for number, text in enumerate(texts):
        (folder / f"s{number:02}.ipynb").write_text(text, encoding="utf-8")
    return marking.grade("snake", folder, out=folder / ".out").rows


def test_the_level_is_the_one_that_the_ladder_showed(tmp_path):
    exec(PILOTS, names := {})
    lines = snake.ladder(names["tour"]).note.splitlines()[1:]
    assert [line[0] for line in lines] == ["✓", "✓", "○"]
    assert re.search(r"yours: [\d.]+ moves; needed: 750", lines[2])
    rows = levels(tmp_path, [notebook(*cells) for cells in SITTINGS.values()])
    assert {name: row.level for name, row in zip(SITTINGS, rows)} == dict.fromkeys(SITTINGS, 2)
    assert all(row.level_lines == lines and "`player`" not in row.remarks() for row in rows)


def test_a_level_that_cannot_be_repeated_or_is_learnt_by_heart_is_remarked_on(tmp_path):
    by_heart = """SEEN = [snake.new(8, 8, seed=n).food for n in range(10)]
calls = []
def player(state):
    if len(state.body) == len(snake.new(8, 8).body):
        calls.append(state.food)
    return tour(state) if calls[-1] in SEEN else 'up'"""
    texts = [notebook(ran(1, PILOTS), ran(2, code), ladder(3)) for code in (POOR, by_heart)]
    (tmp_path / ".out/snake").mkdir(parents=True)
    (tmp_path / ".out/snake/.gamekit-results").write_text("12345")  # the unseen games' seed
    deleted, learnt = levels(tmp_path, texts)
    assert (deleted.level, "shows level 2 on the saved page" in deleted.remarks()) == (0, True)
    assert learnt.level < 2
    assert "on unseen ones it is clearly under" in learnt.remarks()


def test_a_player_that_uses_chance_repeats(tmp_path):
    code = "import random\ndef player(state):\n    return random.choice(state.moves())"
    exec(code, names := {})
    before = random.getstate()
    table = snake.ladder(names["player"])
    assert (snake.ladder(names["player"]).rows, random.getstate()) == (table.rows, before)
    (row,) = levels(tmp_path, [notebook("from gamekit import snake", code)])
    assert row.level_lines == table.note.splitlines()[1:]
    played = [tournament.run("snake", tmp_path, games=2, seed=1).entries[0] for _ in range(2)]
    assert played[0] == played[1]


def on_the_site(*cells):
    kernel = {"kernelspec": {"display_name": "Python (Pyodide)"}}
    return json.dumps(json.loads(notebook(SETUP, *cells)) | {"metadata": kernel})


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="This Python reads the newer f-strings.")
@pytest.mark.may_skip
def test_a_newer_python_is_named_as_the_cause(tmp_path):
    hinted = slither(RIGHT).replace("(body, head)", "(body: List[int], head)")
    texts = {
        "hint": on_the_site(hinted),
        "quotes": on_the_site(ran(2, slither(RIGHT, 'f"{"a"}"')) | TICKED),
    }
    rows = marked(tmp_path, texts)
    assert rows["hint"].earned() == ["slither"]
    assert "It ran on Python 3.14" in rows["quotes"].remarks()


def test_values_from_magics_and_the_last_output(tmp_path):
    cases = {
        "time": ["END = %time -1"],
        "last": ["-1", "END = _"],
        "cd": [
            "import os; os.mkdir('d'); open('d/n', 'w').write('-1')",
            "%cd d",
            "END = int(open('n').read())",
        ],
    }
    texts = {name: notebook(SETUP, *cells, slither(CUT)) for name, cells in cases.items()}
    assert [row.earned() for row in marked(tmp_path, texts).values()] == [["slither"]] * 3


def test_an_answer_may_build_on_one_that_is_in_another_copy(tmp_path):
    text = lesson("snake", advance=snake.exercises.advance.solution().code)
    assert marked(tmp_path, {"": text})[""].earned() == ["advance"]
