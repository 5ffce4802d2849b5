"""Snake in real time, steered by a person or by an autopilot."""

import time
from collections import deque
from dataclasses import replace
from typing import Annotated, Any

from gamekit.game import DIRECTIONS, Cell, IllegalMove, as_state, is_player, step
from gamekit.games.snake import draw, players
from gamekit.games.snake.formats import new, parse
from gamekit.games.snake.players import Pilot
from gamekit.games.snake.rules import OPPOSITE, Snake
from gamekit.live import controls
from gamekit.live.menu import PlayerMenu
from gamekit.live.stage import Stage
from gamekit.picture import Picture, banner
from gamekit.running.guard import next_state
from gamekit.validation import checked, counted, one_of, satisfying

SPEEDS = [0, 3, 5, 7, 10, 15, 20, 100, 1000]  # steps a second; 0 is one step at a time
FRAMES = 20  # frames a second, at most. At higher speeds a frame covers several steps
REPLAY = 20  # moves
REPLAY_PACE = 0.25  # seconds for each of them
KEYS_AHEAD = 3  # how many turns may wait for their tick
KEYS = {"steer": "only steers", "move": "moves at once"}

Speed = Annotated[
    float, satisfying("in steps a second, from 0 to 10000", lambda speed: 0 <= speed <= 10_000)
]
KeyDesign = Annotated[str, one_of(*KEYS)]


class LiveGame(Stage):
    title = "Snake"

    def __init__(
        self, state: Snake, pilot: Pilot | None, speed: float, keys: str, style: str
    ) -> None:
        super().__init__()
        self.first, self.skin = state, draw.SKINS[style]
        self.turns: list[str] = []  # keys that wait for their tick
        self.begin(state)
        self.pilot = PlayerMenu("Pilot", pilot, players.LADDER)
        self.speed = controls.SelectionSlider(
            options=[(f"{s:g}/s" if s else "by step", s) for s in sorted({*SPEEDS, speed})],
            value=speed,
            description="Speed",
        )
        self.key_design = controls.Dropdown(
            options=[(label, name) for name, label in KEYS.items()], value=keys, description="A key"
        )
        self.pad = self.arrow_pad(self.on_arrow)
        self.lay_out(
            [
                self.add_run_button(" "),
                self.button("Step", self.single_step, ".", repeats=True),
                self.button("Replay", self.replay, "r"),
                self.button("New game", self.restart, "n"),
            ],
            [
                self.watch(self.speed, self.keep_pace),
                self.watch(self.pilot, self.turns.clear),
                self.watch(self.key_design, self.turns.clear),
            ],
            self.pad,
            help="Space starts and pauses, and Esc leaves. "
            "When you are the pilot, start and steer with the arrows, WASD, a tap or a swipe. "
            "By step, a swipe scrolls the page.",
        )

    def begin(self, state: Snake) -> None:
        self.pause()
        self.recent = deque([state], maxlen=REPLAY + 1)
        self.steps = 0
        self.turns.clear()
        self.rewound = 0  # during a replay, how many moves ago the picture is
        self.failed: Pilot | None = None  # the autopilot that gave no move when it was last asked

    @property
    def state(self) -> Snake:
        return self.recent[-1]

    def restart(self) -> None:
        """A fresh field of the same size; or, for a position that was set up, that position."""
        self.begin(new(*self.first.shape) if len(self.first.body) == 1 else self.first)

    # --- Input ---

    def on_arrow(self, move: str) -> None:
        if self.state.over:
            return
        if self.pilot.player:
            raise IllegalMove("The autopilot is steering. Choose 'you' as the pilot to take over.")
        self.rewound = 0
        self.take_key(move)
        self.go()

    def take_key(self, move: str) -> None:
        heading = self.state.heading
        if move == OPPOSITE[heading] and not self.running and not self.turns:
            if not self.can_turn_round():
                raise IllegalMove(f"The snake is heading {heading}, so it cannot go {move}.")
            self.recent[-1], heading = replace(self.state, heading=move), move
        if self.speed.value and self.key_design.value == "steer":
            self.turns[:] = players.turns(heading, [*self.turns, move])[:KEYS_AHEAD]
        elif players.steer(heading, heading, move) == move:
            self.show_next(self.state.after(move))

    def can_turn_round(self) -> bool:
        """A snake of one cell that has not moved yet can start in any direction."""
        return not (self.running or self.steps or len(self.state.body) > 1)

    def wants_second_click(self) -> bool:
        return not self.pilot.player

    def on_press(self, x: float, y: float) -> None:
        if self.state.over or (self.just_focused and self.speed.value and not self.running):
            return  # a click that only gives the board the focus must not start the game
        if self.pilot.player:
            return self.toggle()
        head_x, head_y = draw.cells_of(self.state).center(self.state.body[0])
        toward = {
            m: (y - head_y) * DIRECTIONS[m][0] + (x - head_x) * DIRECTIONS[m][1]
            for m in (DIRECTIONS if self.can_turn_round() else self.state.moves())
        }
        if self.running:  # it goes straight on anyway, so a tap asks for a turn
            del toward[self.state.heading]
        self.on_arrow(max(toward, key=lambda move: toward[move]))

    # --- Time ---

    def go(self) -> None:
        if self.speed.value and not self.state.over:
            self.start(1 / min(self.speed.value, FRAMES))
        else:
            self.pause()

    def keep_pace(self) -> None:
        if self.running and not self.rewound:
            self.go()

    def resume(self) -> None:
        if self.rewound:
            self.start(REPLAY_PACE)
        elif self.state.over:
            self.restart()
            self.go()
        elif self.speed.value:
            self.go()
        else:
            self.one_move()

    def single_step(self) -> None:
        self.pause()
        if self.rewound:
            self.rewound -= 1
        elif not self.state.over:
            self.one_move()

    def replay(self) -> None:
        self.rewound = len(self.recent) - 1
        if self.rewound:
            self.start(REPLAY_PACE)

    def on_tick(self) -> None:
        if self.rewound:
            self.rewound -= 1
            return None if self.rewound else self.pause()
        deadline = time.perf_counter() + 0.7 / FRAMES  # fast-forward must leave time for input
        for _ in range(max(1, round(self.speed.value / FRAMES))):
            self.one_move()
            if self.state.over or time.perf_counter() > deadline:
                break

    def one_move(self) -> None:
        if self.pilot.player:
            self.failed = self.pilot.player
            self.show_next(next_state(self.pilot.player, self.state))
            self.failed = None
        else:
            move = self.turns.pop(0) if self.turns else self.state.heading
            self.show_next(self.state.after(move))

    def show_next(self, state: Snake) -> None:
        self.recent.append(state)
        self.steps += 1
        if state.over:
            self.pause()

    # --- Output ---

    def run_label(self) -> str:
        under_way = self.steps > 0 and not self.state.over
        return "Resume" if under_way or self.rewound else "Start"

    def update_controls(self) -> None:
        super().update_controls()
        for control in (self.pad, self.key_design):
            controls.show(control, not self.pilot.player)
        # A swipe that would not steer the snake is left to scroll the page.
        steers = self.speed.value and not (self.pilot.player or self.rewound or self.state.over)
        (self.add_class if steers else self.remove_class)("gamekit-swipes")

    def pilot_for(self, state: Snake) -> Pilot | None:
        return self.pilot.player

    def reason(self, state: Snake) -> tuple[list[Cell], str]:
        """The path that the autopilot relies on after its plan, and a sentence about it."""
        if self.pilot_for(state) is players.careful and not state.over:
            return players.careful_reason(state)
        return [], ""

    def picture(self) -> Picture:
        state = self.recent[-1 - self.rewound]
        pilot = self.pilot_for(state)
        plan = players.plan_of(pilot, state) if pilot and pilot in players.LADDER else []
        picture = draw.in_skin(state, self.skin, plan)
        if not state.over:
            return picture.plus(draw.dotted(state, self.reason(state)[0]))
        words = "You filled the field!" if state.winner and is_full(state) else "Game over"
        return banner(picture, words, avoid=draw.cells_of(state).center(state.body[0])[1])

    def status(self) -> str:
        state, steps = self.recent[-1 - self.rewound], self.steps - self.rewound
        score = f"Score {state.score}. Length {len(state.body)}, after {counted(steps, 'step')}."
        return f"{self.happening(state)}\n{score}\n{self.reason(state)[1]}".strip()

    def happening(self, state: Snake) -> str:
        if self.rewound:
            return f"Replay: {self.rewound} to go."
        if state.crash:
            obstacle = "itself" if state.holds(step(state.body[0], state.crash)) else "the wall"
            return f"Game over: the snake hit {obstacle}."
        if state.over or self.running:
            return "The field is full!" if state.over else "Playing"
        if self.failed and self.failed is self.pilot.player:
            return "The autopilot did not move."
        how = "Press an arrow to go."
        if self.pilot.player:
            how = "Press Space to try again." if self.notice.kept else "The autopilot is ready."
        return f"Paused. {how}" if self.steps else how


def is_full(state: Snake) -> bool:
    return len(set(filter(state.holds, state.body))) == state.shape[0] * state.shape[1]


@checked
def play(
    state: Any = None,
    snake: Pilot | None = None,
    speed: Speed = 10,
    keys: KeyDesign = "steer",
    style: draw.Style = "smooth",
) -> LiveGame:
    """The live game. `snake` is an autopilot, and `speed` is in steps a second (0: single steps).

    With `keys="steer"` a key sets the next direction; with `keys="move"` it also moves at once.
    """
    if is_player(state) and snake is None:
        state, snake = None, state
    state = new() if state is None else as_state(state, Snake, parse)
    return LiveGame(state, snake, speed, keys, style)
