"""Canonical routings: the few that a proof needs to look at.

Any routing can be made canonical. Cut short each path that touches itself, and let each ┌ or ┐
corner fall down its diagonal while the cell there is empty:

    ┌──         ·┌─
    │··   ->    ┌┘·

Each change leaves a cell empty, and they come to an end. So if there is just one canonical
routing and it fills the board, there is no other routing under any rule. "Down" may be any of
the four directions.

A corner that cannot fall rests on a number, or on the same corner. Its *hand* says which of the
two it is, and `footing` names the cell that must repeat it: its own cell if it rests on a
number, and NOWHERE if its diagonal meets no number before the border.
"""

from typing import Final

from gridmill.engine.facts import NOWHERE, because, cite, clash, set_segment
from gridmill.engine.jit import inlined, kernel
from gridmill.engine.sites import CROSSED_SHIFT, RULE_SHIFT
from gridmill.engine.state import CROSSED, DOWN, DRAWN, LEFT, OPEN, RIGHT, UP, State, point_at
from gridmill.kinds.numberlink.solve.state import AT_FREE_CELL, BY_FALL
from gridmill.model.terms import MAX_SIDE

_HANDS: Final = 2


@kernel
def admit_only_canonical(s: State) -> None:
    """Let corners fall, on a board that was just set up under `free`."""
    direction = _busiest_side(s)
    down = s.down = s.toward[direction]
    for hand in range(_HANDS):
        sideways = direction + 1 + 2 * hand & 3
        s.across[hand], s.corner_sides[hand] = s.toward[sideways], 1 << direction | 1 << sideways
    for row in range(s.canon_height):
        for column in range(s.canon_width):
            point = point_at(s, row, column)
            for hand in range(_HANDS):
                s.footing[_HANDS * point + hand] = _footing(s, point, 2 * (down + s.across[hand]))
            # Corners rest on what lies below them, so the search starts at the bottom.
            depth = (-row, column, row, -column)[direction] + MAX_SIDE
            s.activity[point + down] = 2 * depth + 2
            s.activity[point + s.across[0]] = 2 * depth + 1


@inlined
def _footing(s: State, point: int, step: int) -> int:
    if s.value[point + step] != OPEN:
        return point
    last = point + step
    while s.site[last] >> RULE_SHIFT == AT_FREE_CELL:
        last += step
    return point + step if s.value[last] != OPEN else NOWHERE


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
    for hand in range(_HANDS):
        across, sides = s.across[hand], s.corner_sides[hand]
        point = segment - (down if s.along[segment] == abs(down) else across)
        point -= 2 * (down + across) * (s.value[segment] == CROSSED)
        word = s.site[point]
        below = s.site[s.footing[_HANDS * point + hand]]
        # One test of it all, since a test of each part would often be mispredicted.
        begun = (word & sides != 0) & (word >> CROSSED_SHIFT & sides == 0)
        pressing = (word & sides == sides) | (below >> CROSSED_SHIFT & sides != 0)
        if begun & pressing & (below & sides != sides) and not _support(s, point, hand):
            return False
    return True


@inlined
def _support(s: State, point: int, hand: int) -> bool:
    """Repeat a whole corner on its footing, or keep half a corner that has none from turning."""
    footing, cause = s.footing[_HANDS * point + hand], because(BY_FALL, _HANDS * point + hand)
    for step in (s.down, s.across[hand]):
        if s.value[point + step] == OPEN:
            set_segment(s, point + step, CROSSED, cause)
            return True
    if footing == NOWHERE:
        return clash(s, NOWHERE, cause)
    for step in (s.down, s.across[hand]):
        if s.value[footing + step] == CROSSED:
            return clash(s, footing + step, cause)
        if s.value[footing + step] == OPEN:
            set_segment(s, footing + step, DRAWN, cause)
    return True


@inlined
def cite_corner(s: State, at: int, corner: int) -> None:
    point, across, footing = corner // _HANDS, s.across[corner % _HANDS], s.footing[corner]
    if at != point + s.down and at != point + across:
        cite(s, point + s.down)
        cite(s, point + across)
        return
    cite(s, 2 * point + s.down + across - at)
    if footing != NOWHERE:
        lower = footing + s.down
        lower_was_gone = s.value[lower] == CROSSED and s.order[lower] < s.order[at]
        cite(s, lower if lower_was_gone else footing + across)
