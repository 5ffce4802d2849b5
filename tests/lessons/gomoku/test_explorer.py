import pytest

from gamekit import gomoku
from gamekit.lessons.gomoku.explorer import BOARD, HEIGHT, WIDTH, as_text, searched_tree, size_of
from tests.user import keys, send

OPENINGS = ["h8 i9 h9", "h8 i9 i8 g8 h7 h9", "h8 h9 g7 i9 g9 f6 g8"]


def true_value(node, top, depth):
    board = node.subject.board
    left = depth - len(board.history) + len(top.history)
    value, _ = gomoku.players.look_ahead(board, left, prune=False)
    return value if board.turn == top.turn else -value


@pytest.mark.parametrize("opening", OPENINGS)
@pytest.mark.parametrize("depth", [2, 3])
def test_every_value_and_limit_that_is_ever_shown_is_true(opening, depth):
    board = gomoku.parse(opening)
    root = searched_tree(board, depth, True)
    for node in (node for node in root.everyone() if not node.is_cut):
        truth = true_value(node, board, depth)
        for _, text in node.values:
            shown = float(text.lstrip("≥≤").replace("win", "1e9").replace("loss", "-1e9"))
            near = min(max(truth, -1e9), 1e9)
            assert {"≥": near >= shown, "≤": near <= shown}.get(text[0], text == as_text(truth))
    line = [node.label for node in root.best_line()[1:]]
    assert line == [board.name(cell) for cell in gomoku.players.look_ahead(board, depth)[1]]


def finished(*args, **options):
    show = gomoku.explore(*args, **options)
    show.slider.value = show.last
    return show


def test_the_tree_opens_at_its_first_step_and_the_switch_does_not_give_the_end_away():
    show = gomoku.explore(OPENINGS[1])
    assert show.step == 0
    assert "Press Play" in show.link.status
    show.pruning.value = False
    assert show.step == 0


def test_the_switch_shows_the_saving_and_a_cut_gives_its_reason():
    show = finished(OPENINGS[1])
    cut = [node for node in show.tree.root.everyone() if node.is_cut]
    assert f"of {size_of(show.board, 2)} positions: pruning saved {len(cut)}." in show.link.status
    assert "The best line is" in show.link.status

    parent = show.tree.parents[cut[0]]
    x, y = show.tree.places(show.path())[parent]
    send(show, "press", x=(x + BOARD + 15) / WIDTH, y=y / HEIGHT)
    assert (
        f"After {parent.label}, the other moves are cut: Black is already sure" in show.link.status
    )
    keys(show, "i", *"n" * parent.children.index(cut[0]))
    assert f"After {parent.label} {cut[0].label}: never looked at" in show.link.status

    show.pruning.value = False
    assert show.link.status.startswith("Looked at 43 of 43 positions.\n")
    keys(show, "ArrowLeft", "ArrowDown")
    assert "Looked at 3" in show.link.status
    assert show.notice.value == ""


@pytest.mark.parametrize(
    ("prune", "count"),
    [(True, "18 of 43 positions: pruning saved 25."), (False, "43 of 43 positions.")],
)
def test_no_count_is_given_until_the_new_search_is_done(prune, count):
    show, said = finished("h8 i9 h9 h10", prune=not prune), []
    send(show, "shown")
    show.link.observe(lambda change: said.append(change.new.splitlines()[0]), "status")
    show.pruning.value = prune
    assert said == ["Searching…", f"Looked at {count}"]


@pytest.mark.parametrize("prune", [True, False])
def test_an_interrupted_search_leaves_the_switch_and_the_count_as_they_were(prune):
    def interrupted(prune):
        raise KeyboardInterrupt

    show = gomoku.explore("h8 i9 h9 h10", prune=prune)
    before, show.search = show.link.status, interrupted
    show.pruning.value = not prune
    assert (show.pruning.value, show.link.status) == (prune, before)


def test_a_finished_game_and_a_depth_out_of_reach_are_refused():
    with pytest.raises(ValueError, match="over"):
        gomoku.explore("a1 b1 a2 b2 a3 b3 a4 b4 a5")
    with pytest.raises(ValueError, match="from 1 to 4"):
        gomoku.explore("h8", depth=9)
