"""Labelled plots. matplotlib is slow to import, so it is imported only to draw one."""

from collections.abc import Iterable, Mapping
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np

from gamekit.picture import palette
from gamekit.teach.measure import Mean, Rate, mean_interval

COLORS = [palette.BLUE, palette.ORANGE, palette.GREEN, palette.RED, palette.PURPLE]
# So that lines and bars differ by more than colour.
DASHES = ["-", "--", "-.", ":", (0, (6, 1, 1, 1, 1, 1))]
HATCHES = ["", "///", "..", "xx", "--"]

Lines = Mapping[str, Mapping[Any, Any]]


def show_plot() -> None:
    """Like `plt.show()`, but sharp on HiDPI screens."""
    import matplotlib.pyplot as plt

    if "inline" in plt.get_backend():
        from matplotlib_inline.backend_inline import set_matplotlib_formats

        set_matplotlib_formats("retina")  # type: ignore[no-untyped-call]
    plt.show()


def bar_chart(
    panels: Mapping[str, Mapping[str, Iterable[float]]],
    digits: int = 2,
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
    digits = 0 if max(values) >= 50 else digits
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


def line_chart(lines: Lines, x_label: str, y_label: str, log: bool = False) -> None:
    """Plot {name: {x: y}}. A y that is a `Mean` gets its interval as a band."""
    axis = labelled_axis(x_label, y_label)
    for (name, points), color, dashes in zip(lines.items(), cycle(COLORS), cycle(DASHES)):
        xs = list(points)
        ys, margins = np.array([y if isinstance(y, Mean) else (y, 0) for y in points.values()]).T
        dotted = None if len(xs) < 25 else [-1]  # every point, or the last
        axis.plot(xs, ys, label=name, color=color, ls=dashes, marker="o", ms=5, markevery=dotted)
        axis.fill_between(xs, ys - margins, ys + margins, color=color, alpha=0.2, linewidth=0)
    axis.set_yscale("log" if log else "linear")
    axis.xaxis.get_major_locator().set_params(integer=True)
    axis.legend(frameon=False)
    show_plot()


def stacked_chart(shares: Lines, x_label: str, y_label: str) -> None:
    """Plot {name: {x: y}} as bars on top of one another. Every name has the same, even xs."""
    axis, below = labelled_axis(x_label, y_label), np.zeros(1)
    for (name, points), color, hatch in zip(shares.items(), cycle(COLORS), cycle(HATCHES)):
        xs, ys = list(points), list(points.values())
        width = xs[1] - xs[0] if len(xs) > 1 else 1
        axis.bar(xs, ys, width, below, label=name, color=color, hatch=hatch, edgecolor="white")
        below = below + ys
    axis.margins(0)
    axis.legend(frameon=False, loc="center left", bbox_to_anchor=(1, 0.5), reverse=True)
    show_plot()
