"""Experiments: a mean with its uncertainty, and a plot of several."""

import math
import statistics
from collections.abc import Iterable, Mapping
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from gamekit.picture import palette

COLORS = [palette.BLUE, palette.ORANGE, palette.GREEN, palette.RED, palette.PURPLE]
DASHES = ["-", "--", "-.", ":", (0, (6, 1, 1, 1, 1, 1))]  # so lines differ by more than colour


class Mean(NamedTuple):
    """A sample's mean. The true mean is within `margin` of it, 95 times in 100."""

    value: float
    margin: float

    def __repr__(self) -> str:
        return f"{self:.2f}"

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ± {self.margin:{spec}}" if spec else repr(self)


def mean_interval(sample: Iterable[float]) -> Mean:
    """The mean of `sample` with its 95% margin, by the normal approximation."""
    values = [float(value) for value in sample]
    if len(values) < 2:
        raise ValueError("An interval needs at least two measurements. Take a larger sample.")
    return Mean(statistics.fmean(values), 1.96 * statistics.stdev(values) / math.sqrt(len(values)))


def bar_chart(
    panels: Mapping[str, Mapping[str, Iterable[float]]],
    digits: int = 2,
    file: str | Path | None = None,
) -> None:
    """Plot {what was measured: {name: sample}}, as bars of means with their 95% intervals."""
    import matplotlib.pyplot as plt  # slow to import, so only when needed
    from matplotlib.figure import Figure

    size = (1.5 + 3.6 * len(panels), 1 + 0.4 * max(map(len, panels.values())))
    figure = (Figure if file else plt.figure)(figsize=size, layout="constrained")
    axes = figure.subplots(1, len(panels), squeeze=False)
    for axis, (label, samples) in zip(axes[0], panels.items()):
        draw_bars(axis, {name: mean_interval(sample) for name, sample in samples.items()}, digits)
        axis.set_xlabel(f"{label}\n(mean and 95% interval)")
    if file:
        figure.savefig(file, dpi=150)
    else:
        plt.show()


def line_chart(
    lines: Mapping[str, Mapping[Any, Any]], x_label: str, y_label: str, log: bool = False
) -> None:
    """Plot {name: {x: y}}. A y that is a `Mean` gets its interval as a band."""
    import matplotlib.pyplot as plt

    _, axis = plt.subplots(figsize=(7, 3.4), layout="constrained")
    for (name, points), color, dashes in zip(lines.items(), cycle(COLORS), cycle(DASHES)):
        means = [y if isinstance(y, Mean) else Mean(y, 0) for y in points.values()]
        xs, dotted = list(points), None if len(points) < 25 else [-1]  # every point, or the last
        style: dict[str, Any] = {
            "color": color,
            "linestyle": dashes,
            "marker": "o",
            "markevery": dotted,
        }
        axis.plot(xs, [y for y, _ in means], label=name, markersize=5, **style)
        lows, highs = [y - e for y, e in means], [y + e for y, e in means]
        axis.fill_between(xs, lows, highs, color=color, alpha=0.2, linewidth=0)
    axis.set(xlabel=x_label, ylabel=y_label, yscale="log" if log else "linear")
    axis.spines[["top", "right"]].set_visible(False)
    axis.xaxis.get_major_locator().set_params(integer=True)  # type: ignore[call-arg]
    axis.legend(frameon=False)
    plt.show()


def draw_bars(axis: Any, means: Mapping[str, Mean], digits: int) -> None:
    values, margins = zip(*means.values())
    bars = axis.barh(list(means), values, xerr=margins, color=palette.BLUE, capsize=3, height=0.6)
    axis.bar_label(
        bars, [f"{value:.{0 if value >= 50 else digits}f}" for value in values], padding=4
    )
    axis.invert_yaxis()
    axis.margins(x=0.15)
    axis.spines[["top", "right"]].set_visible(False)
