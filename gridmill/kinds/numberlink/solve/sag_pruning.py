"""Sags: the one needless detour that falling corners (corner_pruning.py) leave in a routing.

A *sag* is a straight run that turns up at both ends. If the cells above it are empty, it can be
pulled up, which leaves cells empty too. So a reduced routing has no such sag.

    │···│        │···│            │││5│││
    │···│   ->   └───┘            ││└─┘││    sags that hang from a number
    └───┘        ·····            │└───┘│

A cell just above a sag cannot be joined down, nor to the sag's legs, which would then touch their
own path. If it is in use, its own run therefore ends at a number, or is a shorter sag. So each sag
hangs from a *peg*: a number that is no higher above the run than it is far from either end. Below
a peg that is not just above it lies another sag.

Where a block is not whole, the argument fails, so the cells under it count as pegs. Hexagons have
no sags.
"""

from typing import Final

from gridmill.engine.facts import NOWHERE, because, cite, clash, set_segment
from gridmill.engine.jit import inlined, kernel
from gridmill.engine.state import CROSSED, DRAWN, OPEN, State
from gridmill.kinds.numberlink.solve.corner_pruning import across_block
from gridmill.kinds.numberlink.solve.points import point_at
from gridmill.kinds.numberlink.solve.state import BY_SAG
from gridmill.model.terms import MAX_SIDE

# A run round a warp can be a ring, so none is followed further than this.
_LONGEST_RUN: Final = MAX_SIDE - 1


@kernel
def find_pegs(s: State) -> None:
    """On a board of squares whose corners fall. Their two arms point along a run."""
    down, up, onward = s.leg[0], s.sag_leg, s.arm[1]
    for index in range(s.cell_count):
        point = point_at(index)
        above = s.beyond[point, up]
        is_whole = across_block(s, above, 0) != NOWHERE and across_block(s, above, 1) != NOWHERE
        # For now 1 stands for any depth.
        s.below_peg[point] = s.value[point] == OPEN and is_whole
        leg, part = s.side[point, up], s.side[point, onward]
        s.run_if_drawn[leg] = s.run_if_drawn[part] = point
        s.run_if_crossed[leg], s.run_if_crossed[part] = NOWHERE, s.beyond[point, down]
    for index in range(s.cell_count):
        point = point_at(index)
        if s.below_peg[point] == 0:
            while s.below_peg[s.beyond[point, down]] != 0:
                s.below_peg[s.beyond[point, down]] = s.below_peg[point] + 1
                point = s.beyond[point, down]


@inlined
def support_sags(s: State, segment: int) -> bool:
    """A drawn segment may be part of a sag, and a crossed one may part a sag from its peg."""
    if s.value[segment] == DRAWN:
        return _support(s, s.run_if_drawn[segment])
    point = s.run_if_crossed[segment]
    return s.value[s.side[point, s.arm[1]]] != DRAWN or _support(s, point)


@kernel
def _support(s: State, point: int) -> bool:
    """Keep the run through a point from turning up at both ends, unless it has a peg."""
    first, before = _end_of_run(s, point, s.arm[0], 0)
    first_leg = s.side[first, s.sag_leg]
    if s.value[first_leg] == CROSSED:
        return True
    last, length = _end_of_run(s, point, s.arm[1], before)
    last_leg = s.side[last, s.sag_leg]
    if s.value[first_leg] == OPEN:
        first_leg, last_leg = last_leg, first_leg
    is_begun = length > 1 and s.value[first_leg] == DRAWN and s.value[last_leg] != CROSSED
    if not is_begun or _may_hang(s, first, length):
        return True
    cause = because(BY_SAG, MAX_SIDE * first + length)
    if s.value[last_leg] == DRAWN:
        return clash(s, last_leg, cause)
    set_segment(s, last_leg, CROSSED, cause)
    return True


@inlined
def _end_of_run(s: State, point: int, side: int, length: int) -> tuple[int, int]:
    """The end, and the length with the segments on the way added."""
    while s.value[s.side[point, side]] == DRAWN and length < _LONGEST_RUN:
        point, length = s.beyond[point, side], length + 1
    return point, length


@inlined
def _may_hang(s: State, point: int, length: int) -> bool:
    for place in range(1, length):
        point = s.beyond[point, s.arm[1]]
        if s.below_peg[point] <= 1:
            return True
        if _is_under_peg(s, point, place, length) and s.value[_segment_above(s, point)] != CROSSED:
            return True
    return False


@inlined
def _is_under_peg(s: State, point: int, place: int, length: int) -> bool:
    return bool(s.below_peg[point] <= min(place, length - place))


@inlined
def _segment_above(s: State, point: int) -> int:
    segment: int = s.side[s.beyond[point, s.sag_leg], s.arm[1]]
    return segment


@kernel
def cite_sag(s: State, at: int, run: int) -> None:
    """`at` is one of its legs."""
    first, length = run // MAX_SIDE, run % MAX_SIDE
    point = first
    for place in range(1, length + 1):
        cite(s, s.side[point, s.arm[1]])
        point = s.beyond[point, s.arm[1]]
        if place < length and _is_under_peg(s, point, place, length):
            cite(s, _segment_above(s, point))
    cite(s, s.side[first, s.sag_leg] + s.side[point, s.sag_leg] - at)
