"""The running totals over time. Work is added to its hour and to its day, both in UTC.

So an old hour is in its day already, and can be dropped at any time, by anyone.
"""

import operator
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Any, Final, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, cast, delete, func, select

from gridmill.model.terms import OUTCOMES, PROOF
from gridmill_db.models import period_totals
from gridmill_db.schema import add_to_rows
from gridmill_db.totals import Totals

HOUR: Final = 3600
DAY: Final = 24 * HOUR
# Enough to compare the last 24 hours with those before.
HOURS_KEPT: Final = 72


class Sums(NamedTuple):
    """What some recipes came to in some time. The first fields count candidates by outcome."""

    accepted: int = 0
    duplicate: int = 0
    off_target: int = 0
    needs_guess: int = 0
    multiple: int = 0
    none: int = 0
    capped: int = 0
    failed: int = 0
    repeats: int = 0
    proofs: int = 0
    cap_hits: int = 0
    cpu_seconds: float = 0.0
    # The part of `cpu_seconds` that went to sampled measurements.
    measure_seconds: float = 0.0

    @classmethod
    def of(cls, totals: Totals) -> "Sums":
        proofs = [bucket for (rung, _), bucket in totals.searches.items() if rung == PROOF]
        return cls(
            **totals.outcomes,
            repeats=totals.repeats,
            proofs=sum(bucket.searches for bucket in proofs),
            cap_hits=sum(bucket.cap_hits for bucket in proofs),
            cpu_seconds=sum(totals.cpu_seconds.values()),
            measure_seconds=totals.cpu_seconds.get("measure", 0.0),
        )

    @classmethod
    def total(cls, parts: Iterable["Sums"]) -> "Sums":
        return cls(*map(sum, zip(*parts, strict=True)))

    @property
    def outcomes(self) -> dict[str, int]:
        return {outcome: getattr(self, outcome) for outcome in OUTCOMES}

    @property
    def candidates(self) -> int:
        return sum(self.outcomes.values())

    @property
    def banked(self) -> int:
        return self.accepted - self.repeats

    @property
    def making_seconds(self) -> float:
        return self.cpu_seconds - self.measure_seconds


class Window(NamedTuple):
    """The hours or the days, by `span`, that begin from `start` and before `stop`."""

    span: int
    start: int
    stop: int


_ROWS = period_totals.c
_SUMS = [cast(func.sum(column), column.type) for column in _ROWS[Sums._fields]]
_DROP_HOURS = delete(period_totals).where(
    _ROWS.span == HOUR, _ROWS.recipe_id == bindparam("recipe"), _ROWS.start < bindparam("before")
)


def add(connection: Connection, recipe_id: int, now: float, sums: Sums) -> None:
    rows = [
        {"span": span, "start": int(now // span) * span, "recipe_id": recipe_id, **sums._asdict()}
        for span in (DAY, HOUR)
    ]
    add_to_rows(connection, period_totals, rows)
    connection.execute(_DROP_HOURS, {"recipe": recipe_id, "before": int(now) - HOURS_KEPT * HOUR})


def by_time(connection: Connection, window: Window, recipe_id: int | None) -> dict[int, Sums]:
    """By the start of each hour or day that saw work, of one recipe or of all."""
    own = [] if recipe_id is None else [_ROWS.recipe_id == recipe_id]
    return _grouped(connection, _ROWS.start, window, *own)


def by_recipe(connection: Connection, window: Window) -> dict[int, Sums]:
    return _grouped(connection, _ROWS.recipe_id, window)


def days(connection: Connection, fields: Sequence[str]) -> Sequence[Sequence[Any]]:
    """Each day's start, a recipe's id, its candidates and those fields of `Sums`, oldest first."""
    candidates = reduce(operator.add, _ROWS[OUTCOMES])
    query = select(_ROWS.start, _ROWS.recipe_id, candidates, *_ROWS[(*fields,)])
    query = query.where(_ROWS.span == DAY).order_by(_ROWS.start, _ROWS.recipe_id)
    return connection.execute(query).all()


def _grouped(
    connection: Connection, key: ColumnElement[int], window: Window, *only: ColumnElement[bool]
) -> dict[int, Sums]:
    within = _ROWS.span == window.span, _ROWS.start >= window.start, _ROWS.start < window.stop
    rows = connection.execute(select(key, *_SUMS).where(*within, *only).group_by(key))
    return {group: Sums(*sums) for group, *sums in rows}
