"""Labelled plots. matplotlib is slow to import, so it is imported only to draw one."""

import operator
from collections.abc import Iterable, Mapping
from itertools import cycle
from numbers import Real
from pathlib import Path
from typing import Annotated, Any

import numpy as np

from gamekit.picture import palette
from gamekit.picture.png import font_file_for
from gamekit.teach.measure import Mean, Rate, mean_interval
from gamekit.validation import Validator, WrongArgument, checked, dict_of, satisfying, validator_for

COLORS = [palette.BLUE, palette.ORANGE, palette.GREEN, palette.RED, palette.PURPLE]
# So that lines and bars differ by more than colour.
DASHES = ["-", "--", "-.", ":", (0, (6, 1, 1, 1, 1, 1))]
HATCHES = ["", "///", "..", "xx", "--"]

MOST_DOTS = 25  # a line with as many points as this has a dot on its last alone
LARGE = 50  # bars that reach this are labelled in whole numbers


def table_of(words: str, entry: Any) -> Validator:
    """A dict of dicts, none of them empty. An inner list stands for a dict from 0, 1, 2…"""
    read_row = dict_of(validator_for(Any), validator_for(entry)).read

    def read(table: Any) -> dict[str, Any]:
        rows = dict(table)
        for name, row in rows.items():
            numbered = entry is not Any and not hasattr(row, "items")
            rows[name] = read_row(dict(enumerate(row)) if numbered else row)
        if not rows or not all(rows.values()):
            raise ValueError
        return rows

    return Validator(f"a dict of dicts, such as {words}", read)


Panels = Annotated[
    Mapping[str, Mapping[str, Iterable[float]]], table_of('{"Steps": {"bfs": [4, 7, 5]}}', Any)
]
Lines = Annotated[
    Mapping[str, Mapping[Any, Any]], table_of('{"bfs": {1: 4, 2: 7}}', float | Mean | Rate)
]
Shares = Annotated[Mapping[str, Mapping[Any, Any]], table_of('{"fold": {1: 40, 2: 70}}', float)]
Digits = Annotated[
    int, satisfying("a whole number from 0 to 9", lambda n: 0 <= operator.index(n) <= 9)
]


def show_plot() -> None:
    """Like `plt.show()`, but sharp on HiDPI screens."""
    import matplotlib.pyplot as plt

    if "inline" in plt.get_backend():
        from matplotlib_inline.backend_inline import set_matplotlib_formats

        set_matplotlib_formats("retina")  # type: ignore[no-untyped-call]
    choose_fonts(plt.gcf())
    plt.show()


@checked
def bar_chart(
    panels: Panels,
    digits: Digits = 2,
    file: str | Path | None = None,
) -> None:
    """Plot {what was measured: {name: sample}}, as bars of means with their 95% intervals."""
    import matplotlib.pyplot as plt
    from matplotlib.figure import Figure

    size = (1.5 + 3.6 * len(panels), 1 + 0.4 * max(map(len, panels.values())))
    figure = (Figure if file else plt.figure)(figsize=size, layout="constrained")
    axes = figure.subplots(1, len(panels), squeeze=False)
    for axis, (label, samples) in zip(axes[0], panels.items()):
        draw_bars(axis, {name: as_interval(sample) for name, sample in samples.items()}, digits)
        axis.set_xlabel(f"{label}\n(mean and 95% interval)")
    if file:
        figure.savefig(file, dpi=150)
    else:
        show_plot()


def as_interval(sample: Iterable[float]) -> Mean | Rate:
    return sample if isinstance(sample, Mean | Rate) else mean_interval(sample)


def draw_bars(axis: Any, means: Mapping[str, Mean | Rate], digits: int) -> None:
    values = [mean.value for mean in means.values()]
    margins = np.array([(mean.value - mean.low, mean.high - mean.value) for mean in means.values()])
    margins = margins.clip(min=0).T  # float error can make one a hair below 0
    bars = axis.barh(list(means), values, xerr=margins, color=palette.BLUE, capsize=3, height=0.6)
    digits = 0 if max(values) >= LARGE else digits
    axis.bar_label(bars, [f"{value:.{digits}f}" for value in values], padding=4)
    axis.invert_yaxis()
    axis.margins(x=0.15)
    axis.spines[["top", "right"]].set_visible(False)


def labelled_axis(x_label: str, y_label: str) -> Any:
    import matplotlib.pyplot as plt

    _, axis = plt.subplots(figsize=(7, 3.4), layout="constrained")
    axis.set(xlabel=x_label, ylabel=y_label)
    axis.spines[["top", "right"]].set_visible(False)
    return axis


@checked
def line_chart(lines: Lines, x_label: str, y_label: str, log: bool = False) -> None:
    """Plot {name: {x: y}}. A y that is a `Mean` or a `Rate` gets its interval as a band."""
    axis = labelled_axis(x_label, y_label)
    for (name, points), color, dashes in zip(lines.items(), cycle(COLORS), cycle(DASHES)):
        xs = list(points)
        spans = [y if isinstance(y, Mean | Rate) else Mean(y, 0) for y in points.values()]
        ys, lows, highs = zip(*[(span.value, span.low, span.high) for span in spans])
        dotted = None if len(xs) < MOST_DOTS else [-1]
        axis.plot(xs, ys, label=name, color=color, ls=dashes, marker="o", ms=5, markevery=dotted)
        axis.fill_between(xs, lows, highs, color=color, alpha=0.2, linewidth=0)
    axis.set_yscale("log" if log else "linear")
    axis.xaxis.get_major_locator().set_params(integer=True)
    axis.legend(frameon=False)
    show_plot()


@checked
def stacked_chart(shares: Shares, x_label: str, y_label: str) -> None:
    """Plot {name: {x: y}} as bars on top of one another. Every name has the same, even xs."""
    every_xs = {tuple(points) for points in shares.values()}
    if len(every_xs) > 1 or not all(isinstance(x, Real) for x in every_xs.pop()):
        raise WrongArgument("To be stacked, every name needs the same numbers for its xs.")
    axis, below = labelled_axis(x_label, y_label), np.zeros(1)
    for (name, points), color, hatch in zip(shares.items(), cycle(COLORS), cycle(HATCHES)):
        xs, ys = list(points), list(points.values())
        width = xs[1] - xs[0] if len(xs) > 1 else 1
        axis.bar(xs, ys, width, below, label=name, color=color, hatch=hatch, edgecolor="white")
        below = below + ys
    axis.margins(0)
    axis.legend(frameon=False, loc="center left", bbox_to_anchor=(1, 0.5), reverse=True)
    show_plot()


def choose_fonts(figure: Any) -> None:
    """matplotlib's own font has no Chinese characters, so add one that has."""
    from matplotlib import font_manager, text

    for axis in figure.axes:
        axis.get_xticklabels(), axis.get_yticklabels()  # this writes their text
    labels = figure.findobj(text.Text)
    if file := font_file_for("".join(label.get_text() for label in labels)):
        font_manager.fontManager.addfont(file)
        for label in labels:
            label.set_fontfamily([*label.get_fontfamily(), font_manager.get_font(file).family_name])
