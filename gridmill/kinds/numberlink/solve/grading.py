"""Climbing the ladder as a person would, and measuring what each rung costs a search."""

from typing import Final

from gridmill.engine.backtracking import count_solutions
from gridmill.engine.facts import open_count
from gridmill.engine.jit import entry
from gridmill.engine.probing import deny_refuted, find_easiest_probes, probe_to_rest
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.scoring import add_round, propagate_in_rounds
from gridmill.engine.search import set_cap
from gridmill.engine.state import State
from gridmill.engine.symmetry import canonicalise
from gridmill.kinds.numberlink.rungs import CHAIN, DEG, PROBE, REACH
from gridmill.kinds.numberlink.solve.ladder import set_up
from gridmill.model.terms import DEFAULT_CAP

IMPOSSIBLE: Final = -1

_FIRST_MAX_DEPTH: Final = 16


@entry
def canonicalise_board(s: State) -> None:
    canonicalise(s, renumber=True)


@entry
def find_probes(s: State) -> int:
    """List the easiest probes. Those that need `reach` come last: it floods the whole board."""
    for rung, max_depth in ((CHAIN, _FIRST_MAX_DEPTH), (CHAIN, NO_HORIZON), (REACH, NO_HORIZON)):
        s.rung = rung
        if find_easiest_probes(s, max_depth):
            break
    s.rung = CHAIN
    count: int = s.refuted_count
    return count


@entry
def climb(s: State, must_fill: bool, taut: bool) -> int:
    """Solve easiest step first. Returns the segments left open, or IMPOSSIBLE.

    Sets `effort`, its share `probe_effort`, and `rung` to the lowest that got this far.
    """
    set_cap(s, DEFAULT_CAP)
    s.effort = s.probe_effort = 0.0
    consistent = set_up(s, CHAIN, must_fill, taut) and propagate_in_rounds(s)
    while consistent and open_count(s) > 0 and s.work < s.work_limit and find_probes(s) > 0:
        before = s.effort
        add_round(s, s.shortest, s.refuted_count)
        s.probe_effort += s.effort - before
        deny_refuted(s)
        consistent = propagate_in_rounds(s)
    if not consistent:
        return IMPOSSIBLE
    left = open_count(s)
    if left > 0 or s.probe_effort > 0:
        s.rung = PROBE
    elif not (set_up(s, DEG, must_fill, taut) and propagate(s, NO_HORIZON) and open_count(s) == 0):
        s.rung = CHAIN
    return left


@entry
def open_after(s: State, rung: int, taut: bool) -> int:
    """How many segments a rung leaves open under `fill`, or IMPOSSIBLE, by the quickest way.

    For speed, probes go without `reach` here. A board that this finishes, `climb` finishes too.
    """
    set_cap(s, DEFAULT_CAP)
    if not (set_up(s, min(rung, CHAIN), must_fill=True, taut=taut) and propagate(s, NO_HORIZON)):
        return IMPOSSIBLE
    if rung == PROBE and not probe_to_rest(s):
        return IMPOSSIBLE
    return open_count(s)


@entry
def ladder_cost(s: State, rung: int, must_fill: bool, enough: int, cap: int) -> int:
    """Count solutions depth first with a `pure` rung, or HIT_CAP. The cost is in `branches`."""
    set_cap(s, cap)
    if not set_up(s, min(rung, REACH), must_fill, taut=False):
        return 0
    return count_solutions(s, enough, probing=rung == PROBE)
