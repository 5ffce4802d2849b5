"""A record that was decorated or re-spaced is read as it was, or refused."""

import contextlib
import random

import pytest

from gamekit import FormatError, gomoku

PSQ = "Piskvorky 15x15, 11:11, 0\n"


@pytest.mark.parametrize(
    "text",
    [
        "```text\ng7 h8\n```",
        "Black: Ann\nWhite: Bo\nBlack: g7\nWhite: h8",
        "Board size: 15x15\nRule: freestyle\nｇ７，ｈ８",
        PSQ + "7\t9\t0\n8\t8\t31",
        PSQ + "7,9\n8，8",
        PSQ.strip() + " 7,9,0\n8,8,0\nONE.zip\nX1.zip\n-1\n1,Freestyle15_1",
    ],
)
def test_decorated_records(text):
    assert gomoku.parse(text) == gomoku.parse("g7 h8")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1. g7 (a quiet way to start)\n2. h8", "line 1, column 7"),
        ("1. g7 h8\n2. g8 is where we had to stop", "line 2, column 7"),
        ("We began with g7\ngomoku 15\nh8", "line 1: 'g7' may be a move"),
        ("Size: 13\ng7 h8", "line 1: .*size: 13.*read as 15"),
        ("g7 h8\nPlayed on 19 x 19", "line 2: .*read as 15"),
        ("Rule: exact\ng7 h8", "line 1: .*read as freestyle"),
        ("Black: g7 g8 g9\nWhite: h8", "line 1, column 11: It is white's turn"),
        (PSQ + "7,9\n8,8 resigns", "line 3: .*is not a move"),
        (PSQ + "7,9\nthen (8,8)", "line 3: '8,8' may be a move"),
        ("(;GM[4]SZ[15];B[gg])", "SGF"),
    ],
)
def test_a_line_with_a_move_a_size_or_a_rule_is_never_skipped(text, why):
    with pytest.raises(FormatError, match=why):
        gomoku.parse(text)


def written(board, rng):
    """A header, and a line for each move."""
    size, rule, points = board.size, board.rule, str(board).split()[3:]
    if rule == "freestyle" and rng.random() < 0.5:
        gap = rng.choice([",", ", ", "\t", " ", ";", "，"])
        moves = [f"{col + 1}{gap}{row + 1}" for row, col in board.history]
        return f"Piskvorky {size}x{size}, 11:11, 0", moves
    headers = [
        f"gomoku {size} {rule}",
        f"Size: {size}\nRule: {rule}",
        f"A {size}×{size} {rule} game",
    ]
    form = rng.choice(["{point}", "{number}. {point}", "{side}: {point}", "- {point}"])
    return rng.choice(headers), [
        form.format(point=point, number=i + 1, side=("Black", "White")[i % 2])
        for i, point in enumerate(points)
    ]


def test_a_mishandled_record_is_the_same_game_or_refused():
    read = 0
    for seed in range(600):
        rng = random.Random(seed)
        board = gomoku.new(rng.choice([9, 15, 19]), rng.choice(["freestyle", "exact"]), 4, seed)
        header, moves = written(board, rng)
        remark = rng.choice(
            ["{}", "{}", "{} (what a fine move that was)", "and then came {}", "{}好棋"]
        )
        at = rng.choice([0, 1, -1])
        moves[at] = remark.format(moves[at])
        lines = [rng.choice(["", "Our final", "```"]), header, *moves, rng.choice(["", "The end"])]
        text = rng.choice(["\n", "\n\n", " \r\n  "]).join(lines)
        with contextlib.suppress(FormatError):
            assert gomoku.parse(text) == board, text
            read += 1
    assert read > 100
