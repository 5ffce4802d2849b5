import sys
from pathlib import Path

import pytest

from benchmarks import gomocup, gomoku_match
from benchmarks.gomoku_openings import as_json, even_for_expert
from gamekit import gomoku

FAKE = Path(__file__).with_name("fake_engine.py")


@pytest.fixture
def log(tmp_path):
    return tmp_path / "what it heard.txt"


@pytest.fixture
def fake(log):
    return lambda habit: f'"{sys.executable}" -S "{FAKE}" "{log}" {habit}'


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*words):
        monkeypatch.setattr(sys, "argv", ["gomoku_match", *map(str, words)])
        gomoku_match.main()
        return capsys.readouterr().out

    return run


def test_the_whole_conversation(fake, log):
    board = gomoku.parse("c15 d14 e15")
    with gomocup.engine(fake("plain"), 15, 0.25) as player:
        board = board.after(player(board)).after("f13")
        assert player(board) == (1, 0)
    assert log.read_text().splitlines() == [
        "START 15", "INFO timeout_turn 250", "INFO timeout_match 0", "INFO rule 0",
        "INFO time_left 2147483647", "BOARD", "2,0,2", "3,1,1", "4,0,2", "DONE",
        "INFO time_left 2147483647", "TURN 5,2", "END",
    ]  # fmt: skip


def test_an_empty_board_is_begun(fake, log):
    with gomocup.engine(fake("plain"), 15, 1) as player:
        assert player(gomoku.new()) == (0, 0)
    assert log.read_text().splitlines()[-2:] == ["BEGIN", "END"]


@pytest.mark.parametrize("habit", ["plain", "bare-cr", "suggests"])
def test_both_colours_at_equal_time(run, fake, log, habit):
    said = run("greedy", "--engine", fake(habit), "--pairs", 1, "--seconds", 0.3)
    assert "Forfeited by the rival: 0" in said
    assert "won as black" in said
    assert "won as white" in said
    assert "All games: won 2, drew 0, lost 0: 100% (34 to 100)" in said
    heard = log.read_text().splitlines()
    assert heard.count("INFO timeout_turn 300") == heard.count("END") == 2


@pytest.mark.parametrize(
    "habit, why",
    [
        ("occupied", "illegal move"),
        ("off-board", "illegal move -1,3"),
        ("error", "it said 'ERROR no memory'"),
        ("exits", "it exited"),
        ("silent", "no answer"),
        ("chatters", "no answer"),
    ],
)
def test_a_fault_loses_the_game_and_is_counted_apart(run, fake, monkeypatch, habit, why):
    if why == "no answer":
        monkeypatch.setattr(gomocup, "GRACE", 0)
        monkeypatch.setattr(gomocup, "ENDING", 0)
    said = run("greedy", "--engine", fake(habit), "--pairs", 1, "--seconds", 0.1)
    assert said.count(f"by forfeit ({why}") == 2
    assert "All games: won 2" in said
    assert "Forfeited by the rival: 2\nWithout those: none" in said
    assert "black won 0 and white 0" in said


def test_an_engine_that_never_starts_gives_no_score(run, fake, tmp_path):
    for command in (fake("refuses"), tmp_path / "missing"):
        with pytest.raises(SystemExit, match="did not start a 15×15 game"):
            run("--engine", command)


@pytest.mark.parametrize(
    "command, words",
    [
        (r"C:\engines\new\pbrain.exe -x", [r"C:\engines\new\pbrain.exe", "-x"]),
        (r'"C:\Program Files\pbrain.exe" -x', [r"C:\Program Files\pbrain.exe", "-x"]),
        (r"\\school\o'clock\pbrain.exe", [r"\\school\o'clock\pbrain.exe"]),
    ],
)
def test_windows_paths_stay_whole(command, words):
    assert gomocup.words_of(command) == words


def test_a_file_needs_no_quotes(log):
    log.touch()
    assert gomocup.words_of(str(log)) == [str(log)]


def test_the_parts_add_up_to_the_whole(run, tmp_path):
    def results(said):
        return sorted(line for line in said.splitlines() if " moves: " not in line)

    match = "greedy", "--rival", "greedy", "--pairs", 2
    first, second, other = (tmp_path / name for name in "abc")
    run(*match, "--part", "1/2", "--save", first)
    run(*match, "--part", "2/2", "--save", second)
    assert results(run("--total", first, second)) == results(run(*match))
    with pytest.raises(SystemExit, match="twice"):
        run("--total", first, first)
    run(*match, "--part", "2/2", "--seconds", 2, "--save", other)
    with pytest.raises(SystemExit, match="one match"):
        run("--total", first, other)


def test_the_report_keeps_colours_and_clocks_apart():
    games = [
        gomoku_match.Game("", "", "black", "black", None, [], [1, 1], [0.1]),
        gomoku_match.Game("", "", "white", "black", None, [], [4], [0.3]),
        gomoku_match.Game("", "", "white", None, None, [], [], []),
    ]
    assert list(gomoku_match.report(games))[3:] == [
        "As black: won 1, drew 0, lost 0",
        "As white: won 0, drew 1, lost 1",
        "On the board, black won 2 and white 0",
        "Our moves: mean 2.00 s, median 1.00 s, slowest 4.00 s",
        "Their moves: mean 0.20 s, median 0.20 s, slowest 0.30 s",
    ]


def test_the_stored_openings_are_read_as_they_were_written():
    boards = gomoku_match.openings(gomoku_match.BALANCED)
    assert len(set(boards)) == 12
    assert as_json(boards) == gomoku_match.BALANCED.read_text().strip()


def test_a_lopsided_opening_is_not_chosen():
    assert not even_for_expert(gomoku.parse("h8 a1 i9 a15 h9"))
