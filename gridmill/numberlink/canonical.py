"""Canonical routings: the few that a proof needs to look at.

Any routing can be made canonical. Cut short each path that touches itself, and let each ┌ or ┐
corner fall down its diagonal while the cell there is empty:

    ┌──         ·┌─
    │··   ->    ┌┘·

Each change leaves a cell empty, and they come to an end. So if there is just one canonical
routing and it fills the board, there is no other routing under any rule. "Down" may be any of
the four directions.
"""

from gridmill.engine.jit import inlined, kernel
from gridmill.engine.nogoods import PERMANENT, add_nogood, fact, stage_fact
from gridmill.engine.sites import RULE_SHIFT
from gridmill.engine.state import CROSSED, DOWN, DRAWN, LEFT, OPEN, RIGHT, UP, State, point_at
from gridmill.numberlink.ladder import AT_FREE_CELL
from gridmill.terms import MAX_SIDE


@kernel
def admit_only_canonical(s: State) -> None:
    """Add the nogoods of canonical routings to a board that was just set up under `free`."""
    direction = _most_crowded_side(s)
    down, across = s.toward[direction], s.toward[direction ^ 1]
    for row in range(s.canon_height):
        for column in range(s.canon_width):
            point = point_at(s, row, column)
            if _is_blank(s, point):
                _forbid_loose_corner(s, point, down, across)
                _forbid_loose_corner(s, point, down, -across)
            # Corners rest on what lies below them, so the search starts at the bottom.
            depth = (-row, column, row, -column)[direction] + MAX_SIDE
            s.activity[point + down] = 2 * depth + 1
            s.activity[point + across] = 2 * depth


@inlined
def _is_blank(s: State, point: int) -> bool:
    blank: bool = s.site[point] >> RULE_SHIFT == AT_FREE_CELL
    return blank


@inlined
def _blanks_to_number(s: State, point: int, step: int) -> int:
    """How many blanks lie along a diagonal before a number; -1 if the border comes first."""
    blanks = 0
    point += step
    while _is_blank(s, point):
        point += step
        blanks += 1
    return blanks if s.value[point] != OPEN else -1


@inlined
def _most_crowded_side(s: State) -> int:
    """The border towards which the numbers lean. Proofs are shortest with that side down."""
    downward = rightward = 0
    for end in range(2, 2 * s.pair_count + 2):
        row, column = divmod(s.ends[end], s.stride)
        downward += row - s.canon_height - 1
        rightward += column - s.canon_width - 1
    if abs(downward) >= abs(rightward):
        return DOWN if downward >= 0 else UP
    return RIGHT if rightward >= 0 else LEFT


@kernel
def _forbid_loose_corner(s: State, point: int, down: int, across: int) -> None:
    """The cell down a corner's diagonal is a number, or else the same corner."""
    step = 2 * (down + across)
    blanks = _blanks_to_number(s, point, step)
    if blanks == 0 or s.value[point + down] == CROSSED or s.value[point + across] == CROSSED:
        return
    for side in (across, down):
        stage_fact(s, 0, fact(point + across, DRAWN))
        stage_fact(s, 1, fact(point + down, DRAWN))
        if blanks < 0:
            add_nogood(s, 2, PERMANENT)
            return
        stage_fact(s, 2, fact(point + step + side, CROSSED))
        add_nogood(s, 3, PERMANENT)
