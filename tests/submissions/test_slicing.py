import pytest

from gamekit.running.statements import statements
from gamekit.submissions.slicing import needed

START = """
import sys
from gamekit import snake
W = {}
def player(state):
    return W.get(state) or helper(print(state))
def helper(state): ...
def train(p=None):
    W[1] = 2
def reset():
    global W
    W = {}
def build():
    W[2] = 3
def experiment():
    snake.new()
"""


@pytest.mark.parametrize(
    ("line", "is_kept"),
    [
        ("W['a'] = 1", True),
        ("for i in range(3):\n    W.update({i: i})", True),
        ("train()", True),
        ("reset()", True),
        ("build()", True),
        ("snake.build(player, W)", False),
        ("row = W[1]\nrow.append(2)", True),
        ("experiment(player)", True),
        ("player.memory = []", True),
        ("helper = len", True),
        ("sys.setrecursionlimit(9999)", True),
        ("from math import *", True),
        ("snake.exercises.player.check(len)", True),
        ("result = snake.ladder(player)", False),
        ("snake.play(snake.new(), snake=player)", False),
        ("state = snake.new()", False),
        ("experiment()", False),
        ("print(helper(1))", False),
        ("while True:\n    pass", False),
        ("import matplotlib", False),
    ],
)
def test_what_a_player_needs(line, is_kept):
    everything = statements(START + line)
    assert (everything[-1] in needed(everything, [], ["player"])) == is_kept
