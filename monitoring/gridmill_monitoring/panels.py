"""The panels on where candidates are lost, and on how far searches go."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from gridmill.kinds import kind_named
from gridmill.model.recipe import Recipe
from gridmill.model.terms import PROOF
from gridmill_db.history import Sums
from gridmill_db.totals import BRANCH_BOUNDS, Bucket
from gridmill_monitoring.ledger import KindAndSize, Tally

# The steps of the funnel, and the outcomes that each one takes away.
HURDLES = (
    ("Left after the targets", ("off_target", "failed")),
    ("Left after the ladder", ("needs_guess",)),
    ("Left after the proof", ("multiple", "none", "capped")),
    ("Accepted", ("duplicate",)),
)


class Hurdle(NamedTuple):
    name: str
    passed: int
    lost: dict[str, int]


class CapTable(NamedTuple):
    """One kind's searches, by size and rung."""

    kind: str
    rungs: tuple[str, ...]
    rows: dict[KindAndSize, list[Bucket]]


class Spread(NamedTuple):
    """One rung's searches: those that ended, by the bound on their branch points, and the rest."""

    rung: str
    ended: dict[int, int]
    capped: int

    @property
    def searches(self) -> int:
        return sum(self.ended.values()) + self.capped

    @property
    def tallest(self) -> int:
        return max(self.capped, *self.ended.values())


def funnel(sums: Sums) -> list[Hurdle]:
    hurdles = [Hurdle("Candidates", sums.candidates, {})]
    for name, outcomes in HURDLES:
        lost = {outcome: sums.outcomes[outcome] for outcome in outcomes}
        # A retry takes its candidate off `failed`, which may so be below zero for a period.
        shown = {outcome: count for outcome, count in lost.items() if count > 0}
        hurdles.append(Hurdle(name, hurdles[-1].passed - sum(lost.values()), shown))
    return hurdles


def cap_tables(tallies: Mapping[KindAndSize, Tally]) -> list[CapTable]:
    rows: dict[str, dict[KindAndSize, list[Bucket]]] = defaultdict(dict)
    for size, tally in tallies.items():
        if tally.searches:
            rows[size.kind][size] = [tally.rung(rung) for rung in _rungs(size.kind)]
    return [CapTable(kind, _rungs(kind), own) for kind, own in rows.items()]


def spreads(recipe: Recipe, tally: Tally) -> list[Spread]:
    return [
        _spread(rung, tally.searches[rung], recipe.cap)
        for rung in _rungs(recipe.kind)
        if rung in tally.searches
    ]


def _rungs(kind: str) -> tuple[str, ...]:
    return (PROOF, *kind_named(kind).rungs)


def _spread(rung: str, histogram: Mapping[int, Bucket], cap: int) -> Spread:
    ended = dict.fromkeys((min(bound, cap) for bound in BRANCH_BOUNDS), 0)
    for bound, bucket in histogram.items():
        ended[min(bound, cap)] += bucket.searches - bucket.cap_hits
    return Spread(rung, ended, sum(bucket.cap_hits for bucket in histogram.values()))
