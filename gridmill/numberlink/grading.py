"""Climbing the ladder as a person would, and measuring what each rung costs a search."""

import math
from typing import Final

from gridmill.engine.backtracking import count_solutions
from gridmill.engine.facts import open_count
from gridmill.engine.jit import entry, kernel
from gridmill.engine.probing import deny_refuted, find_easiest_probes
from gridmill.engine.propagation import NO_HORIZON
from gridmill.engine.scoring import add_round, propagate_in_rounds
from gridmill.engine.search import set_cap
from gridmill.engine.state import State
from gridmill.engine.symmetry import canonicalise
from gridmill.numberlink.ladder import set_up
from gridmill.numberlink.state import CHAIN, PROBE, REACH

IMPOSSIBLE: Final = -1

_FIRST_PATIENCE: Final = 16


@entry
def take_board(s: State) -> None:
    canonicalise(s, True)


@kernel
def find_probes(s: State) -> int:
    """List the easiest probes. Those that need `reach` come last: it floods the whole board."""
    for rung, patience in ((CHAIN, _FIRST_PATIENCE), (CHAIN, NO_HORIZON), (REACH, NO_HORIZON)):
        s.rung = rung
        if find_easiest_probes(s, patience):
            break
    s.rung = CHAIN
    count: int = s.refuted_count
    return count


@entry
def open_after(s: State, rung: int, must_fill: bool, taut: bool) -> int:
    """How many segments the ladder leaves open up to a rung, or IMPOSSIBLE. Sets `effort`."""
    s.effort = 0.0
    s.probe_effort = 0.0
    if not set_up(s, min(rung, CHAIN), must_fill, taut):
        return IMPOSSIBLE
    while propagate_in_rounds(s):
        left = open_count(s)
        if left == 0 or rung < PROBE:
            return left
        if find_probes(s) == 0:
            return left
        add_round(s, s.shortest, s.refuted_count)
        s.probe_effort += s.shortest / math.sqrt(s.refuted_count)
        deny_refuted(s)
    return IMPOSSIBLE


@entry
def ladder_cost(s: State, rung: int, must_fill: bool, enough: int, cap: int) -> int:
    """Count solutions depth first with a `pure` rung; -1 if capped. The cost is in `branches`."""
    set_cap(s, cap)
    if not set_up(s, min(rung, REACH), must_fill, False):
        return 0
    return count_solutions(s, enough, rung == PROBE)
