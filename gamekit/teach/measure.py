"""Experiments: a mean, or a rate of wins, with its uncertainty."""

import math
import statistics
from collections.abc import Iterable
from typing import Annotated, NamedTuple

from gamekit.validation import Validator, checked

Z = 1.96  # 95% of a bell curve lies within this many standard deviations of its middle
# The spread of a small sample is uncertain, so use Student's t, by size.
SMALL_T = {2: 12.706, 3: 4.303, 4: 3.182, 5: 2.776, 6: 2.571, 7: 2.447, 8: 2.365, 9: 2.306}

Sample = Annotated[Iterable[float], Validator("a list of numbers", lambda xs: [*map(float, xs)])]


class Mean(NamedTuple):
    """A sample's mean. The true mean is between `low` and `high`, about 95 times in 100."""

    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        """The longer side, for where there is room only for a ±."""
        return max(self.value - self.low, self.high - self.value)

    def __repr__(self) -> str:
        return f"{self:.2f}"

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ± {self.margin:{spec}}" if spec else repr(self)


class Rate(Mean):
    """A percent of wins. Its interval is lopsided near 0 and 100."""

    def __repr__(self) -> str:
        return f"{self.value:.0f}% ({self.low:.0f} to {self.high:.0f})"


def student_t(size: int) -> float:
    if size in SMALL_T:
        return SMALL_T[size]
    n = size - 1  # beyond the table, the first terms of Fisher's series are good to 0.2%
    return Z + (Z**3 + Z) / (4 * n) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * n**2)


@checked
def mean_interval(sample: Sample) -> Mean:
    """The mean of `sample` with its 95% margin. For wins and losses, use `rate_interval`."""
    values = list(sample)
    if len(values) < 2:
        raise ValueError("An interval needs at least two measurements. Take a larger sample.")
    if not all(map(math.isfinite, values)):
        raise ValueError("This sample holds infinity or nan, so it has no mean. Leave those out.")
    mean = statistics.fmean(values)
    margin = student_t(len(values)) * statistics.stdev(values) / math.sqrt(len(values))
    return Mean(mean, mean - margin, mean + margin)


@checked
def rate_interval(wins: Sample) -> Rate:
    """The percent of games won (1 or True), drawn (0.5) or lost (0), with Wilson's interval."""
    values = list(wins)
    if not values or not all(0 <= value <= 1 for value in values):
        raise ValueError("Give at least one game, each as a number from 0 (lost) to 1 (won).")
    n, share = len(values), statistics.fmean(values)
    middle = (n * share + Z**2 / 2) / (n + Z**2)
    reach = Z * math.sqrt(n * share * (1 - share) + Z**2 / 4) / (n + Z**2)
    return Rate(100 * share, 100 * max(0, middle - reach), 100 * min(1, middle + reach))
