"""The uniqueness search, among reduced routings or all of them."""

from gridmill.engine import search
from gridmill.engine.jit import entry, implements, inlined, kernel
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.search import begin_search, find_two_solutions, set_cap
from gridmill.engine.state import CROSSED, DRAWN, State
from gridmill.kinds.numberlink.rungs import CHAIN
from gridmill.kinds.numberlink.solve.corner_pruning import let_corners_fall
from gridmill.kinds.numberlink.solve.ladder import next_point, set_up
from gridmill.kinds.numberlink.solve.points import node_at
from gridmill.kinds.numberlink.solve.reach import empty_the_unreachable
from gridmill.kinds.numberlink.solve.sag_pruning import find_pegs
from gridmill.kinds.numberlink.solve.state import NO_NODE, SQUARE_DEGREE, STATE
from gridmill.model.packing import BLANK


@entry
def count_routings(s: State, reduced_only: bool, must_fill: bool, guided: bool, cap: int) -> int:
    """Search for up to two routings, and keep them in `solutions`. Returns how many, or HIT_CAP.

    A first reduced routing that leaves a gap gives CALLED_OFF: it may hide others, so only the
    plain search can tell. If `guided`, the lines in `link` are tried first, which changes the
    order of the search and never its answer.
    """
    set_cap(s, cap)
    if not set_up(s, CHAIN, must_fill, taut=reduced_only):
        return 0
    begin_search(s)
    s.reduced_only = reduced_only
    if reduced_only:
        let_corners_fall(s)
        if s.degree == SQUARE_DEGREE:
            find_pegs(s)
    elif not (propagate(s, NO_HORIZON) and empty_the_unreachable(s)):
        return 0
    if guided:
        _prefer_the_links(s)
    return find_two_solutions(s)


@implements(search.keep_solution, STATE)
def _keep(s: State, slot: int) -> bool:
    _pack_routing(s, slot)
    fills = s.solution_size[0] - s.pair_count == s.cell_count
    return bool(fills or not s.reduced_only)


@kernel
def _pack_routing(s: State, slot: int) -> None:
    """Pack the lines drawn, in the board's own orientation and in the order of its numbers."""
    for number in range(1, s.pair_count + 1):
        first, second = s.ends[2 * number], s.ends[2 * number + 1]
        start = first if node_at(s, first) < node_at(s, second) else second
        s.path_start[s.cells[node_at(s, start)]] = start
    size = 0
    for number in range(1, s.pair_count + 1):
        point, previous = s.path_start[number], 0
        while point != 0:
            node = node_at(s, point)
            s.routings[slot, size], s.solutions[slot, size] = node, s.packed_cell[node]
            size += 1
            point, previous = next_point(s, point, previous), point
        s.routings[slot, size], s.solutions[slot, size] = NO_NODE, BLANK
        size += 1
    s.solution_size[slot] = size


@inlined
def _prefer_the_links(s: State) -> None:
    for index in range(s.segment_count):
        segment = s.segments[index]
        first, second = node_at(s, s.points_of[segment, 0]), node_at(s, s.points_of[segment, 1])
        linked = (s.link[first, 0] == second) | (s.link[first, 1] == second)
        s.preferred[segment] = DRAWN if linked else CROSSED
