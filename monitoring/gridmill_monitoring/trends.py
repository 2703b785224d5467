"""The three measures of a recipe's health, and when one of them has clearly got worse."""

from collections.abc import Callable, Iterator, Mapping
from math import sqrt
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import Connection

from gridmill_db import history
from gridmill_db.history import Sums
from gridmill_monitoring.ledger import Account
from gridmill_monitoring.periods import Period

# A change is named only if it is both large, and too large to be chance.
YIELD_FALL = 0.75
COST_RISE = 1.5
CAP_RATE_RISE = 2
LEAST_CAP_RATE = 0.01
STANDARD_ERRORS = 4
# The spread of CPU times is not on record, so their mean is trusted from so many puzzles on.
ENOUGH_PUZZLES = 50


class Measure(NamedTuple):
    key: str
    name: str
    part: Callable[[Sums], float]
    whole: Callable[[Sums], float]
    # What `whole` counts.
    noun: str
    # Otherwise it is a share.
    is_time: bool = False
    more_is_better: bool = False

    @property
    def name_in_text(self) -> str:
        return self.name if self.name.startswith("CPU") else self.name.lower()

    def of(self, sums: Sums) -> float | None:
        whole = self.whole(sums)
        return self.part(sums) / whole if whole else None


YIELD = Measure(
    "yield",
    "Yield",
    attrgetter("accepted"),
    attrgetter("candidates"),
    "candidate",
    more_is_better=True,
)
COST = Measure(
    "cost",
    "CPU per puzzle",
    attrgetter("making_seconds"),
    attrgetter("accepted"),
    "puzzle",
    is_time=True,
)
CAP_RATE = Measure("capped", "Proofs capped", attrgetter("cap_hits"), attrgetter("proofs"), "proof")
MEASURES = (YIELD, COST, CAP_RATE)


class Trend(NamedTuple):
    """The work of a period, and of the one before."""

    current: Sums
    previous: Sums

    @classmethod
    def total(cls, parts: Mapping[int, "Trend"]) -> "Trend":
        return cls(
            Sums.total(part.current for part in parts.values()),
            Sums.total(part.previous for part in parts.values()),
        )

    def worse(self) -> Iterator[Measure]:
        current, previous = self
        if _share_rose(YIELD, current, previous, 1 / YIELD_FALL):
            yield YIELD
        if min(current.accepted, previous.accepted) >= ENOUGH_PUZZLES and (
            (COST.of(current) or 0) > COST_RISE * (COST.of(previous) or 0)
        ):
            yield COST
        if (CAP_RATE.of(current) or 0) >= LEAST_CAP_RATE and _share_rose(
            CAP_RATE, previous, current, CAP_RATE_RISE
        ):
            yield CAP_RATE


def by_recipe(
    connection: Connection, accounts: Mapping[int, Account], period: Period, now: float
) -> dict[int, Trend]:
    if period.is_all_time:
        return {key: Trend(account.sums, Sums()) for key, account in accounts.items()}
    current = history.by_recipe(connection, period.window(now))
    previous = history.by_recipe(connection, period.window_before(now))
    return {key: Trend(current.get(key, Sums()), previous.get(key, Sums())) for key in accounts}


def _share_rose(measure: Measure, low: Sums, high: Sums, factor: float) -> bool:
    """By that factor, and by a test of two proportions."""
    lower, higher = measure.of(low), measure.of(high)
    if lower is None or not higher or higher < factor * lower:
        return False
    pooled = measure.of(Sums.total([low, high])) or 0
    error = sqrt(pooled * (1 - pooled) * (1 / measure.whole(low) + 1 / measure.whole(high)))
    return higher - lower >= STANDARD_ERRORS * error
