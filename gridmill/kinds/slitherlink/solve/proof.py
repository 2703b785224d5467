"""The uniqueness search."""

from typing import Final

from gridmill.engine import search
from gridmill.engine.jit import entry, implements, inlined
from gridmill.engine.probing import probe_to_rest
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.search import begin_search, find_two_solutions, set_cap
from gridmill.engine.state import CROSSED, DRAWN, State
from gridmill.kinds.slitherlink.rungs import COLOUR, LOOP
from gridmill.kinds.slitherlink.solve.coast import pack_loop
from gridmill.kinds.slitherlink.solve.ladder import set_up
from gridmill.kinds.slitherlink.solve.state import STATE

# An activity so high that the person's order outweighs the first few hundred clashes.
_ORDER_WEIGHT: Final = 2.0**48


@entry
def count_loops(s: State, cap: int, ladder_first: bool) -> int:
    """Search for up to two loops, and keep them in `solutions`. Returns how many, or HIT_CAP.

    With `ladder_first` it branches only on what the whole ladder leaves. Without, it rests on the
    puzzle's rules alone, and so checks the higher rungs. That is quickest on the last board
    that `climb` finished.
    """
    set_cap(s, cap)
    set_up(s, COLOUR if ladder_first else LOOP)
    if ladder_first and not (propagate(s, NO_HORIZON) and probe_to_rest(s, NO_HORIZON)):
        return 0
    # The search learns from its clashes, which takes reasons that the higher rungs do not keep.
    s.rung = LOOP
    begin_search(s)
    if not ladder_first:
        _doubt_each_step(s)
    return find_two_solutions(s)


@inlined
def _doubt_each_step(s: State) -> None:
    """Branch in the order of the person's solve, and against it. Each such branch soon fails.

    This only orders the search, so a wrong solve can cost time, but cannot change the verdict.
    """
    for index in range(s.segment_count):
        segment = s.segments[index]
        s.activity[segment] = _ORDER_WEIGHT * max(1, s.area - s.solved_order[segment])
        s.preferred[segment] = DRAWN if s.solved_value[segment] == CROSSED else CROSSED
    s.preferences_fixed = True


@implements(search.keep_solution, STATE)
def _keep(s: State, slot: int) -> bool:
    pack_loop(s, slot)
    return True
