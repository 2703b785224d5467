"""Reduced routings: the few that a proof needs to look at.

Any routing can be reduced. Cut short each path that touches itself, and let each ┌ or ┐
corner fall down its diagonal while the cell there is empty:

    ┌──         ·┌─
    │··   ->    ┌┘·

Each change leaves a cell empty, and they come to an end. So if there is just one reduced
routing and it fills the board, there is no other routing under any rule. "Down" may be any of
the four directions.

A corner that cannot fall rests on a number, or on the same corner. Its *slant* says whether it is
┌ or ┐, and `footing` names the cell that must repeat it: its own cell if it rests on a
number, and NOWHERE if its diagonal meets no number before the border.
"""

from typing import Final

from gridmill.engine.facts import NOWHERE, because, cite, clash, set_segment
from gridmill.engine.jit import inlined, kernel
from gridmill.engine.sites import CROSSED_SHIFT, RULE_SHIFT
from gridmill.engine.state import (
    CROSSED,
    DOWN,
    DRAWN,
    LEFT,
    OPEN,
    RIGHT,
    UP,
    State,
    point_at,
    turned,
)
from gridmill.kinds.numberlink.solve.state import AT_FREE_CELL, BY_FALL
from gridmill.model.terms import MAX_SIDE

_SLANTS: Final = 2


@kernel
def admit_only_reduced(s: State) -> None:
    """Let corners fall, on a board that was just set up under `free`."""
    direction = _busiest_side(s)
    down = s.down = s.toward[direction]
    for slant in range(_SLANTS):
        side = turned(direction, 1 + 2 * slant)
        s.across[slant], s.corner_sides[slant] = s.toward[side], (1 << direction) | (1 << side)
    for row in range(s.canon_height):
        for column in range(s.canon_width):
            point = point_at(s, row, column)
            for slant in range(_SLANTS):
                diagonal = 2 * (down + s.across[slant])
                s.footing[_SLANTS * point + slant] = _footing(s, point, diagonal)
            # Corners rest on what lies below them, so the search starts at the bottom.
            depth = (-row, column, row, -column)[direction] + MAX_SIDE
            s.activity[point + down] = 2 * depth + 2
            s.activity[point + s.across[0]] = 2 * depth + 1


@inlined
def _footing(s: State, point: int, offset: int) -> int:
    if s.value[point + offset] != OPEN:
        return point
    last = point + offset
    while (s.site[last] >> RULE_SHIFT) == AT_FREE_CELL:
        last += offset
    return point + offset if s.value[last] != OPEN else NOWHERE


@inlined
def _busiest_side(s: State) -> int:
    """The border towards which the far-flung pairs lean. Proofs are shortest with it down."""
    downward = rightward = 0
    for number in range(1, s.pair_count + 1):
        row, column = divmod(s.ends[2 * number], s.stride)
        other_row, other_column = divmod(s.ends[2 * number + 1], s.stride)
        span = abs(row - other_row) + abs(column - other_column)
        downward += span * (row + other_row - 2 * s.canon_height - 2)
        rightward += span * (column + other_column - 2 * s.canon_width - 2)
    if abs(downward) >= abs(rightward):
        return DOWN if downward >= 0 else UP
    return RIGHT if rightward >= 0 else LEFT


@inlined
def support_corners(s: State, segment: int) -> bool:
    """A drawn segment may be part of a corner, and a crossed one may take a corner's footing."""
    down = s.down
    for slant in range(_SLANTS):
        across, sides = s.across[slant], s.corner_sides[slant]
        point = segment - (down if s.along[segment] == abs(down) else across)
        point -= 2 * (down + across) * (s.value[segment] == CROSSED)
        here, below = s.site[point], s.site[s.footing[_SLANTS * point + slant]]
        drawn, crossed = here & sides, (here >> CROSSED_SHIFT) & sides
        drawn_below, crossed_below = below & sides, (below >> CROSSED_SHIFT) & sides
        # One test of it all, since a test of each part would often be mispredicted.
        begun = (drawn != 0) & (crossed == 0)
        pressing = (drawn == sides) | (crossed_below != 0)
        unsupported = begun & pressing & (drawn_below != sides)
        if unsupported and not _support(s, point, slant):
            return False
    return True


@inlined
def _support(s: State, point: int, slant: int) -> bool:
    """Repeat a whole corner on its footing, or keep half a corner that has none from turning."""
    footing, cause = s.footing[_SLANTS * point + slant], because(BY_FALL, _SLANTS * point + slant)
    for offset in (s.down, s.across[slant]):
        if s.value[point + offset] == OPEN:
            set_segment(s, point + offset, CROSSED, cause)
            return True
    if footing == NOWHERE:
        return clash(s, NOWHERE, cause)
    for offset in (s.down, s.across[slant]):
        if s.value[footing + offset] == CROSSED:
            return clash(s, footing + offset, cause)
        if s.value[footing + offset] == OPEN:
            set_segment(s, footing + offset, DRAWN, cause)
    return True


@inlined
def cite_corner(s: State, at: int, corner: int) -> None:
    point, across, footing = corner // _SLANTS, s.across[corner % _SLANTS], s.footing[corner]
    if at != point + s.down and at != point + across:
        cite(s, point + s.down)
        cite(s, point + across)
        return
    cite(s, 2 * point + s.down + across - at)
    if footing != NOWHERE:
        lower = footing + s.down
        lower_was_gone = s.value[lower] == CROSSED and s.order[lower] < s.order[at]
        cite(s, lower if lower_was_gone else footing + across)
