import base64
import io

import pytest
from PIL import Image

from gamekit import cat, maze, snake, zhajinhua
from gamekit.live import Stage
from gamekit.picture import Circle, Picture, Squares, palette
from tests.games import GAMES
from tests.user import click, keys, send, ticks


class Counter(Stage):
    def __init__(self):
        super().__init__()
        self.count, self.color = 0, palette.RED
        self.lay_out([self.button("Go", lambda: self.start(10))], help="")

    def on_tick(self):
        self.count += 1

    def on_key(self, key):
        print("<b>pressed</b>")
        self.count += int(key)

    def picture(self):
        return Picture(20, 20, [Circle(10, 10, 8, self.color)])

    def status(self):
        return str(self.count)


def canvas_messages(stage):
    sent = []
    stage.screen._manager.send = lambda content, buffers: sent.append(sum(map(len, buffers)))
    return sent


def test_a_frame_is_one_message_even_when_it_moves_a_slider():
    show = maze.animate(maze.load("mud"))
    click(show, "Play")
    sent = canvas_messages(show)
    ticks(show, 5)
    assert (len(sent), show.step) == (5, 5)


def test_the_backdrop_is_sent_again_only_to_a_new_page():
    game = maze.play("mud")
    sent = canvas_messages(game)
    keys(game, "ArrowUp")
    send(game, "shown")
    assert sent[1] > 3 * sent[0]


def test_errors_and_prints_appear_as_text_and_play_goes_on():
    stage = Counter()
    keys(stage, "x")
    assert "ValueError" in stage.notice.value
    assert "&lt;b&gt;pressed" in stage.notice.value
    keys(stage, "2")
    assert stage.link.status == "2"
    assert "ValueError" in stage.notice.value
    click(stage, "Dismiss")
    assert "ValueError" not in stage.notice.value


def test_a_bad_frame_does_not_silence_later_ones():
    stage = Counter()
    stage.color = "no colour"
    keys(stage, "1")
    assert "is not a colour" in stage.notice.value
    stage.color, sent = palette.RED, canvas_messages(stage)
    keys(stage, "1")
    assert (len(sent), stage.link.status) == (1, "2")


@pytest.mark.parametrize("event", ["away", "gone", "shown"])
def test_the_clock_stops_when_nobody_is_looking(event):
    stage = Counter()
    click(stage, "Go")
    ticks(stage)
    send(stage, event)
    ticks(stage)
    assert (stage.count, stage.running) == (1, False)


def test_ticks_that_queued_up_count_once(monkeypatch):
    stage = Counter()
    click(stage, "Go")
    monkeypatch.setattr("time.perf_counter", lambda: 100.0)
    for _ in range(3):
        send(stage, "tick")
    assert stage.count == 1


def test_input_from_an_earlier_epoch_is_dropped():
    stage = Counter()
    stage.link.epoch += 1
    send(stage, "key", key="5", epoch=0)
    assert stage.count == 0


@pytest.mark.parametrize("game", GAMES)
def test_states_and_widgets_have_a_picture_and_stable_text(game):
    for thing in (game.new(seed=1), game.play(game.new(seed=1))):
        data, metadata = thing._repr_mimebundle_()
        image = Image.open(io.BytesIO(base64.b64decode(data["image/png"])))
        assert abs(image.width - 2 * metadata["image/png"]["width"]) <= 1
        assert len(image.getcolors(1 << 20)) > 10
        assert "0x" not in data["text/plain"]
    assert "application/vnd.jupyter.widget-view+json" in data


def test_pixels_and_cells_are_inverses_and_the_margin_is_no_cell():
    cells = Squares.fit((7, 19), margin=5)
    assert all(cells.cell_at(*cells.center((r, c))) == (r, c) for r in range(7) for c in range(19))
    assert cells.cell_at(4, 10) is cells.cell_at(cells.width - 4, 10) is None


@pytest.mark.parametrize(
    ("make", "label"),
    [
        (lambda: maze.play("mud", "bfs"), "Run"),
        (lambda: maze.animate("mud"), "Play"),
        (lambda: snake.play(snake.players.greedy), "Start"),
        (lambda: cat.play(blocker=cat.players.random), "Run"),
        (lambda: zhajinhua.play(seats=[zhajinhua.players.always_call] * 2), "Run"),
    ],
)
def test_one_button_runs_and_pauses(make, label):
    stage = make()
    click(stage, label)
    assert stage.running
    click(stage, "Pause")
    assert (stage.running, stage.run_button.description) == (False, label)
