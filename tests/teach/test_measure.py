import random

import pytest

from gamekit.teach import mean_interval, rate_interval

TRIALS = 3000


@pytest.mark.parametrize("size", [2, 3, 4, 9, 10, 30])
def test_a_mean_is_covered_95_times_in_100(size):
    rng = random.Random(size)
    means = [mean_interval(rng.gauss(7, 2) for _ in range(size)) for _ in range(TRIALS)]
    assert sum(m.low <= 7 <= m.high for m in means) / TRIALS == pytest.approx(0.95, abs=0.012)


@pytest.mark.parametrize("size", [2, 6, 60])
def test_a_rate_is_covered_95_times_in_100(size):
    rng, covered = random.Random(size), 0
    for _ in range(TRIALS):
        truth = rng.random()
        rate = rate_interval(rng.random() < truth for _ in range(size))
        covered += rate.low <= 100 * truth <= rate.high
    assert covered / TRIALS == pytest.approx(0.95, abs=0.015)


def test_published_values():
    assert mean_interval([1, 3]) == pytest.approx((2, 2 - 12.706, 2 + 12.706))
    assert mean_interval([-1, 1] * 5).margin == pytest.approx(2.262 / 3, rel=0.002)
    assert repr(rate_interval([1] * 6)) == "100% (61 to 100)"
    assert repr(rate_interval([1] * 5 + [0])) == "83% (44 to 97)"


@pytest.mark.parametrize("interval", [mean_interval, rate_interval])
@pytest.mark.parametrize("sample", [3, [], ["a", "b"], [1, float("inf")], [[1], [2]]])
def test_a_wrong_sample_gets_a_sentence(interval, sample):
    with pytest.raises((TypeError, ValueError), match=r"sample|game|wins must be a list"):
        interval(sample)
