"""The ranking as bars: what was measured, and beside it whatever settles a tie."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from gamekit.picture import palette
from gamekit.teach.charts import choose_fonts, show_plot
from gamekit.teach.contest import Contest
from gamekit.teacher.tables import write_keeping
from gamekit.teacher.tournament.records import Entry

STUDENT: dict[str, Any] = {"facecolor": palette.BLUE}
KIT: dict[str, Any] = {"facecolor": palette.WHITE, "edgecolor": palette.SLATE, "hatch": "///"}


def plot(contest: Contest, ranking: Mapping[str, Entry], file: str | Path | None) -> None:
    import matplotlib.pyplot as plt
    from matplotlib.figure import Figure

    figure = (Figure if file else plt.figure)(figsize=(9, 1.5 + 0.22 * len(ranking)))
    draw(figure, contest, ranking)
    if file:
        choose_fonts(figure)
        figure.savefig(image := io.BytesIO(), format=Path(file).suffix[1:] or "png", dpi=150)
        write_keeping(Path(file), image.getvalue())
    else:
        show_plot()


def draw(figure: Any, contest: Contest, ranking: Mapping[str, Entry]) -> None:
    from matplotlib.patches import Patch

    figure.set_layout_engine("constrained")
    axes = figure.subplots(1, 2 if contest.tie_break else 1, sharey=True, squeeze=False)[0]
    entries = list(ranking.values())
    means = [contest.interval(entry.points) for entry in entries]
    # Float error can make a margin a hair below 0.
    margins = [[max(0, m.value - m.low) for m in means], [max(0, m.high - m.value) for m in means]]
    draw_bars(axes[0], entries, [round(mean.value, 2) for mean in means], margins)
    axes[0].set_xlabel(f"{contest.measure}\n(mean and 95% interval)")
    axes[0].set_yticks(range(len(entries)), list(ranking))
    axes[0].set_ylim(len(entries) - 0.4, -0.6)
    if contest.tie_break:
        draw_bars(axes[1], entries, [round(entry.steps, 1) for entry in entries], None)
        axes[1].set_xlabel(f"{contest.tie_break}\n(mean; fewer settles a tie)")
    key = [Patch(label="a student", **STUDENT), Patch(label="one of the kit's players", **KIT)]
    figure.legend(handles=key, loc="outside upper center", ncols=2, frameon=False)


def draw_bars(axis: Any, entries: Sequence[Entry], values: list[float], margins: Any) -> None:
    bars = axis.barh(range(len(entries)), values, xerr=margins, capsize=2, height=0.7)
    for bar, entry in zip(bars, entries):
        bar.set(**(STUDENT if entry.number else KIT))
    # In a column: at the end of an interval, a mean would seem to be that end's value.
    labels = axis.secondary_yaxis("right")
    labels.set_yticks(range(len(values)), [f"{value:g}" for value in values])
    labels.spines["right"].set_visible(False)
    labels.tick_params(length=0)
    axis.spines[["top", "right"]].set_visible(False)
