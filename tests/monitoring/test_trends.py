"""The history, and when a recipe counts as worse."""

import random

import pytest

from gridmill_db import history, metrics_queries, models
from gridmill_db.history import DAY, HOUR, Sums
from gridmill_monitoring.periods import LAST_DAY, LAST_MONTH
from gridmill_monitoring.trends import Trend
from tests.support.ledger import rows_in
from tests.support.past import record, work


def worse(before, after):
    return [one.key for one in Trend(Sums.of(work(*after)), Sums.of(work(*before))).worse()]


@pytest.mark.parametrize(
    ("before", "after", "measures"),
    [
        ((1000, 400, 100), (1000, 200, 50), ["yield"]),
        ((1000, 400, 100), (1000, 0, 100), ["yield"]),
        ((1000, 400, 100), (1000, 400, 160), ["cost"]),
        ((1000, 400, 100), (1000, 400, 100, 40), ["capped"]),
        # Too few to tell, too slight to matter, better, and nothing to compare.
        ((10, 4, 1), (10, 2, 9), []),
        ((10**6, 400_000, 100), (10**6, 360_000, 100, 100), []),
        ((1000, 200, 100, 40), (1000, 400, 50), []),
        ((0, 0, 0), (1000, 1, 100, 900), []),
        ((1000, 400, 100), (0, 0, 0), []),
    ],
)
def test_what_counts_as_clearly_worse(before, after, measures):
    assert worse(before, after) == measures


def test_chance_alone_names_no_recipe():
    rng = random.Random(1)

    def day():
        candidates = rng.randint(5, 200)
        accepted = sum(rng.random() < 0.3 for _ in range(candidates))
        return candidates, accepted, 0.01 * candidates

    assert sum("yield" in worse(day(), day()) for _ in range(2000)) <= 1


def test_old_hours_are_dropped_and_their_days_stay_whole(database):
    with database.write() as connection:
        for hours_ago in reversed(range(240)):
            record(connection, {"kind": "numberlink", "size": 7}, hours_ago * HOUR, work(10, 1, 1))
        now = metrics_queries.now(connection)
        assert rows_in(connection, models.period_totals) <= history.HOURS_KEPT + 1 + 11
        assert history.by_recipe(connection, LAST_MONTH.window(now))[1].candidates == 2400
        assert history.by_recipe(connection, LAST_DAY.window_before(now))[1].candidates == 240
        assert all(start % DAY == 0 for start, *_ in history.days(connection, []))
