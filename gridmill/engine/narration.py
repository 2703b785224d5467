"""Reading the trail back as the steps of an argument."""

from collections.abc import Callable, Iterator
from itertools import groupby

from gridmill.engine.facts import GIVEN, set_segment, undo
from gridmill.engine.jit import kernel
from gridmill.engine.propagation import NO_HORIZON, cite_cause, cite_clash, propagate
from gridmill.engine.state import CROSSED, DRAWN, State, is_segment
from gridmill.model.step import Step
from gridmill.model.terms import Point, Segment

# From a segment and its cause to the rung, the reason in words, and the cells to look at.
Describe = Callable[[int, int], tuple[str, str, tuple[Point, ...]]]


def place_of(s: State, at: int) -> Point:
    """The row and column of a point, or of the point at a square's top left."""
    row, column = divmod(int(at), int(s["stride"]))
    return row // 2 - 1, column // 2 - 1


def ends_of(s: State, segment: int) -> Segment:
    along = int(s["along"][segment])
    return place_of(s, segment - along), place_of(s, segment + along)


def name_of(place: Point) -> str:
    return f"r{place[0] + 1}c{place[1] + 1}"


def steps_since(s: State, mark: int, describe: Describe) -> Iterator[Step]:
    """One step for each run of segments on the trail that were decided for the same reason."""
    value, cause = s["value"], s["cause"]
    segments = [at for at in s["trail"][mark : s["top"]].tolist() if at & 1]
    for (rung, reason, cells), run in groupby(segments, lambda at: describe(at, int(cause[at]))):
        decided = [(value[at], ends_of(s, at)) for at in run]
        drawn = tuple(ends for state, ends in decided if state == DRAWN)
        crossed = tuple(ends for state, ends in decided if state == CROSSED)
        yield Step(rung, reason, drawn, crossed, cells)


@kernel
def suppose(s: State, segment: int, value: int) -> int:
    """Make a refuted assumption again, and stay at its clash.

    Lists in `learned` the segments that it forced and that the clash needs, last first, and
    returns how many. `withdraw` goes back.
    """
    s.level_start[0] = s.top
    s.depth = 1
    set_segment(s, segment, value, GIVEN)
    count = 0
    if propagate(s, NO_HORIZON):
        return count
    cite_clash(s)
    for index in range(s.top - 1, s.level_start[0], -1):
        for cited in range(s.why_count):
            s.seen[s.why[cited]] = s.level[s.why[cited]] > 0 and s.why[cited] != segment
        s.why_count = 0
        at = s.trail[index]
        if s.seen[at]:
            s.seen[at] = False
            cite_cause(s, at, s.cause[at])
            if is_segment(at):
                s.learned[count] = at
                count += 1
    return count


@kernel
def withdraw(s: State) -> None:
    undo(s, s.level_start[0])
    s.depth = 0
