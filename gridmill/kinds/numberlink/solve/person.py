"""The model of a person. Grades add up its steps, and explanations put them into words.

It takes every plain step. When none is left it takes the shortest look ahead, and starts again.
Apart from those local steps, it must find each path's way round the others.
"""

from typing import Final

from gridmill.engine.facts import open_count
from gridmill.engine.jit import entry, inlined
from gridmill.engine.probing import find_easiest_probe
from gridmill.engine.propagation import NO_HORIZON
from gridmill.engine.scoring import GUESS, look_ahead, propagate_in_rounds
from gridmill.engine.search import set_cap
from gridmill.engine.state import State
from gridmill.kinds.numberlink.rungs import CHAIN, REACH
from gridmill.kinds.numberlink.solve.ladder import set_up
from gridmill.model.terms import DEFAULT_CAP

# A path that goes d cells out of its way takes this times d² to route.
ROUTING: Final = 0.2

# Most look aheads are this short, so no longer one is followed until there are none.
_SHORT: Final = 8


@entry
def take_step(s: State) -> bool:
    """Put the next step on the trail, where no plain one is left. False if there is none."""
    # `reach` comes last, since it floods the whole board.
    for rung, longest in ((CHAIN, _SHORT), (CHAIN, NO_HORIZON), (REACH, NO_HORIZON)):
        open_steps = find_easiest_probe(s, rung, longest)
        if open_steps > 0:
            look_ahead(s, open_steps, 0)
            return True
    return False


@entry
def solve(s: State, cells_on_paths: int, taut: bool) -> bool:
    """Set `effort` and `stuck`. False on a clash."""
    set_cap(s, DEFAULT_CAP)
    must_fill = cells_on_paths == s.width * s.height
    s.effort = 0.0
    consistent = set_up(s, CHAIN, must_fill, taut) and propagate_in_rounds(s)
    left = open_count(s)
    s.stuck = left == s.segment_count
    while consistent and left > 0 and s.work < s.work_limit and take_step(s):
        consistent = propagate_in_rounds(s)
        left = open_count(s)
    if left > 0:
        s.effort += GUESS + left
        s.stuck = True
    s.effort += _routing_effort(s, cells_on_paths)
    return consistent


@inlined
def _routing_effort(s: State, cells_on_paths: int) -> float:
    """Each path takes its even share of the cells that the shortest ways would leave over.

    The ways to spend that detour multiply with its length, so the effort goes by its square.
    """
    detour = cells_on_paths - s.pair_count
    for number in range(1, s.pair_count + 1):
        row, column = divmod(s.ends[2 * number], s.stride)
        other_row, other_column = divmod(s.ends[2 * number + 1], s.stride)
        detour -= (abs(row - other_row) + abs(column - other_column)) // 2
    effort: float = ROUTING * detour * detour / max(s.pair_count, 1)
    return effort
