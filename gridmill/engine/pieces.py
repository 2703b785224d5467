"""Pieces: runs of drawn segments, known by their two ends."""

from typing import Final

from gridmill.engine.facts import cite
from gridmill.engine.jit import inlined, kernel
from gridmill.engine.state import DRAWN, LATTICE, OPEN, State

CLOSED: Final = -1


@inlined
def join(s: State, segment: int) -> int:
    """Join the pieces at the ends of a drawn segment.

    Returns CLOSED if they were one piece, so that it is now a ring; else the open segment that
    would close the new piece; else 0.
    """
    along = s.along[segment]
    first, second = s.mate[segment - along], s.mate[segment + along]
    if first == segment + along:
        return CLOSED
    count = s.join_count
    s.join_segment[count], s.join_first[count], s.join_second[count] = segment, first, second
    s.join_count = count + 1
    s.mate[first], s.mate[second] = second, first
    gap = abs(first - second)
    if gap == 2 or gap == 2 * s.stride:
        closing: int = (first + second) >> 1
        if s.value[closing] == OPEN:
            return closing
    return 0


@kernel
def cite_piece(s: State, closing: int) -> None:
    """Cite the segments of the piece whose two ends the segment `closing` would join."""
    point = closing - s.along[closing]
    last = closing
    while point != closing + s.along[closing]:
        # A point may have gained a segment since. The piece's own is the earlier one.
        onward, earliest = 0, LATTICE
        for direction in range(4):
            segment = point + s.toward[direction]
            if segment != last and s.value[segment] == DRAWN and s.order[segment] < earliest:
                onward, earliest = segment, s.order[segment]
        cite(s, onward)
        point, last = 2 * onward - point, onward
