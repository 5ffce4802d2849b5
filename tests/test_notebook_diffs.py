"""A change to a lesson has a diff that a person can read."""

import json
import shutil
import subprocess
import sys

import start

LESSON = "notebooks/03_snake.ipynb"


def test_a_diff_shows_the_changed_line_and_no_picture(tmp_path, monkeypatch):
    def git(*args):
        return subprocess.check_output(["git", *args], cwd=tmp_path, encoding="utf-8")

    for name in (LESSON, ".gitattributes", "scripts/notebook_as_text.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(start.ROOT / name, tmp_path / name)
    git("init")
    git("add", ".")
    monkeypatch.setattr(start, "ROOT", tmp_path)
    start.set_up_diffs(sys.executable)

    notebook = json.loads((tmp_path / LESSON).read_bytes())
    notebook["cells"][0]["source"].insert(0, "A new first line\n")
    for cell in notebook["cells"]:
        cell["execution_count"] = 1
        for output in cell.get("outputs", []):
            output.get("data", {})["image/png"] = "another picture"
    (tmp_path / LESSON).write_text(json.dumps(notebook))
    body = git("diff", "--no-color").partition("@@")[2]
    assert [line for line in body.splitlines() if line[:1] in "+-"] == ["+A new first line"]
