import random
import re
from collections import Counter
from itertools import pairwise

import pytest

from gamekit import zhajinhua as z
from gamekit.games.zhajinhua import draw
from gamekit.games.zhajinhua.story import Story, describe, versus

NAMES_A_HAND = re.compile(r"pair|three|special|high|flush|straight|tie")
# Few ranks make ties, trips and specials common.
SMALL_DECK = [card for card in range(52) if z.rank(card) in (2, 3, 4, 5, 14)]


def random_hand(seats, seed):
    """Every table of one hand that is played at random."""
    chance = random.Random(f"{seats} {seed}")
    cards = chance.sample(chance.choice([SMALL_DECK, range(52)]), 3 * seats)
    chips = [chance.choice([1, 4, 200, 200, 200, 200]) for _ in range(seats)]
    hands = [cards[i : i + 3] for i in range(0, len(cards), 3)]
    tables = [z.new(seats, chips, z.Rules(rounds=chance.randint(1, 5)), hands, seed)]
    while not tables[-1].over:
        tables.append(tables[-1].after(chance.choice([*tables[-1].moves(), "call"])))
    return tables


def told(table, side):
    story = Story(table, table.seen_by(side))
    return " ".join([*(text for _, text in story.chapters()), story.news()])


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_ending_is_told_with_its_true_reason(seats):
    causes = Counter()
    for seed in range(200):
        *_, before, end = tables = random_hand(seats, seed)
        ending, move = Story(end, end.seen_by(None)).ending(), end.log[-1][1]
        if len(end.playing) == 1:
            cause = "With nobody else left in"
        elif move == "call" and before.chips_of(before.turn) < before.price:
            cause = f"{before.turn} could not pay the full {before.price}"
        else:
            cause = f"Round {end.rules.rounds} was the last"
        causes[cause.split()[-3]] += 1
        assert ending.startswith(cause)
        takers = re.search(r"((?:P\d(?:, | and )?)+) (?:took|shared) the pot", ending)[1]
        assert tuple(re.findall(r"P\d", takers)) == end.winners
        if end.shown:
            assert ("ties with" in ending) == (len(end.winners) > 1)
            if "knocks out" not in ending:
                best = describe(end.hands[end.winners[0]])
                assert re.search(f": (both have )?{re.escape(best)}", ending)
        assert ("ran out" in told(end, None)) == (0 in end.chips)
        for table, after in pairwise(tables):
            check_knock_out(table, after, end)
    assert len(causes) == 3


def check_knock_out(table, after, end):
    challenger, move = after.log[-1]
    if isinstance(move, tuple):
        (loser,) = set(table.playing) - set(after.playing)
        (winner,) = {challenger, move[1]} - {loser}
        words = f"{winner} compared with you and won"
        if loser == challenger:
            words = f"You compared with {winner} and lost"
        assert Story(after, after.seen_by(loser)).news().startswith(words)
        why = versus(end.hands[winner], end.hands[loser])
        assert Story(end, end.seen_by(loser)).news().startswith(f"{words}: {why}")


@pytest.mark.parametrize("seats", range(2, 7))
def test_no_hidden_card_is_named_or_drawn(seats, monkeypatch):
    drawn, face = [], draw.face
    monkeypatch.setattr(draw, "face", lambda card, small: drawn.append(card) or face(card, small))
    for people in (["P1"], ["P1", "P2"], []):
        bots = [None if side in people else z.players.always_call for side in z.new(seats).sides]
        game = z.play(seats=bots)
        for table in (table for seed in range(12) for table in random_hand(seats, seed)):
            views = [table.seen_by(side).hands for side in people or [None]]
            allowed = {hand for hand in views[0] if hand and all(hand in view for view in views)}
            draw.backdrop(table.rules)  # its example cards are drawn once, and kept
            game.history, drawn[:] = [table], []
            game.picture()
            assert set(drawn) == {card for hand in allowed for card in hand}
            words = " ".join([game.status(), *(text for _, text in game.paragraphs())])
            for hand in allowed:
                words = words.replace(describe(hand), "")
            if len(allowed) > 1:
                words = re.sub(r"ties with|loses a tie", "", words)
            assert not NAMES_A_HAND.search(words), words


@pytest.mark.parametrize(
    ("hands", "why"),
    [
        (["8s 8d Kc", "8h 8c 4d"], "both have a pair of 8s, and the odd king beats the odd 4."),
        (["As 9d 7c", "Ah 9c 4d"], "P1 took the pot: ace high (A-9-7) beats ace high (A-9-4)."),
        (["2s 3d 5c", "9s 9d 9c"], "P1 took the pot: the special 2-3-5 beats three 9s."),
        (["2s 3d 5c", "9s 9d 9c", "Ks Kd Kc"], "P1 took the pot: the special 2-3-5 knocks out"),
        (["2s 3d 5c", "9s 9d 9c", "Ks Kd 4c"], "and then a pair of kings beats the special"),
        (["4s 4d 5c", "Ks 9s 2s", "6h 7d 8c"], "a flush (K-9-2) beats a straight (8-7-6)."),
        (["8s 8d Kc", "8h 8c Kd"], "P1 and P2 shared the pot: a pair of 8s ties with a pair of 8s"),
    ],
)
def test_a_showdown_in_words(hands, why):
    table = z.new(len(hands), rules=z.Rules(rounds=1), hands=hands)
    for _ in hands:
        table = table.after("call")
    assert why in told(table, None)


def test_whoever_asks_loses_a_tie():
    table = z.new(hands=["8s 8d Kc", "8h 8c Kd"]).after("call").after("raise")
    assert told(table.after(("compare", "P2")), "P1").startswith(
        "The ante was 1 each. You called 1. P2 raised, paying 2. You compared with P2 and lost: "
        "a pair of 8s ties with a pair of 8s, and whoever asks loses a tie."
    )
