"""Climbing the ladder as a person would, and measuring what each rung costs a search."""

from typing import Final

from gridmill.engine.backtracking import count_solutions
from gridmill.engine.facts import GIVEN, set_segment
from gridmill.engine.jit import entry, inlined
from gridmill.engine.probing import deny_refuted, find_easiest_probes
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.scoring import GUESS, add_round, propagate_in_rounds
from gridmill.engine.search import set_cap
from gridmill.engine.state import CROSSED, DRAWN, OPEN, State
from gridmill.engine.symmetry import canonicalise
from gridmill.kinds.slitherlink.rungs import COLOUR, CORNER, COUNT, LOOP, NO_RUNG, PROBE
from gridmill.kinds.slitherlink.solve.coast import plot_of_cell
from gridmill.kinds.slitherlink.solve.ladder import apply_corner_and_colour, set_up
from gridmill.kinds.slitherlink.solve.state import open_segments

CLASH: Final = -1

_FIRST_MAX_DEPTH: Final = 12
# The hardness that a step gains if it takes corners or colours to find it at all.
_DEEP_STEP: Final = 10.0


@entry
def canonicalise_board(s: State) -> None:
    canonicalise(s, renumber=False)


@entry
def find_probes(s: State, rung: int) -> bool:
    """List the easiest probes under a rung, which must be at rest."""
    s.rung = rung
    found = find_easiest_probes(s, _FIRST_MAX_DEPTH) > 0
    if not found or 2 * s.shortest > _FIRST_MAX_DEPTH:
        found = find_easiest_probes(s, 2 * s.shortest) > 0
    s.rung = LOOP
    return found


@entry
def find_corner_or_colour_steps(s: State) -> int:
    """Put on the trail the steps of `corner`, or else of `colour`: how many, or CLASH."""
    for rung in (CORNER, COLOUR):
        if s.top == s.head and not apply_corner_and_colour(s, rung):
            return CLASH
    count: int = s.top - s.head
    return count


@entry
def climb(s: State, answer_known: bool) -> int:
    """The lowest rung that finishes a board with one solution, or NO_RUNG. Sets `effort`.

    The person in the model measures a step by the look ahead that it takes, whichever rung would
    find it. Where nothing helps they guess: if `answer_known`, rightly, by the loop in `land`.
    """
    s.effort = 0.0
    set_up(s, LOOP)
    highest = LOOP
    while propagate_in_rounds(s):
        if open_segments(s) == 0:
            return NO_RUNG if highest == NO_RUNG else _lowest_rung(s, highest)
        highest = max(highest, PROBE)
        if find_probes(s, LOOP):
            add_round(s, s.shortest, s.refuted_count)
            deny_refuted(s)
            continue
        count = find_corner_or_colour_steps(s)
        if count == CLASH:
            break
        if count > 0:
            add_round(s, _DEEP_STEP, count)
        elif find_probes(s, COLOUR):
            add_round(s, _DEEP_STEP + s.shortest, s.refuted_count)
            deny_refuted(s)
        elif answer_known:
            highest = NO_RUNG
            add_round(s, GUESS, 1)
            _guess_right(s)
        else:
            break
    return NO_RUNG


@inlined
def _lowest_rung(s: State, enough: int) -> int:
    """`loop` is known to finish the board; or else `probe` is, and `loop` is known not to."""
    for rung in range(COUNT if enough == LOOP else CORNER, enough):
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
