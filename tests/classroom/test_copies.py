"""Students' copies of the lessons hold no outputs, wherever they are handed out."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from gamekit.classroom import copies
from gamekit.text.files import bundled

LESSONS = sorted(bundled("notebooks").glob("*.ipynb"))


def assert_handed_out(copy, lesson):
    cells, wanted = (nbformat.read(file, 4).cells for file in (copy, lesson))
    assert [(c.id, c.source) for c in cells] == [(c.id, c.source) for c in wanted]
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)


def test_copies_with_outputs_are_upgraded_and_a_changed_one_is_kept(tmp_path):
    untouched, changed = LESSONS[1:3]
    ledger = {file.name: copies.fingerprint(file.read_bytes()) for file in (untouched, changed)}
    (tmp_path / copies.LEDGER).write_text(json.dumps(ledger))
    shutil.copy(untouched, tmp_path)
    (tmp_path / changed.name).write_text("my work")

    assert len(copies.copy_lessons(tmp_path)) == 2
    assert_handed_out(tmp_path / untouched.name, untouched)
    assert_handed_out(tmp_path / f"{changed.stem}_new.ipynb", changed)
    assert (tmp_path / changed.name).read_text() == "my work"
    assert copies.copy_lessons(tmp_path) == []


@pytest.mark.skipif(not shutil.which("sh"), reason="Binder's script needs a shell")
def test_binder_puts_the_copies_where_its_links_lead(tmp_path):
    shutil.copytree(bundled("notebooks"), tmp_path / "notebooks")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    script = Path(__file__).parents[2] / "postBuild"
    subprocess.run(["sh", script], cwd=tmp_path, env=os.environ | {"PATH": path}, check=True)
    for lesson in LESSONS:
        assert_handed_out(tmp_path / "notebooks" / lesson.name, lesson)
