"""A run of puzzles, as every output format takes it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date

from gridmill.model.puzzle import Puzzle
from gridmill.packs.language import Language


@dataclass(frozen=True, slots=True)
class Section:
    """`puzzles` is called once for each pass, so that a section need not fit in memory.

    In a calendar, `first_date` is its first puzzle's date, and each next one is a day later. The
    page lists it as one group, so a pack gives each month a section.
    """

    puzzles: Callable[[], Iterable[Puzzle]]
    title: str = ""
    first_date: date | None = None
    # By default, the numbers go on from the section before.
    first_number: int | None = None
    # If Gridmill made the title, as it does a month's: the same in any language.
    title_in: Callable[[Language], str] | None = None
