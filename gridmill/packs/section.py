"""A run of puzzles, as every output format takes it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from gridmill.model.puzzle import Puzzle

Source = Callable[[], Iterable[Puzzle]]


@dataclass(frozen=True, slots=True)
class Section:
    """`puzzles` is called once for each pass, so that a section need not fit in memory.

    In a calendar, `first_date` is the first puzzle's date, and each next one is a day later.
    `split` gives the same puzzles in consecutive parts, which forked processes may read at once.
    """

    puzzles: Source
    title: str = ""
    first_date: date | None = None
    split: Callable[[], Sequence[Source]] | None = None
