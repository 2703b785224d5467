"""The rungs `deg`, `chain` and `reach`, in both styles, as the engine's hooks."""

from gridmill.engine import backtracking, propagation
from gridmill.engine.facts import (
    BY_RING,
    CAUSE_MASK,
    DETAIL_SHIFT,
    GIVEN,
    NOWHERE,
    because,
    cite,
    clash,
    set_label,
    set_segment,
)
from gridmill.engine.graph import start_afresh
from gridmill.engine.jit import implements, inlined, kernel, lowest_bit
from gridmill.engine.pieces import CLOSED, join
from gridmill.engine.propagation import apply_site_rule
from gridmill.engine.state import (
    CROSSED,
    DRAWN,
    OPEN,
    State,
    far_point,
    is_segment,
    set_rule,
)
from gridmill.kinds.numberlink.rungs import CHAIN, DEG, REACH
from gridmill.kinds.numberlink.solve.corner_pruning import cite_corner, support_corners
from gridmill.kinds.numberlink.solve.points import point_at
from gridmill.kinds.numberlink.solve.reach import cite_enclosure, first_cut_off
from gridmill.kinds.numberlink.solve.sag_pruning import cite_sag, support_sags
from gridmill.kinds.numberlink.solve.state import (
    AT_FILLED_CELL,
    AT_FREE_CELL,
    AT_NUMBER,
    BY_FALL,
    BY_LINE,
    BY_MISMATCH,
    BY_REACH,
    BY_SAG,
    BY_TOUCH,
    IN_TAUT_BLOCK,
    IN_TAUT_TRIANGLE,
    SQUARE_DEGREE,
    STATE,
)
from gridmill.model.packing import BLANK


@kernel
def set_up(s: State, rung: int, must_fill: bool, taut: bool) -> bool:
    """Give the canonical board's rules, ready to propagate. False if it is plainly impossible."""
    start_afresh(s)
    s.rung, s.must_fill, s.taut = rung, must_fill, taut and rung >= CHAIN
    s.pair_count = s.slant_count = 0
    if s.taut:
        rule = IN_TAUT_BLOCK if s.degree == SQUARE_DEGREE else IN_TAUT_TRIANGLE
        for index in range(s.cell_count, s.cell_count + s.face_count):
            set_rule(s, point_at(index), rule)
    for index in range(s.cell_count):
        point, number = point_at(index), s.canon[index]
        if number == BLANK:
            set_rule(s, point, AT_FILLED_CELL if must_fill else AT_FREE_CELL)
        else:
            set_rule(s, point, AT_NUMBER)
            set_label(s, point, number, GIVEN)
            s.ends[2 * number + (number <= s.pair_count)] = point
            s.pair_count = max(s.pair_count, number)
        if s.forced[s.site[point]] != 0 and not apply_site_rule(s, point):
            return False
    return True


@implements(propagation.deduce, STATE)
def _chain(s: State, at: int) -> bool:
    if s.rung < CHAIN:
        return True
    if is_segment(at):
        if s.value[at] == DRAWN and not _follow_line(s, at):
            return False
        return s.slant_count == 0 or _stays_reduced(s, at)
    return _follow_number(s, at)


@inlined
def _stays_reduced(s: State, segment: int) -> bool:
    return support_corners(s, segment) and (s.degree != SQUARE_DEGREE or support_sags(s, segment))


@inlined
def _follow_line(s: State, segment: int) -> bool:
    first, second = s.points_of[segment, 0], s.points_of[segment, 1]
    first_number, second_number = s.value[first], s.value[second]
    if first_number == second_number:
        return first_number != OPEN or _close_no_ring(s, segment)
    if first_number == OPEN:
        set_label(s, first, second_number, because(BY_LINE, segment))
    elif second_number == OPEN:
        set_label(s, second, first_number, because(BY_LINE, segment))
    else:
        return clash(s, segment, BY_MISMATCH)
    return True


@inlined
def _close_no_ring(s: State, segment: int) -> bool:
    """Only a piece with no number can become a ring, so the others are not tracked."""
    closing = join(s, segment)
    if closing == CLOSED:
        return clash(s, segment, BY_RING)
    if closing != 0:
        set_segment(s, closing, CROSSED, BY_RING)
    return True


@inlined
def _follow_number(s: State, point: int) -> bool:
    """A cell has learned its number: pass it along its line, and compare its neighbours'."""
    number = s.value[point]
    # Gathered in a mask first, since a test of each side would often be mispredicted.
    pending = 0
    for side in range(s.degree):
        between, theirs = s.value[s.side[point, side]], s.value[s.beyond[point, side]]
        onward = (theirs == OPEN) & (between == DRAWN)
        mismatched = (theirs != OPEN) & (theirs != number) & (between != CROSSED)
        touching = (theirs == number) & (between != DRAWN) & (s.taut != 0)
        pending |= (onward | mismatched | touching) << side
    while pending != 0:
        side = lowest_bit(pending)
        pending &= pending - 1
        segment, neighbour = s.side[point, side], s.beyond[point, side]
        if s.value[neighbour] == OPEN:
            set_label(s, neighbour, number, because(BY_LINE, segment))
            continue
        same = s.value[neighbour] == number
        cause = BY_TOUCH if same else BY_MISMATCH
        if s.value[segment] != OPEN:
            return clash(s, segment, cause)
        set_segment(s, segment, DRAWN if same else CROSSED, cause)
    return True


@implements(propagation.confirm, STATE)
def _reach(s: State) -> bool:
    if s.rung < REACH:
        return True
    cut_off = first_cut_off(s)
    return cut_off == 0 or clash(s, NOWHERE, because(BY_REACH, cut_off))


@implements(propagation.cite_own, STATE)
def _cite(s: State, at: int, cause: int) -> None:
    sort, detail = cause & CAUSE_MASK, cause >> DETAIL_SHIFT
    if sort == BY_LINE:
        cite(s, detail)
        cite(s, far_point(s, detail, at))
    elif sort == BY_FALL:
        cite_corner(s, at, detail)
    elif sort == BY_SAG:
        cite_sag(s, at, detail)
    elif sort == BY_REACH:
        cite_enclosure(s, detail)
    else:
        cite(s, s.points_of[at, 0])
        cite(s, s.points_of[at, 1])


@implements(backtracking.is_solution, STATE)
def _joins_the_pairs(s: State) -> bool:
    """`deg` alone lets a line join two different numbers, or close into a ring."""
    if s.rung > DEG:
        return True
    visited = 0
    s.work += s.cell_count
    for number in range(1, s.pair_count + 1):
        point, previous = s.ends[2 * number], 0
        while previous == 0 or s.value[point] == OPEN:
            point, previous = next_point(s, point, previous), point
            visited += 1
        if s.value[point] != number:
            return False
    complete: bool = visited + s.pair_count == s.cell_count
    return complete


@inlined
def next_point(s: State, point: int, previous: int) -> int:
    """The point that a line leads on to, or 0 at its end."""
    for side in range(s.degree):
        onward: int = s.beyond[point, side]
        if s.value[s.side[point, side]] == DRAWN and onward != previous:
            return onward
    return 0
