"""Seeded random terms, against a plain model of what each total must be."""

import random
from contextlib import suppress
from pathlib import Path

import pytest

from gamekit.teacher.marking.examining import Marker
from tests.teacher.marking import terms
from tests.teacher.marking.terms import PARTS, copy, grade, type_in, values_of

CLASS = ["Ana Ruiz", "Bo Chen", "Cy Dunn", "Di Evans"]
LESSONS = ["sums", "more"]


class Model:
    def __init__(self, rng, monkeypatch):
        self.rng, self.monkeypatch = rng, monkeypatch
        self.files = {}  # by path: its lesson, its owners, what it solves and its answers
        self.parts, self.points, self.overrides = {}, {}, {}

    def hand_in(self):
        rng, files, name = self.rng, {}, f"{len(self.files)}.zip"
        lesson, part = rng.choice(LESSONS), rng.choice([0, 1, 2])
        for _ in range(rng.randint(1, 3)):
            number, owners = len(self.files), rng.sample(CLASS, rng.choice([0, 1, 1, 1, 2]))
            solved = rng.sample(list(PARTS), rng.randint(0, 3))
            answers = {n: f"Answer {number}/{n}." for n in (1, 2) if rng.random() < 0.6}
            texts = {f"a{n}": text for n, text in answers.items()}
            files[f"{number}.ipynb"] = copy(" and ".join(owners) or "Zed", solved, lesson, **texts)
            self.files[f"{name}/{number}.ipynb"] = [lesson, owners, solved, answers]
        self.parts.setdefault(lesson, set()).add(part)
        Path(name).write_bytes(terms.zipped(files))
        with self.monkeypatch.context() as patch, suppress(KeyboardInterrupt):
            if rng.random() < 0.3 and terms.BOOK.exists():
                patch.setattr(*rng.choice([(Marker, "examine"), (Path, "write_bytes")]), interrupt)
            roster = None if terms.BOOK.exists() else "list.csv"
            grade(name, lesson=lesson, part=part or None, roster=roster)

    def mark_an_answer(self):
        if rows := values_of("Answers"):
            answer = self.rng.choice(rows)["answer"]
            self.points[answer] = self.rng.choice([0, 0.5, 1])
            type_in("Answers", {"answer": answer}, points=self.points[answer])

    def claim_a_file(self):
        file = self.rng.choice(values_of("Files"))["file"]
        self.files[file][1] = owners = self.rng.sample(CLASS, self.rng.randint(0, 2))
        type_in("Files", {"file": file}, student="; ".join(owners) or "none")

    def override(self):
        lesson = self.rng.choice(sorted(self.parts))
        key = self.rng.choice(CLASS), lesson, self.rng.choice([0, *self.parts[lesson]])
        if key not in self.overrides:
            self.overrides[key] = self.rng.randint(0, 5)
            terms.override(*key[:2], key[2] or None, self.overrides[key], "A reason")

    def sort(self):
        terms.sort_rows(self.rng)

    def total(self, student):
        total = 0
        for lesson, parts in self.parts.items():
            mine = [f for f in self.files.values() if f[0] == lesson and student in f[1]]
            points = 0
            for part in (1, 2) if 0 in parts else parts:
                earned = len({name for f in mine for name in f[2] if PARTS[name] == part})
                earned += max((self.points.get(f[3].get(part), 0) for f in mine), default=0)
                points += self.overrides.get((student, lesson, part), earned)
            total += self.overrides.get((student, lesson, 0), points)
        return total


def interrupt(*_):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 20))]
)
def test_every_total_is_the_models(seed, tmp_path, monkeypatch):
    terms.begin(tmp_path, monkeypatch)
    terms.write_lesson("more")
    Path("list.csv").write_text("\n".join(CLASS))
    model = Model(rng := random.Random(seed), monkeypatch)
    model.hand_in()
    acts = [model.hand_in, model.mark_an_answer] * 2 + [
        model.claim_a_file,
        model.override,
        model.sort,
    ]
    for _ in range(3):
        for _ in range(8):
            rng.choice(acts)()
        for lesson in model.parts:
            grade(lesson=lesson)
        found = terms.totals()
        assert {s: found[s][0] or 0 for s in CLASS} == {s: model.total(s) for s in CLASS}
        assert len({found[student][1] for student in CLASS}) == 1
