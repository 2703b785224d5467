"""Learning from a clash: trace it back to a nogood, and jump to where that nogood bites."""

from typing import Final

import numpy as np

from gridmill.engine.facts import BY_NOGOOD, GIVEN, because, set_segment, undo
from gridmill.engine.jit import inlined, kernel
from gridmill.engine.nogoods import PERMANENT, add_nogood, fact, stage_fact
from gridmill.engine.propagation import cite_cause
from gridmill.engine.state import State, has_bit, is_segment, opposite

# Each clash counts an eighth more than the one before, so the search stays where the trouble is.
# A segment's activity is at least 1, and a site's is 0.
FIRST_BUMP: Final = 2**12
_BUMP_GROWTH: Final = 8
_LARGEST_BUMP: Final = 2.0**100
_SCALE_DOWN: Final = 2.0**50


@kernel
def back_to(s: State, depth: int) -> None:
    """Close the branches deeper than `depth`."""
    if depth < s.depth:
        undo(s, s.level_start[depth])
        s.depth = depth


@kernel
def learn(s: State, permanent: bool) -> bool:
    """The facts in `why` cannot all hold: go back and deny one. False if none can be denied."""
    while True:
        depth = 0
        for index in range(s.why_count):
            depth = max(depth, s.level[s.why[index]])
        if depth == 0:
            return False
        size = _trace_back(s, depth)
        if s.learned[0] != 0:
            _deny_first(s, _shorten(s, size), permanent)
            return True
        # The clash was found late, and rests on earlier levels alone.
        s.why_count = size - 1
        for index in range(1, size):
            s.seen[s.learned[index]] = False
            s.why[index - 1] = s.learned[index]


@inlined
def _trace_back(s: State, depth: int) -> int:
    """Replace facts of the deepest level by their reasons, until one segment is left of them.

    It goes first in `learned` (0 if there is none), and the facts of earlier levels follow.
    """
    size, pending, index = 1, 0, s.top
    s.learned[0] = 0
    while True:
        for cited in range(s.why_count):
            at = s.why[cited]
            # Sums stand in for tests, which would often be mispredicted.
            fresh = (s.seen[at] == 0) & (s.level[at] > 0)
            deepest = fresh & (s.level[at] == depth)
            s.seen[at] |= fresh
            s.activity[at] += s.bump * np.float32((fresh + deepest) * (at & 1))
            s.learned[size] = at
            size += fresh - deepest
            pending += deepest
        s.work += s.why_count
        if pending == 0:
            return size
        index -= 1
        while not s.seen[s.trail[index]]:
            index -= 1
        at = s.trail[index]
        s.seen[at] = False
        pending -= 1
        if pending == 0 and is_segment(at):
            s.learned[0] = at
            return size
        s.why_count = 0
        cite_cause(s, at, s.cause[at])


@inlined
def _shorten(s: State, size: int) -> int:
    """Drop the facts that follow from the others."""
    kept = 1
    for index in range(1, size):
        at = s.learned[index]
        needed = s.cause[at] == GIVEN
        s.why_count = 0
        cite_cause(s, at, s.cause[at])
        for cited in range(s.why_count):
            needed |= (s.seen[s.why[cited]] == 0) & (s.level[s.why[cited]] > 0)
        s.learned[index], s.learned[kept] = s.learned[kept], at
        kept += needed
    for index in range(1, size):
        s.seen[s.learned[index]] = False
    return kept


@inlined
def _deny_first(s: State, size: int, permanent: bool) -> None:
    """Store `learned`, go back to the deepest of its other facts, and deny its first."""
    levels, glue, depth = 0, 1, 0
    for index in range(1, size):
        level = s.level[s.learned[index]]
        glue += not has_bit(levels, level & 63)
        levels |= 1 << (level & 63)
        if level > depth:
            depth = level
            s.learned[1], s.learned[index] = s.learned[index], s.learned[1]
    for index in range(size):
        stage_fact(s, index, fact(s.learned[index], s.value[s.learned[index]]))
    segment = s.learned[0]
    denied = opposite(s.value[segment])
    back_to(s, depth)
    cause = GIVEN
    if size > 1:
        cause = because(BY_NOGOOD, add_nogood(s, size, PERMANENT if permanent else glue))
    set_segment(s, segment, denied, cause)
    s.bump += s.bump / _BUMP_GROWTH
    if s.bump > _LARGEST_BUMP:
        for at in range(s.area):
            s.activity[at] = s.activity[at] / _SCALE_DOWN + (at & 1)
        s.bump /= _SCALE_DOWN
