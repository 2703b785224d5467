"""Sampled figures with their 95% intervals, and the tables that hold them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import NormalDist, fmean, stdev
from typing import Final

CONFIDENCE: Final = 0.95
_Z: Final = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


@dataclass(frozen=True, slots=True)
class Share:
    """`count` out of `of`, with Wilson's interval."""

    count: int
    of: int
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.count:,}/{self.of:,} = {_percentages(self.value, self.low, self.high)}"


@dataclass(frozen=True, slots=True)
class MeanShare:
    """The mean of one share for each of `of` boards, with the normal interval."""

    of: int
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return _percentages(self.value, self.low, self.high)


@dataclass(frozen=True, slots=True)
class Count:
    """What a search counted. If the search was stopped, it is only a lower bound."""

    value: int
    lower_bound: bool = False

    def __str__(self) -> str:
        return f"{'≥' if self.lower_bound else ''}{self.value:,}"


@dataclass(frozen=True, slots=True)
class Median:
    """The lower median of `of` counts, with an interval between two of them.

    `high` is None where the sample sets no upper end: it is too small, or a cap hides it.
    """

    of: int
    value: int
    low: int
    high: int | None
    lower_bound: bool

    def __str__(self) -> str:
        interval = f"{self.low:,} or more" if self.high is None else f"{self.low:,}–{self.high:,}"
        return f"{Count(self.value, self.lower_bound)} ({interval})"


Figure = Share | MeanShare | Count | Median | int | float | str | None


@dataclass(frozen=True, slots=True)
class Table:
    """One experiment's results. `key` and the rows' keys name them in JSON."""

    key: str
    title: str
    method: str
    rows: list[dict[str, Figure]]
    # The columns that label the bars of its chart, and the column that gives their lengths.
    chart: tuple[Sequence[str], str] | None = None
    # Columns whose heading is not simply their key.
    headings: dict[str, str] = field(default_factory=dict)

    @property
    def columns(self) -> list[str]:
        return [self.headings.get(key, key.replace("_", " ")) for key in self.rows[0]]


def share(hits: Sequence[bool]) -> Share | None:
    count, size = sum(hits), len(hits)
    if not size:
        return None
    centre = (count + _Z**2 / 2) / (size + _Z**2)
    spread = _Z * math.sqrt(count * (size - count) / size + _Z**2 / 4) / (size + _Z**2)
    return Share(count, size, *_rounded(count / size, centre - spread, centre + spread))


def mean_share(shares: Sequence[float]) -> MeanShare | None:
    if not shares:
        return None
    mean = fmean(shares)
    # Where no board differs from the rest, up to 3 in n of all boards still may.
    alike = min(shares) == max(shares)
    spread = 3 / len(shares) if alike else _Z * stdev(shares) / math.sqrt(len(shares))
    return MeanShare(len(shares), *_rounded(mean, mean - spread, mean + spread))


def median(counts: Sequence[Count]) -> Median | None:
    if not counts:
        return None
    ordered = sorted(counts, key=lambda count: (count.value, count.lower_bound))
    size = len(ordered)
    # A count that is cut short may truly lie anywhere above, so ranks from there on are unsure.
    sure = next((rank for rank, count in enumerate(ordered) if count.lower_bound), size)
    middle, outside = (size - 1) // 2, _ranks_outside(size)
    low = ordered[outside - 1].value if outside else 0
    high = ordered[size - outside].value if size - outside < sure else None
    return Median(size, ordered[middle].value, low, high, middle >= sure)


def most(counts: Sequence[Count]) -> Count | None:
    if not counts:
        return None
    return Count(max(count.value for count in counts), any(count.lower_bound for count in counts))


def shown(figure: Figure) -> str:
    if isinstance(figure, int):
        return f"{figure:,}"
    return "–" if figure is None else str(figure)


def _ranks_outside(size: int) -> int:
    """The largest k such that the true median is under the k-th value at most 2.5% of the time."""
    tail = 0.0
    for rank in range(size):
        ways = math.lgamma(size + 1) - math.lgamma(rank + 1) - math.lgamma(size - rank + 1)
        tail += math.exp(ways - size * math.log(2))
        if tail > (1 - CONFIDENCE) / 2:
            return rank
    return 0


def _rounded(*shares: float) -> list[float]:
    return [round(min(1.0, max(0.0, value)), 5) for value in shares]


def _percentages(value: float, low: float, high: float) -> str:
    return f"{value:.1%} ({100 * low:.1f}–{100 * high:.1f})"
