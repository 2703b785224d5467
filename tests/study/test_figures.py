"""The intervals, against values worked out by other means."""

import random

import pytest

from gridmill.study.figures import Count, mean_share, median, most, share


def test_wilson_intervals():
    assert str(share([True] * 81 + [False] * 182)) == "81/263 = 30.8% (25.5–36.6)"
    none = share([False] * 20)
    assert (none.low, none.high) == (0, pytest.approx(0.1611, abs=1e-4))
    assert share([]) is None


def test_a_mean_and_its_interval():
    assert str(mean_share([0.4, 0.6] * 50)) == "50.0% (48.0–52.0)"
    assert (mean_share([0.5]).low, mean_share([0.5]).high) == (0, 1)


def test_the_ranks_around_a_median():
    assert str(median([Count(value) for value in range(1, 41)])) == "20 (14–27)"
    assert str(median([Count(value) for value in range(1, 6)])) == "3 (0 or more)"


def test_a_cap_hit_shows_as_a_lower_bound():
    def costs(capped):
        return [Count(5)] * (40 - capped) + [Count(99, lower_bound=True)] * capped

    assert [str(median(costs(capped))) for capped in (1, 15, 30)] == [
        "5 (5–5)",
        "5 (5 or more)",
        "≥99 (99 or more)",
    ]
    assert (str(most(costs(0))), str(most(costs(1)))) == ("5", "≥99")


def test_the_interval_of_a_median_covers_the_truth_as_often_as_it_claims():
    rng = random.Random(1)
    found = [median([Count(rng.randrange(1001)) for _ in range(40)]) for _ in range(1000)]
    assert 0.94 < sum(each.low <= 500 <= each.high for each in found) / 1000 < 0.98
