"""When a function on a built board changes, what came from the old one goes."""

import pytest
from IPython.core.interactiveshell import InteractiveShell

from gamekit import maze, snake, zhajinhua
from tests.user import keys


@pytest.fixture
def define(tmp_path):
    shell = InteractiveShell.instance(ipython_dir=str(tmp_path))

    def run(code, name=None):
        shell.run_cell(code, store_history=True).raise_error()
        return shell.user_ns.get(name)

    yield run
    shell.cleanup()
    InteractiveShell.clear_instance()


def test_a_note_names_its_call_and_goes_when_a_helper_is_mended(define):
    define("def is_off(head): return False")
    crashes = define("def crashes(body, head, rows, cols): return is_off(head)", "crashes")
    game = snake.build(snake.new(3, 3, [(0, 2)], food=(2, 0)), crashes=crashes)
    game.act(game.on_tick)
    assert "crashes([(0, 2)], (0, 3), 3, 3)" in game.notice.value
    define("def is_off(head): return not 0 <= head[1] < 3")
    game.act(lambda: None)
    assert (game.notice.value, "gamekit-wrong" in game.link.sections["parts"]) == ("", False)


@pytest.mark.parametrize("betting", [False, True])
def test_a_new_shuffle_deals_the_next_hand(define, betting):
    shuffle = define("def fair_shuffle(cards): return cards", "fair_shuffle")
    game = zhajinhua.build(betting=betting, fair_shuffle=shuffle)
    while not game.state.over:
        game.act(lambda: game.advance(game.state.after("fold")) if betting else game.guess(True))
    define("def fair_shuffle(cards): return cards[::-1]")
    game.act(game.next_hand)
    assert game.state.deck[:3] == (51, 50, 49)


def test_a_wrong_guess_with_the_best_hand_is_no_win():
    game = zhajinhua.play(zhajinhua.new(3, hands=["As Ah Ad"], seed=1), betting=False)
    keys(game, "n")
    assert game.status().startswith("Your guess was wrong. You had the best hand.")


def test_long_lists_are_told_apart_in_words():
    game = maze.build(glide=lambda start, end, frames: [end] * frames)
    parts = next(one.func.__self__ for one in game.observers if hasattr(one, "func"))
    parts.glide(0, 48, 24)
    assert "(0, 48, 24)` disagreed with the built-in version." in parts.disagreements["glide"]
