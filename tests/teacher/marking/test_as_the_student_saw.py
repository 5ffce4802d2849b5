"""A mark is what the student saw in their own kernel, whatever order they ran the cells in."""

import json
import random

import nbformat
import pytest
from nbclient import NotebookClient

from gamekit import marking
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
