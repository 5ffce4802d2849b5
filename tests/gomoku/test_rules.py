import contextlib
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamekit import FormatError, IllegalMove, gomoku
from gamekit.game import play_out
from gamekit.gomoku import players
from gamekit.lessons.gomoku.exercises import exactly_five, has_five
from tests.gomoku.boards import position

PSQ = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n1,15\nONE.zip\nTWO.zip\n-1\n2,Freestyle15_2\n"


def test_names_turns_and_stones():
    board = gomoku.new().after("H8").after([0, 8]).after((14, 0))
    assert str(board) == "gomoku 15 freestyle\nh8 i15 a1"
    assert board.turn == "white"
    assert dict(board.stones) == {(7, 7): "black", (0, 8): "white", (14, 0): "black"}
    with pytest.raises(TypeError):
        board.stones[1, 1] = "black"


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("h8", "already"),
        ((15, 0), "off"),
        ((-1, 0), "off"),
        ("p1", "off"),
        (7, "A cell is"),
        ("8h", "A point is"),
    ],
)
def test_illegal_moves_say_why(move, why):
    with pytest.raises(IllegalMove, match=why):
        gomoku.new().after("h8").after(move)


@pytest.mark.parametrize(
    "five",
    [
        "a15 b14 c13 d12 e11",
        "o15 n14 m13 l12 k11",
        "k5 l6 m7 n8 o9",
        "j6 c9 d9 e9 f9 g9",
        "o9 o8 o6 o5 o7",
    ],
)
def test_a_five_anywhere_wins_and_ends_the_game(five):
    board = position(five)
    assert (board.winner, len(board.line), board.moves()) == ("black", 5, [])
    assert not board.at_move(len(board.history) - 1).over
    with pytest.raises(IllegalMove, match="over"):
        board.after("h12")


def test_six_wins_in_freestyle_only_and_no_line_wraps():
    assert position("c9 d9 e9 g9 h9 f9").winner == "black"
    assert not position("c9 d9 e9 g9 h9 f9", rule="exact").over
    assert not position("m9 n9 o9 a8 b8").over


@given(st.integers(5, 7), st.sampled_from(["freestyle", "exact"]), st.integers(0, 9999))
def test_random_games_end_as_a_full_scan_says(size, rule, seed):
    board = play_out(gomoku.new(size, rule, seed=seed), black=players.random, white=players.random)
    scan = has_five.answer if rule == "freestyle" else exactly_five.answer
    assert [side for side in ("black", "white") if scan(board.points(side))] == [
        board.winner
    ] * bool(board.winner)
    assert board.winner or len(board.stones) == size * size
    assert gomoku.parse(str(board)) == board


def test_a_full_board_is_a_draw():
    cells = list(product(range(5), range(5)))
    black = [(r, c) for r, c in cells if (c + 2 * r) % 4 < 2]
    board = position(black, [cell for cell in cells if cell not in black], size=5)
    assert (board.over, board.winner) == (True, None)


@pytest.mark.parametrize("options", [{"size": 4}, {"size": 27}, {"rule": "renju"}])
def test_impossible_boards_are_refused(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        gomoku.new(**options)


@pytest.mark.parametrize(
    "data",
    [
        PSQ.encode(),
        PSQ.encode("utf-16"),
        f"\n{PSQ}\n".replace("\n", " \r\n").encode("utf-8-sig"),
        PSQ.replace("ONE", "五子").encode("gbk"),
        b"h8 i9 a1",
        b"Gomoku 15x15 Freestyle\n1. H8, I9\n2. A1",
        b"h8i9a1",
        "我的对局\ngomoku 15\nh8 i9 a1\n\nWhite to move".encode("gbk"),
        f"Round one\n\n{PSQ}".encode(),
    ],
)
def test_a_file_as_people_save_it(data, tmp_path):
    (tmp_path / "game").write_bytes(data)
    assert gomoku.load(tmp_path / "game").history == ((7, 7), (6, 8), (14, 0))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (PSQ.replace("9,7,120", "9,x,120"), "line 3: .* is not a move"),
        (PSQ.replace("9,7,120", "oops"), "line 3: .* is not a move"),
        (PSQ.replace("1,15\n", "1,\n"), "line 4: .* is not a move"),
        (PSQ.replace("9,7", "8,8"), "line 3, column 1: Move 2: There is already"),
        (PSQ.replace("9,7", "0,7"), "line 3, column 1: .* off the"),
        (PSQ.replace("15x15", "15x20"), "line 1: Only square"),
        (PSQ.replace("15x15", "99x99"), "line 1: size must be"),
        ("h8 i9\nh9 ??", "line 2, column 4"),
        ("h8 i9\nh9 oops", "line 2, column 4"),
        ("gomoku 15 renju", "line 1: rule must be"),
        ("", "no game"),
    ],
)
def test_a_broken_record_names_its_line(text, why, tmp_path):
    (tmp_path / "game.psq").write_text(text)
    with pytest.raises(FormatError, match=f"game.psq.*{why}"):
        gomoku.load(tmp_path / "game.psq")


@given(
    st.sampled_from(["", "gomoku 9 exact\n", "Piskvorky 9x9\n"]), st.text("ah18,. \n") | st.text()
)
def test_only_format_errors_come_out(header, text):
    with contextlib.suppress(FormatError):
        board = gomoku.parse(header + text)
        assert gomoku.parse(str(board)) == board
