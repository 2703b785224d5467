"""The plain depth-first search that defines ladder cost. It learns nothing, by design."""

from typing import Final

from gridmill.engine.facts import undo
from gridmill.engine.jit import hook, kernel
from gridmill.engine.probing import probe_to_rest
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.search import FREE_WORK, HIT_CAP, branch, may_branch
from gridmill.engine.state import CROSSED, DRAWN, OPEN, State

# Ladder cost is only a measurement, so it gets a tenth of the work that a proof may do.
WORK_PER_PLAIN_BRANCH: Final = 100


@hook
def is_solution(s: State) -> bool:
    """Whether a complete drawing obeys the rules that the rung in use does not enforce."""
    return True


@kernel
def count_solutions(s: State, enough: int, probing: bool) -> int:
    """Branch on the first open segment in row order. Stop at `enough` solutions, or HIT_CAP."""
    s.work_limit = FREE_WORK + s.branch_limit * WORK_PER_PLAIN_BRANCH
    found = 0
    while True:
        if propagate(s, NO_HORIZON) and (not probing or probe_to_rest(s, NO_HORIZON)):
            index = s.branch_index[s.depth - 1] if s.depth > 0 else 0
            while index < s.segment_count and s.value[s.segments[index]] != OPEN:
                index += 1
            if index < s.segment_count:
                if not may_branch(s):
                    return HIT_CAP
                s.branches += 1
                s.branch_index[s.depth] = index
                branch(s, s.segments[index], DRAWN)
                continue
            found += is_solution(s)
            if found >= enough:
                return found
        while s.depth > 0 and s.value[s.trail[s.level_start[s.depth - 1]]] == CROSSED:
            s.depth -= 1
        if s.depth == 0:
            return found
        s.depth -= 1
        undo(s, s.level_start[s.depth])
        branch(s, s.segments[s.branch_index[s.depth]], CROSSED)
