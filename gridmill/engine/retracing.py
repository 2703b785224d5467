"""Going through a look ahead once more, to see what led to its clash."""

from gridmill.engine.facts import GIVEN, set_segment, undo
from gridmill.engine.jit import kernel
from gridmill.engine.probing import deny_refuted
from gridmill.engine.propagation import NO_HORIZON, cite_cause, cite_clash, propagate
from gridmill.engine.state import State, is_segment


@kernel
def suppose(s: State) -> int:
    """Take back the look ahead that was just made, try its choice again, and stay at the clash.

    Lists in `learned` the segments that the clash needs, last first and down to the choice
    itself, and returns how many. `deny` goes back.
    """
    mark = s.top - 1
    undo(s, mark)
    s.level_start[0], s.depth = mark, 1
    s.rung, s.refuting_rung = s.refuting_rung, s.rung
    set_segment(s, s.refuted_segment, s.refuted_value, GIVEN)
    propagate(s, NO_HORIZON)
    cite_clash(s)
    count = 0
    for index in range(s.top - 1, mark - 1, -1):
        for cited in range(s.why_count):
            s.seen[s.why[cited]] = s.level[s.why[cited]] > 0
        s.why_count = 0
        at = s.trail[index]
        if s.seen[at] or index == mark:
            s.seen[at] = False
            cite_cause(s, at, s.cause[at])
            if is_segment(at):
                s.learned[count] = at
                count += 1
    return count


@kernel
def deny(s: State) -> None:
    undo(s, s.level_start[0])
    s.depth = 0
    s.rung, s.refuting_rung = s.refuting_rung, s.rung
    deny_refuted(s)
