"""The questions that the card lesson asks before it shows."""

from gamekit.teach import Prediction

__all__ = ["cheating", "growth", "orders", "pairs", "rarest", "straights"]

orders = Prediction(
    "The original shuffles three cards, A, B and C. Are the six orders equally likely?",
    ["Yes", "No: some come more often", "No: some never come"],
    "No: some come more often",
    "Three choices among three places make 27 equally likely ways, and 27 cannot be shared "
    "equally among 6 orders. Three orders get 5 ways each, and the other three get 4.",
    covers=True,
)
growth = Prediction(
    "A list is in the worst order for bubble sort. How many swaps does one twice as long need?",
    ["The same number", "About twice as many", "About four times as many"],
    "About four times as many",
    "It needs twice as many passes, and each pass is about twice as long. So 10 items need 45 "
    "swaps, and 20 items need 190.",
    covers=True,
)
pairs = Prediction(
    "You hold 4-2-2, and your rival 3-3-2. Who wins in the original?",
    ["You", "Your rival", "It is a tie"],
    "You",
    "A pair of 3s should beat a pair of 2s. But the highest cards are compared first, and your "
    "kicker, 4, beats a 3. Only one comparison in 154 goes wrong, so a few tests would miss it.",
)
straights = Prediction(
    "You hold A-3-2. What kind of hand does the original say that it is?",
    ["The lowest straight", "A high straight, as it has an ace", "No straight at all"],
    "No straight at all",
    "The ace is 14, and 14 - 3 is not 1. So A-3-2 counts as ace high, and loses to any pair.",
)
rarest = Prediction(
    "Which of these kinds of hand is the rarest?",
    ["Trips", "Straight flush", "Special"],
    "Straight flush",
    "There are 48 straight flushes, 52 trips and 60 specials. A straight is rarer than a flush, "
    "too, and yet loses to it. The ranking comes from tradition, not from counting.",
    covers=True,
)
cheating = Prediction(
    "Against `pot_odds`, how much does the peeking player win, compared with the honest `expert`?",
    ["Less", "About the same", "More than twice as much"],
    "More than twice as much",
    "It knows who is ahead, so it seldom pays for a losing hand, and raises with its winners. No "
    "honest skill makes up for that.",
    covers=True,
)
