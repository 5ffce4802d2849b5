"""What the gomoku lesson asks students to predict."""

from gamekit.teach import Prediction

__all__ = ["far_stone", "saving", "six_stones", "tempting_nine", "wins_noticed"]

far_stone = Prediction(
    "Black's first stone is alone in a corner. Now Black makes five in a row in the middle. "
    "What does `original_check` say?",
    ["True", "False", "It stops with an error"],
    "False",
    "Both branches of the `if` return, so the loop never gets past the first stone. Someone who "
    "tests by hand builds a five from their first stone, and so sees no bug.",
)

wins_noticed = Prediction(
    "Two players put their stones at random until one has five. Of 100 such wins, about how many "
    "does `original_check` notice?",
    ["10", "50", "90"],
    "10",
    "The five must pass through the winner's first stone, which is only one of about fifty.",
    covers=True,
)

six_stones = Prediction(
    "Black fills a gap, and makes six in a row. Black's very first stone is one of the six. "
    "Does `original_check` call that a win?",
    ["Always", "Never", "It depends on which stone was first"],
    "It depends on which stone was first",
    "From an end it counts four more stones and stops looking, which makes five. From anywhere "
    "else it counts six, and `== 5` says no.",
    covers=True,
)

tempting_nine = Prediction(
    "The tree is `[[3, 5], [2, 9]]`. MAX chooses a list, and then MIN chooses a number in it. "
    "If both choose well, what does MAX get?",
    ["2", "3", "5", "9"],
    "3",
    "If MAX tries for the 9, MIN chooses the 2. The first list gives MAX 3 at worst.",
    covers=True,
)

saving = Prediction(
    "Five moves deep, with six choices each, there are up to 7,776 positions to judge. About "
    "what share of minimax's work is left after pruning?",
    ["Nine tenths", "A half", "A twentieth"],
    "A twentieth",
    "A cut near the top saves everything below it, so the deeper the search, the more is saved.",
    covers=True,
)
