import random
import re

import pytest

from gamekit import zhajinhua as z
from gamekit.games.zhajinhua.cards import pick_up
from gamekit.games.zhajinhua.story import Story
from gamekit.teach.spying import spying_on
from gamekit.zhajinhua import players
from tests.lessons.zhajinhua.answers import RIGHT
from tests.user import keys

ANSWERS = {one.name: one.answer for one in z.exercises.ALL[:7] if one.name != "draw_face"}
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
    parts, luck = z.build(**ANSWERS).state.parts, random.Random(0)
    few = [card for card in range(52) if z.rank(card) in (2, 3, 4, 5, 12, 13, 14)]
    for _ in range(500):
        cards = luck.sample(few, 3)
        held = pick_up(cards, rules, parts)
        assert held == z.hand(cards)
        assert (*held.strength, 0)[:4] == z.strength(cards, rules)


@pytest.mark.parametrize("name", [name for name in ANSWERS if name != "fair_shuffle"])
def test_the_real_game_calls_the_answer_and_the_lines_that_the_lesson_shows(name):
    for function in (ANSWERS[name], z.built.judge):
        called = []
        with spying_on([function], lambda name, _, called=called: called.append(name)):
            z.new(hands=PAIRS).settled()
        assert set(called) == {function.__name__}


def test_the_originals_bugs_change_the_winner_and_the_story_says_so():
    assert ending(PAIRS)[0] == "P2"
    winner, words = ending(PAIRS, pair_key=highest_first)
    assert winner == "P1"
    assert "pair of 2s beats a pair of 3s, as pair_key gave (4, 2, 2) and (3, 3, 2)" in words
    assert ending(RUN)[0] == "P1"
    winner, words = ending(RUN, is_straight=no_low_ace)
    assert winner == "P2"
    assert "a pair of 6s beats ace high (A-3-2)" in words


def test_the_sort_and_the_ranks_decide_what_is_held():
    hands = ["As 4h 2d", "9c 8d 5s"]
    assert ending(hands, bubble_sort=sorted)[1].endswith("9 high (5-8-9) beats ace high (2-4-A).")
    table = z.build(z.new(hands=hands), bubble_sort=loses_a_rank).state
    assert z.names(table.hands["P1"]) == "As Ah 2d"
    table = z.build(z.new(hands=hands), rank_and_suit=lambda card: (7, card % 4)).state
    assert z.names(table.hands["P2"]) == "7s 7d 7c"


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
    assert board.state.number == 0
    assert board.state.hands["P1"] == (51, 50, 49)


@pytest.mark.parametrize("bot", players.LADDER)
@pytest.mark.parametrize(
    "functions",
    [
        {"fair_shuffle": lambda cards: [cards[9]] * 18},
        {"rank_and_suit": lambda card: (card % 2 + 2, 0), "bubble_sort": loses_a_rank},
        {"hand_kind": lambda *_: random.choice(["pair", "trips", "straight"])},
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
    assert "failed" not in board.notice.value
    assert "Error" not in board.notice.value


@pytest.mark.parametrize("name", ANSWERS)
@pytest.mark.parametrize("nonsense", ["ab", [99, 99, 99, 99], (float("nan"), 0)])
def test_nonsense_is_reported_under_the_functions_name(name, nonsense):
    state = None if name == "fair_shuffle" else z.new(hands=PAIRS)
    assert f"Your {name}" in z.build(state, **{name: lambda *_: nonsense}).notice.value


def test_a_hand_is_judged_by_the_functions_that_dealt_it():
    board = z.build(z.new(hands=PAIRS), pair_key=highest_first)
    board.state.parts.own["pair_key"].player = ANSWERS["pair_key"]
    board.advance(showdown(board.state))
    assert board.state.winner == "P1"
    assert "older functions" in board.warnings()[0]
    board.next_hand()
    assert board.warnings() == []


def test_an_honest_player_is_not_handed_the_dealer_who_has_seen_every_hand():
    seats = []
    table = z.build(z.new(hands=PAIRS), **ANSWERS).state
    after = players.take_turn(lambda seat: seats.append(seat) or "call", table)
    assert not {"parts", "dealt"} & set(vars(seats[0]))
    assert after.parts is table.parts


def test_a_hand_in_progress_goes_on():
    table = z.new(seed=1).after("look").after("raise").after("call")
    assert z.build(table).state == table


def test_the_trees_end_with_the_count_of_each_order():
    board = z.shuffles()
    board.slider.value = board.last
    assert [board.counts(tree, 33) for tree in board.trees] == [[4, 5, 5, 5, 4, 4], [1] * 6]
    assert "4, 5, 5, 5, 4, 4" in board.status()
    board.slider.value = 1
    assert board.status().endswith("way 1 of 27.\nABC → ABC → BAC → CAB")
    assert [sum(board.counts(tree, 1)) for tree in board.trees] == [1, 0]


def test_every_way_is_drawn_at_the_end():
    board = z.shuffles()
    board.slider.value = board.last
    assert words_on(board).count("CAB") == 5 + 2 + 1  # in the big tree, the small one and the tally


def words_on(board):
    return [getattr(shape, "text", "") for shape in board.picture().shapes]


def test_a_table_without_betting_speaks_of_none():
    board = z.play(3, betting=False)
    said = []
    for key in "y n " * 6:  # long enough to need a new deck
        keys(board, key)
        said += [*words_on(board), board.link.status]
    assert len(board.guesses) == 12
    assert not re.search(r"\b(chips?|pot|stake|ante|blind|call)\b", " ".join(said).lower())


@pytest.mark.parametrize(("key", "score"), [("y", "0 of 1"), ("n", "1 of 1")])
def test_a_guess_counts_once(key, score):
    board = z.play(z.new(hands=PAIRS), betting=False)
    keys(board, " ", key, "y", "n")
    assert board.link.status.endswith(
        f"P2 had the best hand.\nA pair of 3s beats a pair of 2s.\nRight guesses: {score}."
    )


def test_a_tie_counts_as_the_best():
    board = z.play(z.new(hands=["Ks 9c 4d", "Kh 9d 4c"]), betting=False)
    keys(board, "y")
    assert (board.headline(), board.guesses) == ("You and P2 tied.", [True])


def test_a_rivals_cards_stay_hidden_until_the_guess():
    board = z.play(z.new(hands=["4s 2h 2d", "Ks Kh Kd"]), betting=False)
    assert "K" not in words_on(board)
    keys(board, "n")
    assert "K" in words_on(board)


@pytest.mark.parametrize(
    ("hands", "part", "winner"),
    [
        (PAIRS, {"pair_key": highest_first}, "P1"),
        (RUN, {"is_straight": no_low_ace}, "P2"),
        (RUN, {"hand_kind": lambda ranks, *_: "trips" if 6 in ranks else "flush"}, "P2"),
    ],
)
def test_a_bug_is_obeyed_and_reported_only_after_the_guess(hands, part, winner):
    board = z.build(z.new(hands=hands), betting=False, **part)
    assert board.notice.value == ""
    keys(board, "y")
    assert board.state.winners == (winner,)
    assert "The built-in version says" in board.notice.value


def test_with_betting_a_report_waits_for_the_end_of_the_hand():
    board = z.build(z.new(hands=PAIRS), pair_key=highest_first)
    assert board.notice.value == ""
    keys(board, "f")
    assert "The built-in version says" in board.notice.value


@pytest.mark.parametrize(("name", "right"), [(n, f) for n in ANSWERS for f in RIGHT[n]])
def test_a_right_function_is_never_reported(name, right):
    board = z.build(z.new(6, hands=PAIRS, seed=1), betting=False, **{name: right})
    keys(board, *"y y y")
    assert board.notice.value == ""


def test_a_shuffle_that_loses_a_card_is_reported():
    assert (
        "Yours has 51 items"
        in z.build(betting=False, fair_shuffle=lambda cards: cards[1:]).notice.value
    )
