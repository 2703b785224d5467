"""Putting results into words: verdicts, and the trail as the steps of an argument."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from gridmill.engine.facts import BY_PROBE, GIVEN, set_segment, undo
from gridmill.engine.jit import kernel
from gridmill.engine.propagation import NO_HORIZON, cite_cause, cite_clash, propagate
from gridmill.engine.rungs import Ladder
from gridmill.engine.state import CROSSED, DRAWN, State, is_segment, opposite
from gridmill.model.step import Step
from gridmill.model.terms import Point, Segment, Verdict

# The rung, the reason in words, and the cells to look at.
Description = tuple[int, str, tuple[Point, ...]]
# From a segment and its cause.
Describe = Callable[[int, int], Description]


class Refuted(NamedTuple):
    """A segment's value that leads to a clash, after so many facts have been followed up."""

    length: int
    segment: int
    value: int


def place_of(s: State, at: int) -> Point:
    """The row and column of a point, or of the point at a square's top left."""
    row, column = divmod(int(at), int(s["stride"]))
    return row // 2 - 1, column // 2 - 1


def ends_of(s: State, segment: int) -> Segment:
    along = int(s["along"][segment])
    return place_of(s, segment - along), place_of(s, segment + along)


def name_of(place: Point) -> str:
    return f"r{place[0] + 1}c{place[1] + 1}"


def verdict_in_words(verdict: Verdict, cap: int) -> str:
    """What to say of a board, where its kind has nothing to add."""
    return {
        "unique": "has exactly one solution",
        "multiple": "has more than one solution",
        "none": "has no solution",
        "capped": f"was not decided within the cap of {cap:,} branch points",
    }[verdict]


def steps_since(s: State, mark: int, ladder: Ladder, describe: Describe) -> Iterator[Step]:
    """One step for each run of segments on the trail that were decided for the same reason."""
    value, cause = s["value"], s["cause"]
    segments = [at for at in s["trail"][mark : s["top"]].tolist() if at & 1]
    for (rung, reason, cells), run in groupby(segments, lambda at: describe(at, int(cause[at]))):
        decided = [(value[at], ends_of(s, at)) for at in run]
        drawn = tuple(ends for side, ends in decided if side == DRAWN)
        crossed = tuple(ends for side, ends in decided if side == CROSSED)
        yield Step(ladder.names[rung], reason, drawn, crossed, cells)


def refuted_probes(s: State) -> list[Refuted]:
    """Those that `find_easiest_probes` listed, shortest first."""
    fields = ("refuted_length", "refuted_segment", "refuted_value")
    return sorted(map(Refuted, *(s[field][: s["refuted_count"]].tolist() for field in fields)))


def forced_lines(s: State, count: int) -> list[int]:
    """The drawn segments among the `count` that `suppose` listed, first to last."""
    return [at for at in reversed(s["learned"][:count].tolist()) if s["value"][at] == DRAWN]


def denial(s: State, refuted: Refuted, ladder: Ladder, description: Description) -> Step:
    """The step that gives a refuted segment its other value."""
    rung, reason, cells = description
    segment = (ends_of(s, refuted.segment),)
    drawn, crossed = ((), segment) if refuted.value == DRAWN else (segment, ())
    return Step(ladder.names[rung], reason, drawn, crossed, cells)


@kernel
def suppose(s: State, segment: int, value: int) -> int:
    """Make a refuted assumption again, and stay at its clash.

    Lists in `learned` the segments that it forced and that the clash needs, last first, and
    returns how many. `deny` goes back.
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
def deny(s: State, segment: int, value: int) -> None:
    """Take back what was supposed, and give the segment its other value."""
    undo(s, s.level_start[0])
    s.depth = 0
    set_segment(s, segment, opposite(value), BY_PROBE)
