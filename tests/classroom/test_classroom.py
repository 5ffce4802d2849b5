"""Updating a student's copy, the doctor, Binder links, and handing in a player."""

import json
import subprocess

import pytest

from gamekit import cli
from gamekit.classroom import binder, copies, doctor


def test_a_newer_file_replaces_an_untouched_copy_and_stands_beside_a_changed_one(
    tmp_path, monkeypatch
):
    kit, folder = tmp_path / "kit", tmp_path / "mine"
    kit.mkdir()
    monkeypatch.setattr(copies, "bundled", lambda name: kit)

    def release(text):
        for name in ("a.txt", "b.txt"):
            (kit / name).write_text(text)
        return copies.copy_lessons(folder)

    assert release("one") == []
    (folder / "maps" / "b.txt").write_text("my work")
    assert release("one") == []
    updated, kept = release("two")
    assert "Updated maps/a.txt" in updated and kept.endswith("beside it: b_new.txt")
    assert release("two") == []
    release("three")
    found = {file.stem: file.read_text() for file in folder.glob("maps/*")}
    assert found == {"a": "three", "b": "my work", "b_new": "two", "b_new_2": "three"}


def test_the_doctor_passes_this_installation(capsys):
    cli.main(["doctor"])
    assert "ok       a notebook's kernel" in capsys.readouterr().out


def test_the_doctor_names_remedies(tmp_path, monkeypatch, capsys):
    (tmp_path / "labconfig").mkdir()
    (tmp_path / "labconfig" / "page_config.json").write_text(
        json.dumps({"disabledExtensions": {"ipycanvas": True}})
    )
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(tmp_path))
    monkeypatch.setattr(doctor.metadata, "requires", lambda name: ["numpy<1", "nothing-like-it"])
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
    text = binder.links(url)
    assert (
        text.count(f"https://mybinder.org/v2/{launch}/HEAD?urlpath=lab%2Ftree%2Fnotebooks%2F0") == 6
    )
    assert "[Trap the cat]" in text and "secret" not in text


def test_a_link_to_a_branch_launches_that_branch():
    assert "/gh/a/b/dev?" in binder.links("https://github.com/a/b/tree/dev")


def test_binder_links_come_from_the_remote_if_it_is_public(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    subprocess.run(["git", "init", "-q"], check=True)
    for url, why in [(None, "no git remote"), ("/srv/kit.git", "public address")]:
        with pytest.raises(SystemExit, match=why):
            cli.main(["binder-link", *filter(None, [url])])
    subprocess.run(["git", "remote", "add", "origin", "git@github.com:a/b"], check=True)
    cli.main(["binder-link", "--ref", "v1"])
    assert "gh/a/b/v1?" in capsys.readouterr().out
