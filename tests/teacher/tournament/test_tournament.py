import csv
from dataclasses import replace
from functools import partial

import pytest
from matplotlib.figure import Figure

from gamekit import FormatError, cli, maze, tournament
from gamekit.picture import Text
from gamekit.teacher import catalog
from gamekit.teacher.submissions.workers import Pool
from gamekit.teacher.tournament import organizer, referee
from gamekit.teacher.tournament.entrants import entrants


def refereed(folder, games, seconds, minutes):
    (student,) = entrants([folder], catalog.find_lesson("snake"), None, folder / "marks")
    play = partial(organizer.refereed, pool := Pool(), ["snake", games, seconds, minutes, 1])
    return pool.map(play, [student], "have played")[0]


def bot(body):
    return f"def player(state):\n    {body}\n"


GOOD = """from gamekit.game import step
def player(state):
    print('thinking')
    def far(move):
        return not state.is_safe(move), math.dist(step(state.body[0], move), state.food)
    return min(state.moves(), key=far)
import math
"""
FAULTS = {
    "syntax.py": ("def player(:", "Failed to load"),
    "empty.py": ("", "Defines no function"),
    "crash.py": (bot("return 1 / 0"), "return 1 / 0 ZeroDivisionError"),
    "hang.py": (bot("while True: pass"), "Stopped after 2 s"),
    "exit.py": ("import os\n" + bot("os._exit(0)"), "Exited"),
    "ask.py": (bot("return input()"), "nobody can type"),
    "flood.py": (bot("while True: print('x' * 99)"), "Stopped after 2 s"),
    "illegal.py": (bot("return 'left'"), "cannot reverse"),
    "peek.py": (GOOD + "player.peeks = True", "peeking"),
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("handed_in")
    files = {name: code for name, (code, _) in FAULTS.items()}
    files |= {"=1+1 小明&.py": GOOD, "random.py": "\ufeff" + GOOD, "notes.txt": ""}
    for name, code in files.items():
        (folder / name).write_text(code, encoding="utf-8")
    (folder / "小红").mkdir()
    (folder / "小红" / "me.py").write_text(GOOD)
    for encoding in ("gbk", "utf-16"):
        code = GOOD + "    # 贪吃蛇\n"
        (folder / f"说_{encoding}.py").write_text(code, encoding=encoding, newline="\r\n")
    return tournament.run("snake", folder, games=2, seconds=2, seed=1)


@pytest.mark.slow
def test_each_fault_forfeits_with_its_reason_and_the_rest_finish(results):
    entries = {entry.name: entry for entry in results.entries}
    for name, (_, reason) in FAULTS.items():
        assert reason in entries[name].forfeit
    assert (
        entries["random.py"].points
        == entries["=1+1 小明&.py"].points
        == entries["小红/me.py"].points
    )
    assert (
        entries["说_gbk.py"].points
        == entries["说_utf-16.py"].points
        == entries["小红/me.py"].points
    )
    assert min(entries["小红/me.py"].points) > 5
    assert [entry.name for entry in results.ranked()[:3]] == ["expert", "shortcuts", "cycle"]


def test_a_bot_that_is_slow_on_every_move_does_not_hold_up_the_class(tmp_path):
    (tmp_path / "slow.py").write_text(
        "import time\n" + GOOD.replace("print", "time.sleep(0.2); print")
    )
    report = refereed(tmp_path, 2, 4, 0.005)
    assert report["forfeit"] == "Took over 0.005 minutes in all."


@pytest.mark.slow
def test_a_bot_is_charged_for_its_work_with_the_clock_behind_that(tmp_path):
    def report(body):
        (tmp_path / "me.py").write_text("import threading\n" + bot(body))
        return refereed(tmp_path, 1, 0.2, 10)

    assert "forfeit" not in report("threading.Event().wait(0.3); return state.moves()[0]")
    assert report("sum(iter(int, 1))")["forfeit"] == "Failed to move. Took over 2.2 s."


@pytest.mark.slow
def test_names_stay_text_and_the_projector_shows_numbers(results, tmp_path, monkeypatch):
    results.to_csv(tmp_path / "marks.csv")
    rows = list(csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert "'=1+1 小明&.py" in [row[2] for row in rows]
    assert len(rows) == 20
    assert "小明&amp;.py" in results._repr_html_()
    figures = []
    monkeypatch.setattr(Figure, "savefig", lambda figure, *_, **__: figures.append(figure))
    results.plot(tmp_path / "unused.png")
    lengths, moves = figures[0].axes
    labels = [label.get_text() for label in lengths.get_yticklabels()]
    assert labels[0] == "expert (kit)"
    assert not any(".py" in label for label in labels)
    assert [bool(bar.get_hatch()) for bar in lengths.patches] == ["kit" in one for one in labels]
    assert [text.get_text() for text in lengths.child_axes[0].get_yticklabels()[:3]] == ["64"] * 3
    assert (
        moves.patches[0].get_width() < moves.patches[1].get_width() < moves.patches[2].get_width()
    )


@pytest.mark.slow
def test_the_top_four_students_replay_in_step(results):
    show = results.final()
    assert show.step == 0
    assert all("student" in label for label in show.entries)
    assert len(show.boards) == 4
    assert len({str(frames[0]) for frames in show.boards}) == 1
    show = results.final([1, "expert"])
    show.game.value = 2
    show.slider.value = show.last
    assert show.last == len(results.replay("expert", game=2).states) - 1 > len(show.boards[0])
    words = [shape.text for shape in show.picture().shapes if isinstance(shape, Text)]
    assert words[2:] == ["expert (kit)", f"length 64, full at move {show.last}"]
    assert show.picture().caption == "5 students share first place"
    with pytest.raises(ValueError, match="who finished"):
        results.final("crash.py")


@pytest.mark.slow
def test_saved_results_replay(results, tmp_path):
    results.save(tmp_path / "results.json")
    again = tournament.load(tmp_path / "results.json")
    show = again.replay(1, game=2)
    assert again == results
    assert show.link.status.endswith("Student 1 as snake, game 2")
    assert len(show.states[-1].body) == next(e for e in results.entries if e.number == 1).points[1]
    (tmp_path / "results.json").write_text("[]")
    with pytest.raises(FormatError, match="no tournament"):
        tournament.load(tmp_path / "results.json")


@pytest.mark.parametrize("game", ["snake", "zhajinhua"])
def test_a_bot_is_handed_no_seed_and_no_hidden_card(game):
    handed, event = [], catalog.find_contest(game)
    referee.judge(event, lambda view: handed.append(view) or view.moves()[0], 2, seed=1)
    assert {getattr(view, "seed", 0) for view in handed} == {0}
    assert all(sum(map(bool, getattr(view, "hands", []))) <= 1 for view in handed)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["maze", "cat", "gomoku", "zhajinhua"])
def test_the_command(game, tmp_path, monkeypatch, capsys):
    event = catalog.find_contest(game)
    monkeypatch.setattr(
        catalog.find_lesson(game), "contest", replace(event, players=event.players[:1])
    )
    monkeypatch.chdir(tmp_path)
    search = maze.exercises.shortest.solution().code + "\nplayer = shortest"
    (tmp_path / "first.py").write_text(search if game == "maze" else bot("return state.moves()[0]"))
    cli.main(["tournament", game, ".", "--games", "2", "--seed", "5", "--csv", "marks.csv"])
    said = capsys.readouterr().out
    assert "2 of 2 have played" in said
    assert (".final()" in said) == (game in ("maze", "cat"))  # a round robin takes two
    found = entrants([tmp_path], catalog.find_lesson(game), None, tmp_path / "marks")
    assert [student.name for student in found] == ["first.py"]
    assert (tmp_path / "tournaments" / f"{game}_5.png").read_bytes().startswith(b"\x89PNG")
    results = tournament.load(f"tournaments/{game}_5.json")
    assert not any(entry.forfeit for entry in results.entries)
    assert (tmp_path / "marks.csv").exists()
    show = results.replay(1)
    assert show.states[-1].over
    assert show.notice.value == ""
    if game == "maze":  # the search spreads, and then the path grows
        frames = results.final().boards[0]
        assert [len(hunt.asked) for hunt in frames[:3]] == [0, 1, 2]
        assert frames[-2].path == frames[-1].path[:-1]
        assert frames[-2].asked == frames[-1].asked


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["chess", "."], "lessons for"),
        (["cat", "nowhere"], "no folder"),
        (["cat", "."], "no .py file"),
        (["gomoku", ".", "--finalists", "1"], "two finalists"),
        (["cat", ".", "--out", __file__], "Cannot write"),  # before it even looks for students
        (["cat", ".", "--csv", "."], "Cannot write"),
        (["cat", ".", "--csv", "nowhere/marks.csv"], "Cannot write"),
    ],
)
def test_bad_requests(words, why, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match=why):
        cli.main(["tournament", *words])
