"""The uniqueness search, among canonical routings or all of them."""

from typing import Final

from gridmill.engine.jit import entry, inlined, kernel
from gridmill.engine.search import (
    CAPPED,
    EXHAUSTED,
    HIT_CAP,
    begin_search,
    exclude_solution,
    next_solution,
    set_cap,
)
from gridmill.engine.state import CROSSED, DRAWN, State
from gridmill.numberlink.canonical import admit_only_canonical
from gridmill.numberlink.ladder import next_point, set_up
from gridmill.numberlink.state import CHAIN
from gridmill.packing import BLANK, POINT_ROW

HAS_GAP: Final = -2


@entry
def count_routings(s: State, canonical: bool, must_fill: bool, guided: bool, cap: int) -> int:
    """Search for up to two routings, and keep them in `solutions`. Returns how many, or HIT_CAP.

    A first canonical routing that leaves a gap gives HAS_GAP: it may hide others, so only the
    plain search can tell. If `guided`, the lines in `link` are tried first, which changes the
    order of the search and never its answer.
    """
    set_cap(s, cap)
    if not set_up(s, CHAIN, must_fill, canonical):
        return 0
    begin_search(s)
    if canonical:
        admit_only_canonical(s)
    if guided:
        _guess_the_links(s)
    for found in range(2):
        result = next_solution(s)
        if result == CAPPED:
            return HIT_CAP
        if result == EXHAUSTED:
            return found
        keep_solution(s, found)
        fills = s.solution_size[0] - s.pair_count == s.width * s.height
        if canonical and found == 0 and not fills:
            return HAS_GAP
        if found == 0 and not exclude_solution(s):
            return 1
    return 2


@kernel
def keep_solution(s: State, slot: int) -> None:
    """Pack the lines drawn, in the board's own orientation and in the order of its numbers."""
    for number in range(1, s.pair_count + 1):
        first, second = s.ends[2 * number], s.ends[2 * number + 1]
        s.flood[s.cells[s.cell_at[first]]] = (
            first if s.cell_at[first] < s.cell_at[second] else second
        )
    size = 0
    for number in range(1, s.pair_count + 1):
        point, previous = s.flood[number], 0
        while point != 0:
            row, column = divmod(s.cell_at[point], s.width)
            s.solutions[slot, size] = POINT_ROW * row + column
            size += 1
            point, previous = next_point(s, point, previous), point
        s.solutions[slot, size] = BLANK
        size += 1
    s.solution_size[slot] = size


@inlined
def _guess_the_links(s: State) -> None:
    for index in range(s.segment_count):
        segment = s.segments[index]
        first, second = s.cell_at[segment - s.along[segment]], s.cell_at[segment + s.along[segment]]
        linked = (s.link[first, 0] == second) | (s.link[first, 1] == second)
        s.guess[segment] = DRAWN if linked else CROSSED
