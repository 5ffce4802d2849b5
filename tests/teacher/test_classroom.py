"""Updating a student's copy, the doctor, and Binder links."""

import json
import re
import subprocess
from urllib.parse import unquote

import pytest

from gamekit import cli, snake
from gamekit.teach import Lesson
from gamekit.teacher import copies, doctor, launching


def test_a_newer_file_replaces_an_untouched_copy_and_stands_beside_a_changed_one(tmp_path):
    kit, folder = tmp_path / "kit", tmp_path / "mine"
    (kit / "maps").mkdir(parents=True)

    def release(text):
        for name in ("a.txt", "b.txt"):
            (kit / "maps" / name).write_text(text)
        lesson = Lesson("mine", snake.LESSON.notebook, [], files=[kit / "maps"])
        return copies.copy_lessons(folder, [lesson])

    assert release("one") == []
    (folder / "maps" / "b.txt").write_text("my work")
    assert release("one") == []
    updated, kept = release("two")
    assert "Updated maps/a.txt" in updated
    assert kept.endswith("beside it: b_new.txt")
    assert release("two") == []
    release("three")
    found = {file.stem: file.read_text() for file in folder.glob("maps/*")}
    assert found == {"a": "three", "b": "my work", "b_new": "three"}
    (folder / "maps" / "b_new.txt").write_text("more work")
    release("four")
    release("five")
    found = {file.stem: file.read_text() for file in folder.glob("maps/b*")}
    assert found == {"b": "my work", "b_new": "more work", "b_new_2": "five"}


@pytest.mark.slow
def test_the_doctor_passes_this_installation_beside_a_students_random_py(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "random.py").write_text("rng = 6")
    cli.main(["doctor"])
    assert "ok       a notebook's kernel" in capsys.readouterr().out


@pytest.mark.slow
def test_the_doctor_names_a_file_that_hides_a_package(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("ipycanvas.py", "my_bot.py"):
        (tmp_path / name).touch()
    (finding,) = doctor.kernel()
    assert not finding.fine
    assert "Rename ipycanvas.py," in finding.remedy


@pytest.mark.slow
def test_the_doctor_sees_a_board_that_is_made_but_cannot_be_shown(monkeypatch):
    cell = "class Board:\n    def _repr_mimebundle_(self, **_): raise TypeError('no font')\nBoard()"
    monkeypatch.setattr(doctor, "CELL", cell)
    (finding,) = doctor.kernel()
    assert not finding.fine
    assert "TypeError: no font" in finding.remedy
    assert "ipykernel" not in finding.remedy


def test_the_doctor_names_remedies(tmp_path, monkeypatch, capsys):
    (tmp_path / "labconfig").mkdir()
    (tmp_path / "labconfig" / "page_config.json").write_text(
        json.dumps({"disabledExtensions": {"ipycanvas": True}})
    )
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(tmp_path))
    needed = ["numpy<1", "nothing-like-it; python_version > '3'", "optional; extra == 'test'"]
    monkeypatch.setattr(doctor.metadata, "requires", lambda name: needed)
    monkeypatch.setattr(doctor, "TRY_A_KERNEL", "raise OSError('no kernel')")
    with pytest.raises(SystemExit, match="1"):
        cli.main(["doctor"])
    report = capsys.readouterr().out
    for words in [
        'install "numpy<1"',
        "nothing-like-it is missing",
        "enable ipycanvas",
        "no kernel",
    ]:
        assert words in report
    assert "optional" not in report


@pytest.mark.parametrize(
    ("url", "launch"),
    [
        ("https://github.com/school/kit.git", "gh/school/kit"),
        ("git@github.com:school/kit.git", "gh/school/kit"),
        ("https://me:secret@github.com/school/kit/", "gh/school/kit"),
        ("ssh://git@gitlab.com/a/b/kit.git", "gl/a%2Fb%2Fkit"),
        ("https://git.example.org/a/kit.git", "git/https%3A%2F%2Fgit.example.org%2Fa%2Fkit.git"),
    ],
)
def test_binder_links(url, launch):
    text = launching.links(url)
    assert (
        text.count(f"https://mybinder.org/v2/{launch}/HEAD?urlpath=lab%2Ftree%2Fnotebooks%2F0") == 7
    )
    assert "[Trap the cat]" in text
    assert "secret" not in text


@pytest.mark.parametrize(
    ("url", "launch"),
    [
        ("github.com/a/b/tree/dev", "gh/a/b/dev"),
        ("github.com/a/b?tab=readme-ov-file", "gh/a/b/HEAD"),
        ("github.com/a/b#readme", "gh/a/b/HEAD"),
        ("github.com/a/b/issues/3", "gh/a/b/HEAD"),
        ("github.com/tree/src", "gh/tree/src/HEAD"),
        ("github.com/a/b/tree/class/2026", "gh/a/b/class/2026"),
        ("github.com/a/b/tree/class%2F2026/", "gh/a/b/class/2026"),
        ("github.com/a/b/tree/class/2026/docs/teaching", "gh/a/b/class/2026"),
        ("github.com/a/b/tree/docs", "gh/a/b/docs"),
        ("github.com/a/b/tree/七班", "gh/a/b/七班"),
        ("github.com/a/b/blob/main/README.md#lessons", "gh/a/b/main"),
        ("github.com/a/b/blob/main/notebooks/01_maze.ipynb", "gh/a/b/main"),
        ("github.com/a/b/releases/tag/v1", "gh/a/b/v1"),
        ("gitlab.com/a/b/src/kit", "gl/a/b/src/kit/HEAD"),
        ("gitlab.com/a/b/kit/-/tree/dev?ref_type=heads", "gl/a/b/kit/dev"),
        ("gitee.com/a/b/tree/master", "git/https://gitee.com/a/b/master"),
        ("codeberg.org/a/b/src/branch/main", "git/https://codeberg.org/a/b/main"),
        ("codeberg.org/a/b/src/tag/v1/README.md", "git/https://codeberg.org/a/b/v1"),
        ("bitbucket.org/a/b/src/main/", "git/https://bitbucket.org/a/b/main"),
        ("example.org:3000/a/b/src/branch/dev", "git/https://example.org:3000/a/b/dev"),
        ("example.org/a/b/src/kit.git", "git/https://example.org/a/b/src/kit.git/HEAD"),
    ],
)
def test_an_address_copied_from_a_browser(url, launch):
    link = re.search(r"/v2/(\S+?)\?", launching.links(f"https://{url}"))[1]
    assert unquote(link) == launch
    assert link.count("/") == (3 if launch.startswith("gh/") else 2)  # the ref is one part


def test_a_branch_read_from_the_address_is_named_and_can_be_overruled():
    url = "https://github.com/a/b/tree/class/2026"
    assert "These open class/2026." in launching.links(url)
    assert "/gh/a/b/class?" in launching.links(url, "class")


def test_binder_links_come_from_the_remote_if_it_is_public(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    subprocess.run(["git", "init", "-q"], check=True)
    for url, why in [(None, "no git remote"), ("/srv/kit.git", "public address")]:
        with pytest.raises(SystemExit, match=why):
            cli.main(["binder-link", *filter(None, [url])])
    subprocess.run(["git", "remote", "add", "origin", "git@github.com:a/b"], check=True)
    cli.main(["binder-link", "--ref", "v1"])
    assert "gh/a/b/v1?" in capsys.readouterr().out
