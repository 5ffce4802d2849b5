"""Labelled plots. matplotlib is slow to import, so it is imported only to draw one."""

from collections.abc import Iterable, Mapping
from itertools import cycle
from numbers import Real
from typing import Annotated, Any

import numpy as np

from gamekit.picture import palette
from gamekit.picture.png import font_file_for
from gamekit.teach.measure import Mean, mean_interval
from gamekit.validation import Validator, WrongArgument, checked, dict_of, validator_for

COLORS = [palette.BLUE, palette.ORANGE, palette.GREEN, palette.RED, palette.PURPLE]
# So that lines and bars differ by more than colour.
DASHES = ["-", "--", "-.", ":", (0, (6, 1, 1, 1, 1, 1))]
HATCHES = ["", "///", "..", "xx", "--"]

MOST_DOTS = 25  # a line with as many points as this has a dot on its last alone
INTERVAL = "\n(mean and 95% interval)"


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
Lines = Annotated[Mapping[str, Mapping[Any, Any]], table_of('{"bfs": {1: 4, 2: 7}}', float | Mean)]
Shares = Annotated[Mapping[str, Mapping[Any, Any]], table_of('{"fold": {1: 40, 2: 70}}', float)]


def show_plot() -> None:
    """Like `plt.show()`, but sharp on HiDPI screens."""
    import matplotlib.pyplot as plt

    if "inline" in plt.get_backend():
        from matplotlib_inline.backend_inline import set_matplotlib_formats

        set_matplotlib_formats("retina")  # type: ignore[no-untyped-call]
    choose_fonts(plt.gcf())
    plt.show()


@checked
def bar_chart(panels: Panels, digits: int = 2) -> None:
    """Plot {what was measured: {name: sample}}, as bars of means with their 95% intervals."""
    import matplotlib.pyplot as plt

    means = {
        title + INTERVAL: {name: as_mean(sample) for name, sample in samples.items()}
        for title, samples in panels.items()
    }
    draw_bars(plt.figure(), means, digits)
    show_plot()


def as_mean(sample: Iterable[float]) -> Mean:
    return sample if isinstance(sample, Mean) else mean_interval(sample)


def draw_bars(figure: Any, panels: Mapping[str, Mapping[str, Mean]], digits: int) -> None:
    figure.set_size_inches(2.5 + 3.6 * len(panels), 1.2 + 0.3 * max(map(len, panels.values())))
    figure.set_layout_engine("constrained")
    axes = figure.subplots(1, len(panels), squeeze=False)[0]
    for axis, (title, means) in zip(axes, panels.items()):
        values, lows, highs = np.array(list(means.values())).T
        margins = np.abs([values - lows, highs - values])  # float error can make one negative
        axis.barh(list(means), values, xerr=margins, color=palette.BLUE, capsize=3, height=0.6)
        axis.set(xlabel=title, ylim=(len(means) - 0.4, -0.6))
        axis.spines[["top", "right"]].set_visible(False)
        # In a column: at the end of an interval, a mean would seem to be that end's value.
        column = axis.secondary_yaxis("right")
        column.set_yticks(range(len(means)), [f"{value:g}" for value in values.round(digits)])
        column.spines["right"].set_visible(False)
        column.tick_params(length=0)


def labelled_axis(x_label: str, y_label: str) -> Any:
    import matplotlib.pyplot as plt

    _, axis = plt.subplots(figsize=(7, 3.4), layout="constrained")
    axis.set(xlabel=x_label, ylabel=y_label)
    axis.spines[["top", "right"]].set_visible(False)
    return axis


@checked
def line_chart(lines: Lines, x_label: str, y_label: str, log: bool = False) -> None:
    """Plot {name: {x: y}}. A y that is a `Mean` gets its interval as a band."""
    axis = labelled_axis(x_label, y_label)
    for (name, points), color, dashes in zip(lines.items(), cycle(COLORS), cycle(DASHES)):
        xs = list(points)
        ys, lows, highs = zip(*[y if isinstance(y, Mean) else (y, y, y) for y in points.values()])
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
