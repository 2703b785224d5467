"""Climbing the ladder as a person would, and measuring what each rung costs a search."""

from gridmill.engine.backtracking import count_solutions
from gridmill.engine.facts import GIVEN, set_segment
from gridmill.engine.jit import entry, inlined
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.scoring import GUESS, add_round, propagate_in_rounds
from gridmill.engine.search import set_cap
from gridmill.engine.state import CROSSED, DRAWN, OPEN, State
from gridmill.kinds.slitherlink.rungs import COLOUR, CORNER, COUNT, LOOP, NO_RUNG, PATTERN, PROBE
from gridmill.kinds.slitherlink.solve.coast import plot_of_cell
from gridmill.kinds.slitherlink.solve.ladder import set_up
from gridmill.kinds.slitherlink.solve.lattice import canonicalise_rectangle
from gridmill.kinds.slitherlink.solve.person import take_step
from gridmill.kinds.slitherlink.solve.state import open_segments


@entry
def canonicalise_board(s: State) -> None:
    canonicalise_rectangle(s)


@entry
def climb(s: State, answer_known: bool) -> int:
    """The lowest rung that finishes a board with one solution, or NO_RUNG. Sets `effort`.

    It also leaves the order and the efforts of the solve in `solved_*` and `effort_around`.
    Where nothing helps, the person guesses: if `answer_known`, rightly, by the loop in `land`.
    """
    s.effort, s.stuck = 0.0, False
    set_up(s, LOOP)
    for at in range(s.area):
        s.solved_effort[at] = 0.0
    highest = LOOP
    while propagate_in_rounds(s):
        if open_segments(s) == 0:
            _keep_solve(s)
            return NO_RUNG if highest == NO_RUNG else _lowest_rung(s, highest)
        untouched, effort = open_segments(s) == s.segment_count, s.effort
        rung = take_step(s)
        for index in range(s.head, s.top):
            s.solved_effort[s.trail[index]] = (s.effort - effort) / (s.top - s.head)
        highest = max(highest, rung)
        s.stuck |= rung == NO_RUNG or (untouched and rung > PATTERN)
        if rung == NO_RUNG:
            if not answer_known:
                break
            add_round(s, GUESS, 1)
            _guess_right(s)
    return NO_RUNG


@inlined
def _keep_solve(s: State) -> None:
    """Note how the board was finished. That guides the proof, and the putting back of clues."""
    for at in range(s.area):
        s.solved_value[at], s.solved_order[at] = s.value[at], s.order[at]
    for cell in range(s.cell_count):
        effort = 0.0
        for direction in range(4):
            effort += s.solved_effort[s.square_of[cell] + s.toward[direction]]
        s.effort_around[s.canon_source[cell]] = effort


@inlined
def _lowest_rung(s: State, enough: int) -> int:
    """The person got by with `enough`, and went beyond `loop` or `pattern` only when it stalled."""
    for rung in range(COUNT if enough == LOOP else min(enough, CORNER), enough):
        set_up(s, rung)
        propagate(s, NO_HORIZON)
        if open_segments(s) == 0:
            return rung
    return enough


@inlined
def _guess_right(s: State) -> None:
    """Decide the first open top or left side of a square. The others follow from those."""
    for cell in range(s.width * s.height):
        row, column = divmod(cell, s.canon_width)
        for offset, back, inland in ((s.stride, s.canon_width, row > 0), (1, 1, column > 0)):
            segment = s.square_of[cell] - offset
            if s.value[segment] == OPEN:
                beyond = inland and _is_land(s, cell - back)
                set_segment(s, segment, DRAWN if _is_land(s, cell) != beyond else CROSSED, GIVEN)
                return


@inlined
def _is_land(s: State, cell: int) -> bool:
    inside: bool = s.land[plot_of_cell(s, s.canon_source[cell])] != 0
    return inside


@entry
def ladder_cost(s: State, rung: int, cap: int) -> int:
    """Count up to two solutions depth first, or HIT_CAP. The cost is in `branches`."""
    set_cap(s, cap)
    set_up(s, min(rung, COLOUR))
    return count_solutions(s, enough=2, probing=rung == PROBE)
