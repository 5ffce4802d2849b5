"""Experiments: a mean with its uncertainty."""

import math
import statistics
from collections.abc import Iterable
from typing import NamedTuple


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
