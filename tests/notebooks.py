"""Students' notebooks, for the tests and the benchmark of marking."""

import json
from pathlib import Path

from gamekit.teacher import catalog
from gamekit.teacher.copies import handout
from gamekit.teacher.lesson_checks import with_answer
from gamekit.teacher.notebooks import defines
from gamekit.text.files import bundled


def cell(source, kind="code", **metadata):
    return {"cell_type": kind, "source": source, "metadata": metadata, "outputs": []}


def ran(count, source):
    return cell(source) | {"execution_count": count}


def signed(text, name):
    """The notebook with a name typed in it."""
    content = json.loads(text)
    content["cells"].insert(0, cell(f"Your name: {name}", "raw", tags=["name"]))
    return json.dumps(content)


def notebook(*cells):
    cells = [cell(one) if isinstance(one, str) else one for one in cells]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def lesson(game, *more_cells, solved=False, released=False, **answers):
    """The lesson with these `answers` filled in, and some cells after its first."""
    if released:
        text = (
            Path(__file__).parent
            / "released"
            / "lessons"
            / f"{catalog.find_lesson(game).notebook.stem}.json"
        ).read_bytes()
    else:
        text = handout(bundled("notebooks") / f"{catalog.find_lesson(game).notebook.stem}.ipynb")
    if solved:
        answers = {
            one.name: one.solution().code for one in catalog.find_lesson(game).exercises
        } | answers
    content = json.loads(text)
    for one in content["cells"]:
        one["source"] = source = "".join(one["source"])
        is_an_exercise = ".check(" in source or "exercise" in one["metadata"].get("tags", [])
        if one["cell_type"] == "code" and (is_an_exercise or "def player(" in source):
            for name in [name for name in answers if defines(source, name)][:1]:
                one["source"] = with_answer(source, name, answers[name])
        if "answer" in one.get("metadata", {}).get("tags", []) and "exit" in answers:
            one["source"] = answers["exit"]
    content["cells"][2:2] = [
        cell(source) | {"id": f"own-{i}"} for i, source in enumerate(more_cells)
    ]
    return json.dumps(content)
