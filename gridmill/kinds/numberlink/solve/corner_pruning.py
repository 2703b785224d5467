"""Reduced routings: the few that a proof needs to look at.

Any routing can be reduced. Cut short each path that touches itself, and let each ┌ or ┐
corner fall down its diagonal while the cell there is empty:

    ┌──         ·┌─
    │··   ->    ┌┘·

Also pull up each sag that hangs from nothing (sag_pruning.py). Each change leaves a cell empty, and
they come to an end. So if there is just one reduced routing and it fills the board, there is no
other routing under any rule. "Down" may be any of the four directions. Hexagons have three corners
that fall, each across a rhombus of four cells.

Cutting short works in any graph. A corner falls only across a whole block: one with no wall, hole
or bridge in its way round, which the path must be free to take, and with no warp, since falls must
end. Any other corner is left alone.

The cell below a corner that cannot fall is in use. It is not joined to the corner's path, which
would touch itself. So it holds a number, or uses its two far sides and is the same corner again. A
hexagon has a third far side between those, which would make a sharp turn with either. That is
barred unless a wall lies in the turn, and such a block does not count as whole.

A corner's *slant* says which it is, by its two sides: its `leg` and its `arm`. `footing` names the
cell that must repeat it: its own cell if none need, and NOWHERE if its diagonal runs out.
"""

from typing import Final

from gridmill.engine.facts import NOWHERE, because, cite, clash, set_segment
from gridmill.engine.jit import inlined, kernel
from gridmill.engine.sites import CROSSED_SHIFT
from gridmill.engine.state import (
    CROSSED,
    DOWN,
    DOWN_LEFT,
    DRAWN,
    LEFT,
    NO_SEGMENT,
    OPEN,
    RIGHT,
    UP,
    UP_RIGHT,
    State,
    turned,
)
from gridmill.kinds.numberlink.solve.points import index_of, point_at
from gridmill.kinds.numberlink.solve.state import BY_FALL, SLANTS, SQUARE_DEGREE
from gridmill.model.terms import MAX_SIDE

# A hexagon's sides, clockwise over its lower half. A slant is three in a row: leg, middle and arm.
_LOWER_SIDES: Final = (UP_RIGHT, RIGHT, DOWN, DOWN_LEFT, LEFT)


@kernel
def let_corners_fall(s: State) -> None:
    """On a board that was just set up under `free`, with no path beside itself."""
    if s.degree == SQUARE_DEGREE:
        _choose_square_slants(s)
    else:
        _choose_hexagon_slants(s)
    for slant in range(s.slant_count):
        s.corner_sides[slant] = (1 << s.leg[slant]) | (1 << s.arm[slant])
        # A segment that is part of no corner is looked up there.
        s.footing[SLANTS * NOWHERE + slant] = NOWHERE
        for at in range(s.area):
            s.drawn_for[at, slant] = s.crossed_for[at, slant] = NOWHERE
        for index in range(s.cell_count):
            point = point_at(index)
            below = across_block(s, point, slant)
            s.footing[SLANTS * point + slant] = _footing(s, point, below, slant)
            for side in (s.leg[slant], s.arm[slant]):
                s.drawn_for[s.side[point, side], slant] = point
                s.crossed_for[s.side[below, side], slant] = point


@inlined
def _choose_square_slants(s: State) -> None:
    down, s.slant_count = _busiest_side(s), 2
    s.sag_leg = turned(down, 2)
    for slant in range(s.slant_count):
        s.leg[slant], s.arm[slant] = down, turned(down, 1 + 2 * slant)
    for index in range(s.cell_count):
        # Corners rest on what lies below them, so the search starts at the bottom.
        row, column = s.canon_row[index], s.canon_column[index]
        depth = (-row, +column, +row, -column)[down] + MAX_SIDE
        s.activity[s.side[point_at(index), down]] = 2 * depth + 2
        s.activity[s.side[point_at(index), s.arm[0]]] = 2 * depth + 1


@inlined
def _choose_hexagon_slants(s: State) -> None:
    s.slant_count = 3
    for slant in range(s.slant_count):
        s.leg[slant], s.arm[slant] = _LOWER_SIDES[slant], _LOWER_SIDES[slant + 2]
    for index in range(s.cell_count):
        depth = 2 * s.canon_row[index] + s.canon_column[index]
        for side in (RIGHT, DOWN, DOWN_LEFT):
            s.activity[s.side[point_at(index), side]] = 2 * depth + 2 + (side == DOWN)


@inlined
def across_block(s: State, point: int, slant: int) -> int:
    """The far cell of a corner's block, or NOWHERE unless the block is whole."""
    leg, arm = s.leg[slant], s.arm[slant]
    below: int = s.beyond[s.beyond[point, leg], arm]
    if below == NOWHERE or below != s.beyond[s.beyond[point, arm], leg]:
        return NOWHERE
    here, there = index_of(point), index_of(below)
    rows = abs(s.canon_row[here] - s.canon_row[there])
    columns = abs(s.canon_column[here] - s.canon_column[there])
    if max(rows, columns) > 1 or (s.degree != SQUARE_DEGREE and _may_turn_sharply(s, below, slant)):
        return NOWHERE
    return below


@inlined
def _may_turn_sharply(s: State, point: int, slant: int) -> bool:
    """Whether a hexagon's middle far side and another are there, but lie in no triangle."""
    middle = s.beyond[point, _LOWER_SIDES[slant + 1]]
    for side in (s.leg[slant], s.arm[slant]):
        other = s.beyond[point, side]
        if middle != NOWHERE and other != NOWHERE and not _touch(s, middle, other):
            return True
    return False


@inlined
def _touch(s: State, point: int, other: int) -> bool:
    touching = False
    for side in range(s.degree):
        touching |= s.beyond[point, side] == other
    return touching


@inlined
def _footing(s: State, point: int, below: int, slant: int) -> int:
    if below == NOWHERE or s.value[below] != OPEN:
        return point
    last = below
    while s.value[last] == OPEN and across_block(s, last, slant) != NOWHERE:
        last = across_block(s, last, slant)
    can_turn = s.side[last, s.leg[slant]] != NO_SEGMENT and s.side[last, s.arm[slant]] != NO_SEGMENT
    return below if s.value[last] != OPEN or can_turn else NOWHERE


@inlined
def _busiest_side(s: State) -> int:
    """The border towards which the far-flung pairs lean. Proofs are shortest with it down."""
    downward = rightward = 0
    for number in range(1, s.pair_count + 1):
        first, second = index_of(s.ends[2 * number]), index_of(s.ends[2 * number + 1])
        row, other_row = s.canon_row[first], s.canon_row[second]
        column, other_column = s.canon_column[first], s.canon_column[second]
        span = abs(row - other_row) + abs(column - other_column)
        downward += span * (row + other_row - s.canon_height + 1)
        rightward += span * (column + other_column - s.canon_width + 1)
    if abs(downward) >= abs(rightward):
        return DOWN if downward >= 0 else UP
    return RIGHT if rightward >= 0 else LEFT


@inlined
def support_corners(s: State, segment: int) -> bool:
    """A drawn segment may be part of a corner, and a crossed one may take a corner's footing."""
    for slant in range(s.slant_count):
        sides = s.corner_sides[slant]
        point = s.drawn_for[segment, slant]
        if s.value[segment] == CROSSED:
            point = s.crossed_for[segment, slant]
        here, below = s.site[point], s.site[s.footing[SLANTS * point + slant]]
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
    footing, cause = s.footing[SLANTS * point + slant], because(BY_FALL, SLANTS * point + slant)
    for side in (s.leg[slant], s.arm[slant]):
        if s.value[s.side[point, side]] == OPEN:
            set_segment(s, s.side[point, side], CROSSED, cause)
            return True
    if footing == NOWHERE:
        return clash(s, NOWHERE, cause)
    for side in (s.leg[slant], s.arm[slant]):
        segment = s.side[footing, side]
        if s.value[segment] == CROSSED:
            return clash(s, segment, cause)
        if s.value[segment] == OPEN:
            set_segment(s, segment, DRAWN, cause)
    return True


@inlined
def cite_corner(s: State, at: int, corner: int) -> None:
    point, slant, footing = corner // SLANTS, corner % SLANTS, s.footing[corner]
    leg, arm = s.side[point, s.leg[slant]], s.side[point, s.arm[slant]]
    if at != leg and at != arm:
        cite(s, leg)
        cite(s, arm)
        return
    cite(s, arm if at == leg else leg)
    if footing != NOWHERE:
        lower = s.side[footing, s.leg[slant]]
        lower_was_gone = s.value[lower] == CROSSED and s.order[lower] < s.order[at]
        cite(s, lower if lower_was_gone else s.side[footing, s.arm[slant]])
