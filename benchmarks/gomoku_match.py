"""Play one of our gomoku players against another, or against any Gomocup-protocol engine.

python -m benchmarks.gomoku_match expert --rival greedy
python -m benchmarks.gomoku_match expert --engine ./pbrain-name --part 1/2 --save first.jsonl
python -m benchmarks.gomoku_match expert --engine ./pbrain-name --part 2/2 --save second.jsonl
python -m benchmarks.gomoku_match --total first.jsonl second.jsonl
"""

import argparse
import json
import re
import statistics
import time
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import asdict, dataclass
from functools import partial, reduce
from pathlib import Path

from benchmarks.gomocup import Forfeit, engine
from gamekit.game import Player
from gamekit.games.gomoku.formats import new
from gamekit.games.gomoku.rules import SIDES, Board
from gamekit.gomoku import players
from gamekit.teach import rate_interval

BALANCED = Path(__file__).with_name("gomoku_openings.json")


@dataclass
class Game:
    terms: str  # who played, and at what time a move
    opening: str
    side: str  # ours
    winner: str | None
    forfeit: str | None  # why the rival lost, if not on the board
    moves: list[str]  # with the opening's
    our_seconds: list[float]
    their_seconds: list[float]

    @property
    def score(self) -> float:
        return float(self.winner == self.side) if self.winner else 0.5

    def __str__(self) -> str:
        result = {1: "won", 0.5: "drew", 0: "lost"}[self.score]
        how = f" by forfeit ({self.forfeit})" if self.forfeit else ""
        return f"{self.opening}: {result} as {self.side}{how} after {len(self.moves)} stones"


def openings(file: Path) -> list[Board]:
    """From a Gomocup list: x,y from the centre, black first."""
    listed = json.loads(file.read_text(encoding="utf-8"))
    middle, empty = listed["size"] // 2, new(listed["size"])
    lines = [
        [(middle + y, middle + x) for x, y in one["coordinates"]] for one in listed["openings"]
    ]
    return [reduce(Board.after, line, empty) for line in lines]


def play(terms: str, start: Board, side: str, ours: Player[Board], rival: Player[Board]) -> Game:
    board, forfeit = start, None
    seconds: dict[bool, list[float]] = {True: [], False: []}
    try:
        while not board.over:
            began, is_ours = time.perf_counter(), board.turn == side
            move = (ours if is_ours else rival)(board)
            seconds[is_ours].append(time.perf_counter() - began)
            board = board.after(move)
    except Forfeit as error:
        forfeit = str(error)
    moves = [board.name(cell) for cell in board.history]
    opening = " ".join(moves[: len(start.history)])
    winner = side if forfeit else board.winner
    return Game(terms, opening, side, winner, forfeit, moves, seconds[True], seconds[False])


def tally(games: list[Game]) -> str:
    scores = [game.score for game in games]
    return f"won {scores.count(1)}, drew {scores.count(0.5)}, lost {scores.count(0)}"


def with_interval(games: list[Game]) -> str:
    return f"{tally(games)}: {rate_interval(game.score for game in games)}" if games else "none"


def timing(seconds: list[float]) -> str:
    if not seconds:
        return "no moves"
    mean, median = statistics.fmean(seconds), statistics.median(seconds)
    return f"mean {mean:.2f} s, median {median:.2f} s, slowest {max(seconds):.2f} s"


def report(games: list[Game]) -> Iterator[str]:
    finished = [game for game in games if not game.forfeit]
    winners = [game.winner for game in finished]
    yield games[0].terms
    yield f"All games: {with_interval(games)}"
    yield f"Forfeited by the rival: {len(games) - len(finished)}"
    if len(finished) < len(games):
        yield f"Without those: {with_interval(finished)}"
    for side in SIDES:
        yield f"As {side}: {tally([game for game in games if game.side == side])}"
    yield f"On the board, black won {winners.count('black')} and white {winners.count('white')}"
    yield f"Our moves: {timing([s for game in games for s in game.our_seconds])}"
    yield f"Their moves: {timing([s for game in games for s in game.their_seconds])}"


def saved_games(files: list[Path]) -> list[Game]:
    try:
        lines = [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]
        games = [Game(**json.loads(line)) for line in lines]
    except (OSError, ValueError, TypeError) as error:
        raise SystemExit(f"--total takes files that --save wrote: {error}") from None
    if len({game.terms for game in games}) != 1:
        raise SystemExit("--total needs games of one match: the same players, at the same time.")
    if len({(game.opening, game.side) for game in games}) < len(games):
        raise SystemExit("A game is in these files twice. Give each part once.")
    return games


def named(name: str, seconds: float) -> Player[Board]:
    return partial(players.expert, seconds=seconds) if name == "expert" else getattr(players, name)


def match(args: argparse.Namespace, boards: list[Board]) -> Iterator[Game]:
    """Each opening with both colours."""
    theirs = args.seconds if args.engine_ms is None else args.engine_ms / 1000
    rival_name = args.engine or args.rival
    terms = f"{args.player} at {args.seconds:g} s a move against {rival_name} at {theirs:g} s"
    for board in boards:
        for side in SIDES:
            start = (
                engine(args.engine, board.size, theirs)
                if args.engine
                else nullcontext(named(args.rival, theirs))
            )
            with start as rival:
                game = play(terms, board, side, named(args.player, args.seconds), rival)
            yield game


def part(text: str) -> slice:
    found = re.fullmatch(r"(\d+)/(\d+)", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise argparse.ArgumentTypeError("write it as 1/2 or 2/2")
    return slice(int(found[1]) - 1, None, int(found[2]))


def arguments() -> argparse.Namespace:
    names = [player.__name__ for player in players.LADDER]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("player", choices=names, nargs="?", default="expert")
    against = parser.add_mutually_exclusive_group(required=True)
    against.add_argument("--rival", choices=names)
    against.add_argument("--engine", help="the command that starts it")
    against.add_argument("--total", type=Path, nargs="+", help="add up saved games")
    parser.add_argument("--seconds", type=float, default=1.0, help="for each move of both sides")
    parser.add_argument("--engine-ms", type=int, help="give the rival another time, as a handicap")
    parser.add_argument("--pairs", type=int, default=12, help="openings, each played both ways")
    parser.add_argument("--openings", type=Path, default=BALANCED, help="a Gomocup openings.json")
    parser.add_argument("--seed", type=int, help="use random openings, which favour black")
    parser.add_argument("--part", type=part, default="1/1", help="1/2 plays every other opening")
    parser.add_argument("--save", type=Path, help="add each game to this file as it ends")
    return parser.parse_args()


def chosen_openings(args: argparse.Namespace) -> list[Board]:
    if args.seed is None:
        boards = openings(args.openings)
    else:
        boards = [new(opening=3, seed=args.seed + i) for i in range(args.pairs)]
    chosen: list[Board] = [boards[i % len(boards)] for i in range(args.pairs)][args.part]
    if not chosen:
        raise SystemExit("That leaves no opening to play. Raise --pairs.")
    return chosen


def main() -> None:
    args = arguments()
    games = []
    for game in saved_games(args.total) if args.total else match(args, chosen_openings(args)):
        games.append(game)
        print(game, flush=True)
        if args.save:
            with args.save.open("a", encoding="utf-8") as file:
                print(json.dumps(asdict(game)), file=file)
    print("", *report(games), sep="\n")


if __name__ == "__main__":
    main()
