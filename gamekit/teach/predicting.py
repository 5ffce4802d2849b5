"""A question that the student answers before they find out.

It is plain HTML and CSS, so it needs no kernel and still works the next day.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gamekit.picture import markup, palette
from gamekit.validation import WrongArgument

STYLE = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")


@dataclass(frozen=True, repr=False)
class Prediction:
    """The student picks one of the `choices`. Only then can they see the `right` one, and `why`.

    With `covers`, the output of the next cell stays hidden until they have picked.
    """

    question: str
    choices: Sequence[str]
    right: str
    why: str
    covers: bool = False

    def __post_init__(self) -> None:
        if isinstance(self.choices, str) or self.right not in self.choices:
            raise WrongArgument("The choices are a list, and the right answer is one of them.")

    def __repr__(self) -> str:
        return "\n".join([f"Predict: {self.question}", *(f"- {one}" for one in self.choices)])

    def _repr_html_(self) -> str:
        summary = "<summary>Find out below. Then open this: were you right?</summary>"
        answer = markup.words(f"The answer: {self.right}") + markup.words(self.why)
        question = markup.words(self.question, "Predict.")
        choices = "".join(map(self.button, self.choices))
        box = markup.box(palette.PURPLE, question, choices, f"<details>{summary}{answer}</details>")
        kind = "gamekit-prediction gamekit-covers" if self.covers else "gamekit-prediction"
        return f'<style>{STYLE}</style><div class="{kind}">{box}</div>'

    def button(self, choice: str) -> str:
        # Not a radio button: Jupyter takes the arrow keys, and Tab reaches only one of those.
        mark = "gamekit-right" if choice == self.right else ""
        return f'<label><input type="checkbox" class="{mark}">{markup.words(str(choice))}</label>'
