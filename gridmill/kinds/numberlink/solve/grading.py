"""How far each rung gets on a board, and what it costs a search."""

from typing import Final

from gridmill.engine.backtracking import count_solutions
from gridmill.engine.facts import open_count
from gridmill.engine.jit import entry
from gridmill.engine.probing import probe_to_rest
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.search import set_cap
from gridmill.engine.state import State
from gridmill.engine.symmetry import canonicalise
from gridmill.kinds.numberlink.rungs import CHAIN, DEG, NO_RUNG, PROBE, REACH
from gridmill.kinds.numberlink.solve.ladder import set_up
from gridmill.model.terms import DEFAULT_CAP

IMPOSSIBLE: Final = -1


@entry
def canonicalise_board(s: State) -> None:
    canonicalise(s, renumber=True)


@entry
def open_after(s: State, rung: int, probe_depth: int, must_fill: bool, taut: bool) -> int:
    """How many segments a rung leaves open, with probes of up to so many facts; or IMPOSSIBLE."""
    set_cap(s, DEFAULT_CAP)
    if not (set_up(s, min(rung, CHAIN), must_fill, taut) and propagate(s, NO_HORIZON)):
        return IMPOSSIBLE
    if probe_depth == 0:
        return open_count(s)
    # `reach` floods the whole board, so probes first go as far as they can without it.
    for probing_rung in range(CHAIN, rung + 1):
        s.rung = probing_rung
        if not probe_to_rest(s, probe_depth):
            return IMPOSSIBLE
    return open_count(s)


@entry
def lowest_rung(s: State, must_fill: bool, taut: bool) -> int:
    """The lowest rung that finishes a board with one solution, or NO_RUNG."""
    if open_after(s, CHAIN, probe_depth=0, must_fill=must_fill, taut=taut) == 0:
        left = open_after(s, DEG, probe_depth=0, must_fill=must_fill, taut=taut)
        return DEG if left == 0 else CHAIN
    left = open_after(s, REACH, probe_depth=NO_HORIZON, must_fill=must_fill, taut=taut)
    return PROBE if left == 0 else NO_RUNG


@entry
def ladder_cost(s: State, rung: int, must_fill: bool, enough: int, cap: int) -> int:
    """Count solutions depth first with a `pure` rung, or HIT_CAP. The cost is in `branches`."""
    set_cap(s, cap)
    if not set_up(s, min(rung, REACH), must_fill, taut=False):
        return 0
    return count_solutions(s, enough, probing=rung == PROBE)
