"""Climbing the ladder as a person would, and measuring what each rung costs a search."""

from typing import Final

from gridmill.engine.backtracking import count_solutions
from gridmill.engine.facts import GIVEN, set_segment
from gridmill.engine.jit import entry, inlined, kernel
from gridmill.engine.probing import deny_refuted, find_easiest_probes
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.scoring import GUESS, add_round, propagate_in_rounds
from gridmill.engine.search import set_cap
from gridmill.engine.state import CROSSED, DRAWN, OPEN, State
from gridmill.engine.symmetry import canonicalise
from gridmill.slitherlink.coast import keep_solution, map_place
from gridmill.slitherlink.ladder import argue, set_up
from gridmill.slitherlink.state import COLOUR, CORNER, COUNT, LOOP, NO_RUNG, PROBE, open_segments

CLASH: Final = -1

_FIRST_PATIENCE: Final = 16
_HARDNESS: Final = (1.0, 1.0, 4.0, 8.0)


@entry
def take_board(s: State) -> None:
    canonicalise(s, False)


@kernel
def find_steps(s: State) -> int:
    """With `loop` at rest, find the lowest rung that has a step to offer; NO_RUNG, or CLASH.

    `corner` and `colour` put their steps on the trail, and `probe` lists them as refuted.
    """
    for rung in (CORNER, COLOUR):
        if not argue(s, rung):
            return CLASH
        if s.top > s.head:
            return rung
    s.rung = COLOUR
    found = find_easiest_probes(s, _FIRST_PATIENCE) or find_easiest_probes(s, NO_HORIZON)
    s.rung = LOOP
    return PROBE if found else NO_RUNG


@entry
def climb(s: State, answer_known: bool) -> int:
    """The lowest rung that finishes a board with one solution, or NO_RUNG. Sets `effort`.

    Where no rung helps, the person guesses: if `answer_known`, right, by the loop in `land`.
    """
    s.effort = 0.0
    set_up(s, COUNT)
    propagate(s, NO_HORIZON)
    highest = COUNT if open_segments(s) == 0 else LOOP
    set_up(s, LOOP)
    while propagate_in_rounds(s):
        if open_segments(s) == 0:
            keep_solution(s, 0)
            return highest
        rung = find_steps(s)
        highest = max(highest, rung)
        if rung == PROBE:
            add_round(s, s.shortest, s.refuted_count)
            deny_refuted(s)
        elif rung == NO_RUNG and answer_known:
            add_round(s, GUESS, 1)
            _guess_right(s)
        elif rung in (CLASH, NO_RUNG):
            break
        else:
            add_round(s, _HARDNESS[rung], s.top - s.head)
    return NO_RUNG


@inlined
def _guess_right(s: State) -> None:
    """Decide the first open top or left side of a square. The others follow from those."""
    for cell in range(s.width * s.height):
        row, column = divmod(cell, s.canon_width)
        for step, back, inland in ((s.stride, s.canon_width, row > 0), (1, 1, column > 0)):
            segment = s.square_of[cell] - step
            if s.value[segment] == OPEN:
                beyond = inland and _is_land(s, cell - back)
                set_segment(s, segment, DRAWN if _is_land(s, cell) != beyond else CROSSED, GIVEN)
                return


@inlined
def _is_land(s: State, cell: int) -> bool:
    inside: bool = s.land[map_place(s, s.canon_source[cell])] != 0
    return inside


@entry
def ladder_cost(s: State, rung: int, cap: int) -> int:
    """Count up to two solutions depth first; -1 if capped. The cost is in `branches`."""
    set_cap(s, cap)
    set_up(s, min(rung, COLOUR))
    return count_solutions(s, 2, rung == PROBE)
