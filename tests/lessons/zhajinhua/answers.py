"""Right and wrong answers, as students write them. tests/lessons/test_answers.py checks them."""

import math
import random
from itertools import pairwise, permutations
from random import randint

import numpy as np

from gamekit.picture import Circle, Picture, Rect, Text
from gamekit.zhajinhua import compare


def swapping(choose, times=1):
    def mix(cards):
        for _ in range(times):
            for i in range(len(cards)):
                j = choose(i, len(cards))
                cards[i], cards[j] = cards[j], cards[i]

    return mix


def from_the_back(cards):
    for i in range(len(cards) - 1, 0, -1):
        j = randint(0, i)
        cards[i], cards[j] = cards[j], cards[i]


def from_a_hat(cards):
    while cards:
        card = random.choice(cards)
        cards.remove(card)
        yield card


def inside_out(cards):
    result = []
    for card in cards:
        result.insert(random.randrange(len(result) + 1), card)
    return result


def only_the_top(cards):
    return inside_out(cards[:10]) + cards[10:]


def same_every_time(cards):
    random.seed(1)
    from_the_back(cards)


def bubbling(places, is_lower=lambda a, b: a < b, is_done=lambda ranks: False):
    def sort(ranks):
        ranks = list(ranks)
        for done in range(len(ranks)):
            if is_done(ranks):
                break
            for i in places(len(ranks) - 1, done):
                if is_lower(ranks[i], ranks[i + 1]):
                    ranks[i], ranks[i + 1] = ranks[i + 1], ranks[i]
        return tuple(ranks)

    return sort


def upward(ranks):
    return bubbling(forward, is_lower=lambda a, b: a > b)(ranks)[::-1]


def upward_in_place(ranks):
    for _ in ranks:
        for i in range(len(ranks) - 1):
            if ranks[i] > ranks[i + 1]:
                ranks[i], ranks[i + 1] = ranks[i + 1], ranks[i]
    return ranks[::-1]


def kind_by_counting(ranks, one_suit, in_a_row):
    words = ["straight"] * in_a_row + ["flush"] * one_suit
    return {1: "trips", 2: "pair"}.get(len(set(ranks)), " ".join(words) or "high card")


def kind_except(slip):
    return lambda *args: slip(*args) or kind_by_counting(*args)


def forward(last, done):
    return range(last - done)


def in_order(ranks):
    return all(a >= b for a, b in pairwise(ranks))


def exchange_sort(ranks):
    for i in range(len(ranks)):
        for j in range(i + 1, len(ranks)):
            if ranks[i] < ranks[j]:
                ranks[i], ranks[j] = ranks[j], ranks[i]


def selection_sort(ranks):
    return [ranks.pop(ranks.index(max(ranks))) for _ in range(len(ranks))]


def results(mine, rivals):
    return [compare(mine, rival) for rival in rivals]


def top_cards_only(mine, rivals):
    gaps = [max(mine) // 4 - max(rival) // 4 for rival in rivals]
    return sum(1 if gap > 0 else 0.5 if gap == 0 else 0 for gap in gaps) / len(rivals)


def first_rival_only(mine, rivals):
    wins = 0
    for rival in rivals:
        wins += (compare(mine, rival) + 1) / 2
        return wins / len(rivals)


def sorts_upward(ranks):
    low, middle, high = sorted(ranks)
    return low - middle == 1 and middle - high == 1


def face(words, color):
    return Picture(100, 140, [Text(50, 70, words, color, 30)])


def big_with_dots(rank, suit):
    dots = [Circle(60 + 90 * (i % 4), 60 + 90 * (i // 4), 30, "white") for i in range(rank)]
    paper = Rect(0, 0, 400, 400, ["green", "blue", "red", "black"][suit])
    return Picture(400, 400, [paper, *dots])


def with_red_and_black_on_every_card(rank, suit):
    trim = [Circle(10, 10, 5, "red"), Circle(90, 130, 5, "black")]
    return face(f"{rank} {suit}", "red" if suit in [1, 2] else "black").plus(trim)


class CountingDeck:
    """As the original deals: no card moves, and a number says how many are gone."""

    def __init__(self):
        self.fill()

    def fill(self):
        self.cards, self.dealt = inside_out(range(52)), 0

    def is_short(self, count):
        return self.dealt + count > 52

    def deal(self, count):
        if self.is_short(count):
            self.fill()
        self.dealt += count
        return tuple(self.cards[self.dealt - count : self.dealt])


def deck_with(**methods):
    return type("Deck", (CountingDeck,), methods)


class NoSelf:
    def deal(count):
        return random.sample(range(52), count)


def phase_by_ifs(phase, event):
    if event == "tick" and phase in ["deal", "computer"]:
        return "you" if phase == "deal" else "result"
    if phase == "you" and event != "tick":
        return "computer" if event == "play" else "result"
    if phase == "result" and event == "play":
        return "deal"


IN_TURN = {"deal": "you", "you": "computer", "computer": "result", "result": "deal"}

RIGHT = {
    "draw_face": [
        lambda rank, suit: face(f"{rank}{'CDHS'[suit]}", "orange" if 0 < suit < 3 else "navy"),
        big_with_dots,
        with_red_and_black_on_every_card,
    ],
    "Deck": [CountingDeck],
    "next_phase": [lambda phase, event: phase_by_ifs(phase, event) or phase],
    "rank_and_suit": [lambda card: list(divmod(card + 8, 4))],
    "bubble_sort": [
        bubbling(forward),
        upward,
        upward_in_place,
        lambda ranks: bubbling(forward)(ranks[::-1]),
        bubbling(lambda last, done: reversed(range(done, last))),
        bubbling(lambda last, done: [*range(last), *reversed(range(last))]),
        bubbling(forward, is_lower=lambda a, b: b - a > 0),
        bubbling(forward, is_lower=lambda a, b: max(a, b) != a),
        bubbling(forward, is_done=in_order),
        bubbling(forward, is_done=lambda ranks: ranks == sorted(ranks)[::-1]),
    ],
    "fair_shuffle": [
        swapping(random.randrange),
        swapping(lambda i, n: random.sample(range(i, n), 1)[0]),
        swapping(lambda i, n: i + int(random.random() * (n - i))),
        swapping(random.Random(1).randrange),
        swapping(np.random.RandomState(1).randint),
        from_the_back,
        from_a_hat,
        inside_out,
    ],
    "hand_kind": [kind_by_counting],
    "pair_key": [lambda ranks: sorted(set(ranks), key=ranks.count, reverse=True)],
    "is_straight": [lambda r: set(r) in ({min(r), min(r) + 1, min(r) + 2}, {2, 3, 14})],
    "chance": [lambda mine, rivals: round((np.mean(results(mine, rivals)) + 1) / 2, 2)],
    "call_gain": [lambda chance, pot, price: chance * (pot + price) - price],
    "bluff_share": [lambda pot, bet: 1 / (pot / bet + 2)],
}
WRONG = {
    "draw_face": [
        (lambda rank, suit: face(rank, "red" if suit in [1, 2] else "black"), "2♦ and 2♥ look"),
        (lambda rank, suit: face(suit, "red" if suit in [1, 2] else "black"), "2♣ and 3♣ look"),
        (lambda rank, suit: face(f"{rank} {suit}", "black"), "2♣ and 2♦ have the same colours"),
        (lambda rank, suit: face(f"{rank} {suit}", "red" if suit % 2 else "black"), "2♣ and 2♥"),
        (lambda rank, suit: face(f"{rank} {suit}", "white"), "look the same"),
        (lambda rank, suit: [Text(9, 9, rank, "red", 9)], "must return Picture"),
    ],
    "Deck": [
        (deck_with(deal=lambda self, count: self.cards[:count]), "must leave the deck"),
        (deck_with(deal=lambda self, count: random.sample(range(52), count)), "again"),
        (deck_with(deal=lambda self, count: None), "a list of 3 cards, not `None`"),
        (deck_with(is_short=lambda self, count: False), "Deal number 9"),
        (deck_with(is_short=lambda self, count: self.dealt + count >= 52), "again"),
        (deck_with(fill=lambda self: vars(self).update(cards=range(52), dealt=0)), "Shuffle"),
        (deck_with(fill=lambda self: vars(self).update(cards=[52] * 52, dealt=0)), "0 to 51"),
        (NoSelf, "it is `self`"),
    ],
    "next_phase": [
        (phase_by_ifs, "Return the same phase"),
        (lambda phase, event: IN_TURN[phase], 'The phase "deal" does not end on "play"'),
        (lambda phase, event: phase, "should be `'you'`"),
    ],
    "rank_and_suit": [
        (lambda card: divmod(card, 4), "from 0 to 12"),
        (lambda card: (card % 4, card // 4 + 2), "reverse order"),
        (lambda card: (min(card // 4 + 2, 13), card % 4), "The rank should be `14`. Yours is `13`"),
    ],
    "bubble_sort": [
        (lambda ranks: ranks.sort(), "highest should come first"),
        (lambda ranks: sorted(ranks, reverse=True), "neighbours"),
        (lambda ranks: ranks.sort(key=lambda rank: -rank), "neighbours"),
        (lambda ranks: sorted(ranks)[::-1], "neighbours"),
        (exchange_sort, "neighbours"),
        (selection_sort, "neighbours"),
        (bubbling(lambda last, done: range(last) if done < 9 else []), "in another order"),
    ],
    "fair_shuffle": [
        (swapping(lambda i, n: randint(0, n - 1)), "just as in the original"),
        (random.shuffle, "ready-made"),
        (lambda cards: random.sample(cards, len(cards)), "ready-made"),
        (lambda cards: np.random.permutation(cards), "ready-made"),
        (lambda cards: sorted(cards, key=lambda _: random.random()), "ready-made"),
        (lambda cards: random.choice(list(permutations(cards))), "among 6 things"),
        (lambda cards: random.choices(cards, k=len(cards)), "same cards"),
        (swapping(lambda i, n: random.randrange(n), times=3), "more random choices"),
        (swapping(lambda i, n: int(random.random() * n), 3), "more random choices"),
        (swapping(lambda i, n: math.floor(random.random() * n)), "too often"),
        (swapping(randint), "error"),
        (only_the_top, "Place 10"),
        (same_every_time, "never came"),
    ],
    "hand_kind": [
        (kind_except(lambda r, suit, row: suit and "flush"), "better kind first"),
        (kind_except(lambda r, *_: r[0] == r[2] != r[1] and "high card"), "side by side"),
        (kind_except(lambda r, *_: r[0] == r[1] and "pair"), "be `'trips'`. Yours is"),
        (kind_except(lambda r, suit, row: row and "straight"), "'straight flush'"),
    ],
    "pair_key": [
        (lambda ranks: sorted(ranks)[1::-1], "always the lowest rank"),
        (lambda ranks: (min(ranks), max(ranks)), "pair's rank comes first"),
        (lambda ranks: (max(ranks), min(ranks)), "pair's rank comes first"),
    ],
    "is_straight": [
        (lambda r: sorted(r) == [min(r), min(r) + 1, min(r) + 2], "A-3-2 is a straight too"),
        (sorts_upward, "should be `True`"),
        (lambda r: sum(r) == 19 or max(r) - min(r) == 2 == len(set(r)) - 1, "should be `False`"),
    ],
    "chance": [
        (first_rival_only, "the loop runs only once"),
        (top_cards_only, "too low"),
        (lambda mine, rivals: np.mean(list(map(bool, results(mine, rivals)))), "too high"),
    ],
    "call_gain": [
        (lambda chance, pot, price: pot * chance - price, "your own call comes back"),
        (lambda chance, pot, price: max(0, chance * (pot + price) - price), "too high"),
    ],
    "bluff_share": [
        (lambda pot, bet: (pot + bet) / (pot + 2 * bet), "too high"),
        (lambda pot, bet: bet / pot, "too high"),
    ],
}
