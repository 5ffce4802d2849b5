"""Students' notebooks, for the tests and the benchmark of marking."""

import ast
import json
from pathlib import Path

from gamekit.classroom.copies import handout
from gamekit.submissions.games import GAMES, LESSONS
from gamekit.text.files import bundled


def cell(source, kind="code", **metadata):
    return {"cell_type": kind, "source": source, "metadata": metadata, "outputs": []}


def notebook(*cells):
    cells = [cell(one) if isinstance(one, str) else one for one in cells]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def with_answer(source, name, answer):
    """The cell with `answer` in place of the function `name`, if it defines that."""
    if f"def {name}(" not in source:
        return source
    (stub,) = (node for node in ast.parse(source).body if getattr(node, "name", "") == name)
    return source.replace(ast.get_source_segment(source, stub), answer)


def lesson(game, *more_cells, solved=False, released=False, **answers):
    """The lesson with these `answers` filled in, and some cells after its first."""
    if released:
        text = (
            Path(__file__).parent / "released" / "lessons" / f"{LESSONS[game]}.json"
        ).read_bytes()
    else:
        text = handout(bundled("notebooks") / f"{LESSONS[game]}.ipynb")
    if solved:
        answers = {one.name: one.solution().code for one in GAMES[game].exercises.ALL} | answers
    content = json.loads(text)
    for one in content["cells"]:
        one["source"] = source = "".join(one["source"])
        if one["cell_type"] == "code" and (".check(" in source or "def player(" in source):
            for name in [name for name in answers if f"def {name}(" in source][:1]:
                one["source"] = with_answer(source, name, answers[name])
        if "answer" in one.get("metadata", {}).get("tags", []) and "exit" in answers:
            one["source"] = answers["exit"]
    content["cells"][2:2] = [
        cell(source) | {"id": f"own-{i}"} for i, source in enumerate(more_cells)
    ]
    return json.dumps(content)
