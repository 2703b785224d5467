"""One step of an argument."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gridmill.model.terms import Point, Segment


@dataclass(frozen=True, slots=True)
class Step:
    """One deduction: the segments that it draws and crosses off, and why.

    Points are those of the kind's solutions. `cells` are the cells to look at.
    """

    rung: str
    reason: str
    drawn: tuple[Segment, ...]
    crossed: tuple[Segment, ...]
    cells: tuple[Point, ...]


def segments_of(paths: Iterable[Sequence[Point]]) -> set[Segment]:
    """Each segment along the paths, with its lesser end first."""
    return {(min(ends), max(ends)) for path in paths for ends in pairwise(path)}
