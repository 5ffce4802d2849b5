import random

import pytest

from gamekit import zhajinhua as z
from gamekit.zhajinhua import players
from gamekit.zhajinhua.view.story import Story

ANSWERS = {one.name: one.answer for one in z.exercises.ALL[:5]}
PAIRS, RUN = ["4s 2h 2d", "3s 3h 2c"], ["As 3h 2d", "6s 6d Jc"]


def highest_first(ranks):
    return ranks


def no_low_ace(ranks):
    return ranks[0] - ranks[1] == 1 and ranks[1] - ranks[2] == 1


def loses_a_rank(ranks):
    ranks[1] = ranks[0]


def showdown(table):
    while not table.over:
        table = table.after("call")
    return table


def ending(hands, **functions):
    end = showdown(z.build(z.new(hands=hands), **functions).state)
    return end.winner, Story(end, end.seen_by("P1")).ending()


@pytest.mark.parametrize("rules", [z.Rules(), z.Rules("high", special=False), z.Rules("none")])
def test_right_functions_judge_as_the_kit_does(rules):
    dealer, luck = z.build(**ANSWERS).state.dealer, random.Random(0)
    few = [card for card in range(52) if z.rank(card) in (2, 3, 4, 5, 12, 13, 14)]
    for _ in range(1500):
        a, b = (tuple(luck.sample(few, 3)) for _ in "ab")
        held = dealer.laid_out(a), dealer.laid_out(b)
        assert sorted(held[0]) == sorted(a)
        assert dealer.kind(held[0], rules) == z.kind(a, rules)
        assert dealer.compare(*held, rules) == z.compare(a, b, rules)


def test_the_originals_bugs_change_the_winner_and_the_story_says_so():
    assert ending(PAIRS)[0] == "P2"
    winner, words = ending(PAIRS, pair_key=highest_first)
    assert winner == "P1"
    assert "pair of 2s beats a pair of 3s, as pair_key gave (4, 2, 2) and (3, 3, 2)" in words
    assert ending(RUN)[0] == "P1"
    winner, words = ending(RUN, is_straight=no_low_ace)
    assert winner == "P2" and "a pair of 6s beats ace high (A-3-2)" in words


def test_the_sort_and_the_ranks_decide_what_is_held():
    hands = ["As 4h 2d", "9c 8d 5s"]
    assert ending(hands, bubble_sort=sorted)[1].endswith("9 high (5-8-9) beats ace high (2-4-A).")
    table = z.build(z.new(hands=hands), bubble_sort=loses_a_rank).state
    assert z.names(table.hands["P1"]) == "As Ah 2d"
    table = z.build(z.new(hands=hands), rank_and_suit=lambda card: (7, card % 4)).state
    assert z.names(table.hands["P2"]) == "7c 7d 7s"


def test_a_shuffle_that_does_nothing_deals_in_order_at_every_shuffle():
    board = z.build(fair_shuffle=lambda cards: None)
    for number in range(10):
        first = 6 * (number % 8)
        assert sorted(board.state.hands["P1"]) == [first, first + 1, first + 2]
        board.advance(board.state.after("fold"))
        board.next_hand()


def test_a_new_table_keeps_the_functions():
    board = z.build(z.new(chips=1), fair_shuffle=lambda cards: cards[::-1])
    board.advance(board.state.after("fold"))
    board.next_hand()
    assert board.state.number == 0 and board.state.hands["P1"] == (51, 50, 49)


@pytest.mark.parametrize("bot", players.LADDER)
@pytest.mark.parametrize(
    "functions",
    [
        {"fair_shuffle": lambda cards: [cards[9]] * 18},
        {"rank_and_suit": lambda card: (card % 2 + 2, 0), "bubble_sort": loses_a_rank},
        {"is_straight": lambda r: random.random() < 0.5, "pair_key": lambda r: [random.random()]},
    ],
)
def test_wrong_functions_break_neither_the_bots_nor_the_story(bot, functions):
    board = z.build(z.new(rules=z.Rules.SHORT, seed=1), **functions)
    board.seats["P2"].value, board.coach.value = bot.__name__, True
    for _ in range(10):
        while not board.state.over:
            if board.persons_turn():
                board.choose("look")
                board.refresh()
                board.choose(board.state.moves()[-1 if board.state.round > 1 else 0])
            else:
                board.bot_moves()
        board.refresh()
        assert Story(board.state, board.seat()).steps[-1].after == board.state
        board.next_hand()
    assert board.notice.value == ""


@pytest.mark.parametrize("name", ANSWERS)
@pytest.mark.parametrize("nonsense", ["ab", [99, 99, 99, 99], (float("nan"), 0)])
def test_nonsense_is_reported_under_the_functions_name(name, nonsense):
    state = None if name == "fair_shuffle" else z.new(hands=PAIRS)
    assert f"Your {name}" in z.build(state, **{name: lambda _: nonsense}).notice.value


def test_a_hand_is_judged_by_the_functions_that_dealt_it():
    board = z.build(z.new(hands=PAIRS), pair_key=highest_first)
    board.parts.own["pair_key"].player = ANSWERS["pair_key"]
    board.advance(showdown(board.state))
    assert board.state.winner == "P1" and "older functions" in board.warnings()[0]
    board.next_hand()
    assert board.warnings() == []


def test_an_honest_player_is_not_handed_the_dealer_who_has_seen_every_hand():
    seats = []
    table = z.build(z.new(hands=PAIRS), **ANSWERS).state
    after = players.take_turn(lambda seat: seats.append(seat) or "call", table)
    assert vars(seats[0].dealer) == {} and after.dealer is table.dealer


def test_a_hand_in_progress_goes_on():
    table = z.new(seed=1).after("look").after("raise").after("call")
    assert z.build(table).state == table


def test_the_trees_end_with_the_count_of_each_order():
    board = z.shuffles()
    assert [board.counts(tree) for tree in board.trees] == [[4, 5, 5, 5, 4, 4], [1] * 6]
    assert "4, 5, 5, 5, 4, 4" in board.status()
    board.slider.value = 1
    assert board.status().endswith("way 1 of 27.\nABC → ABC → BAC → CAB")
    assert [sum(board.counts(tree)) for tree in board.trees] == [1, 0]


def test_every_way_is_drawn_at_the_end():
    words = [getattr(shape, "text", "") for shape in z.shuffles().picture().shapes]
    assert words.count("CAB") == 5 + 2 + 1  # in the big tree, the small one and the tally
