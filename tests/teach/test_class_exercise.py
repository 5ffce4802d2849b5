"""An exercise whose answer is a class, from its stub to its mark."""

import pytest

from gamekit import marking
from gamekit.running.inspecting import remember
from gamekit.teach import source
from gamekit.teacher.lesson_checks import with_answer
from gamekit.teacher.marking.examiner import code_of
from gamekit.teacher.notebooks import read_notebook
from gamekit.zhajinhua import exercises
from tests.notebooks import cell, lesson, notebook

STUB = '''class Deck:
    def __init__(self):
        """Set up."""
        ...

    def deal(self, count):
        """Deal."""
        ...
'''
SOLUTION = exercises.Deck.solution().code
WRONG = SOLUTION.replace("self.cards.pop()", "self.cards[0]")


def in_a_cell(code):
    names, file = {"__name__": "__main__"}, f"<cell {hash(code)}>"
    remember(file, code)
    exec(compile(code, file, "exec"), names)
    return names["Deck"]


@pytest.mark.parametrize(
    ("code", "status", "words"),
    [
        (STUB, "untried", "in Deck with"),
        (STUB.replace("...", "self.cards = []", 1), "untried", "in Deck.deal with"),
        (SOLUTION, "passed", "`Deck` is right"),
        (WRONG, "failed", "counts = (3, 3)"),
        (SOLUTION.replace("self.cards = []", "cards = []"), "failed", "set `self.cards = ...`"),
        (SOLUTION.replace("__init__", "_init_"), "failed", "in `__init__`"),
        (SOLUTION.replace("__init__(self)", "__init__()"), "failed", "it is `self`"),
    ],
)
def test_a_check(code, status, words):
    result = exercises.Deck.check(in_a_cell(code))
    assert result.status == status
    assert words in repr(result)


def test_to_inherit_from_the_answer_is_to_borrow():
    assert exercises.Deck.check(type("Deck", (exercises.Deck.answer,), {})).borrowed


def test_the_solution_and_the_skeleton_are_the_whole_class():
    assert SOLUTION.startswith("import random\n\n\nclass Deck:\n    def __init__(self):\n")
    assert "    def deal(self, count):\n        if ___:" in exercises.Deck.hint(3).code
    assert with_answer(f"{STUB}\nDeck()", "Deck", SOLUTION) == f"{SOLUTION}\n\nDeck()"
    assert source(in_a_cell(f"x = 1\n{STUB}")).code == STUB.strip()


def test_stepping_goes_through_the_methods():
    stepper = exercises.Deck.step(in_a_cell(WRONG))
    names = [call.name for call in stepper.recording.calls]
    assert names == ["deal_from", "__init__", "deal", "deal"]
    for stop in range(len(stepper.stops)):
        stepper.slider.value = stop
    assert stepper.notice.value == ""


def test_a_stub_is_known_without_running_it():
    read = read_notebook(notebook(STUB, SOLUTION))
    assert read.has("Deck")
    assert [body == "..." for body in read.bodies("Deck")] == [True, False]


@pytest.mark.slow
def test_marking(tmp_path):
    check = "\nfrom gamekit.zhajinhua import exercises\nexercises.Deck.check(Deck)"
    files = {
        "right": lesson("zhajinhua", Deck=SOLUTION),
        "wrong": lesson("zhajinhua", Deck=WRONG),
        "above_the_stub": lesson("zhajinhua", SOLUTION),
        "blank": lesson("zhajinhua", next_phase="def next_phase(phase, event):\n    return 1"),
        "as_text": notebook(cell(SOLUTION + check, "markdown")),
    }
    for name, text in files.items():
        (tmp_path / f"{name}.ipynb").write_text(text, encoding="utf-8")
    rows = marking.grade("zhajinhua", tmp_path, out=tmp_path).rows
    answers = {row.student: row.answers["Deck"] for row in rows}
    statuses = [answers[name].status for name in sorted(answers)]
    assert statuses == ["passed", "passed", "untried", "passed", "failed"]


def test_the_teacher_sees_the_class_and_its_helpers():
    helper, deck = "def top(cards):\n    return cards[0]\n", STUB.replace("...", "top([1])")
    assert code_of(in_a_cell(helper + deck)) == f"{deck}\n\n{helper}"
