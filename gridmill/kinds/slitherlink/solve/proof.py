"""The uniqueness search."""

from gridmill.engine import search
from gridmill.engine.jit import entry, implements
from gridmill.engine.probing import probe_to_rest
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.search import begin_search, find_two_solutions, set_cap
from gridmill.engine.state import State
from gridmill.kinds.slitherlink.rungs import COLOUR, LOOP
from gridmill.kinds.slitherlink.solve.coast import pack_loop
from gridmill.kinds.slitherlink.solve.ladder import set_up
from gridmill.kinds.slitherlink.solve.state import STATE


@entry
def count_loops(s: State, cap: int, ladder_first: bool) -> int:
    """Search for up to two loops, and keep them in `solutions`. Returns how many, or HIT_CAP.

    With `ladder_first` it branches only on what the whole ladder leaves. Without, it rests on the
    puzzle's rules alone, and so checks the higher rungs.
    """
    set_cap(s, cap)
    set_up(s, COLOUR if ladder_first else LOOP)
    if ladder_first and not (propagate(s, NO_HORIZON) and probe_to_rest(s, NO_HORIZON)):
        return 0
    # The search learns from its clashes, which takes reasons that the higher rungs do not keep.
    s.rung = LOOP
    begin_search(s)
    return find_two_solutions(s)


@implements(search.keep_solution, STATE)
def _keep(s: State, slot: int) -> bool:
    pack_loop(s, slot)
    return True
