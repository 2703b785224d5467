"""The `probe` rung: try a segment one way, and if that breaks the rules, keep the other."""

from typing import Final

from gridmill.engine.facts import BY_PROBE, GIVEN, set_segment, undo
from gridmill.engine.jit import inlined, kernel
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.state import CROSSED, DRAWN, OPEN, State, opposite

SURVIVES: Final = 0


@kernel
def probe(s: State, segment: int, value: int, max_depth: int) -> int:
    """How many facts must be followed up to refute a value; SURVIVES if over `max_depth`."""
    if s.survived[_slot(segment, value)] == s.probe_pass:
        return SURVIVES
    mark = s.top
    set_segment(s, segment, value, GIVEN)
    length: int = SURVIVES
    if not propagate(s, mark + max_depth):
        length = s.head - mark
    elif s.head == s.top:
        # What a harmless assumption implies is harmless too, so this pass need not try it.
        for index in range(mark, s.top):
            at = s.trail[index]
            s.survived[_slot(at, s.value[at])] = s.probe_pass
    undo(s, mark)
    return length


@kernel
def probe_to_rest(s: State, max_depth: int) -> bool:
    """Probe until nothing changes, or the work limit is reached. False on a clash."""
    s.probe_pass += 1
    index = untouched = 0
    while untouched < s.segment_count and s.work < s.work_limit:
        segment = s.segments[index]
        untouched += 1
        for value in (DRAWN, CROSSED):
            if s.value[segment] == OPEN and probe(s, segment, value, max_depth) != SURVIVES:
                set_segment(s, segment, opposite(value), BY_PROBE)
                if not propagate(s, NO_HORIZON):
                    return False
                s.probe_pass += 1
                untouched = 0
        index = index + 1 if index + 1 < s.segment_count else 0
    return True


@kernel
def find_easiest_probe(s: State, rung: int, longest: int) -> int:
    """Note the choice that a rung refutes soonest, if that takes at most `longest` facts.

    Returns how many segments have a choice that is refuted within twice as many. Those are the
    steps that are open to a person who looks for the easiest one.
    """
    s.probe_pass += 1
    s.refuting_rung, usual_rung, s.rung = rung, s.rung, rung
    count, s.shortest = 0, NO_HORIZON
    for index in range(s.segment_count):
        segment = s.segments[index]
        if s.value[segment] != OPEN:
            continue
        for value in (DRAWN, CROSSED):
            length = probe(s, segment, value, 2 * min(longest, s.shortest))
            if length != SURVIVES:
                s.probe_lengths[count] = length
                count += 1
                if length < s.shortest:
                    s.refuted_segment, s.refuted_value, s.shortest = segment, value, length
                break
    s.rung = usual_rung
    open_steps = 0
    for index in range(count if s.shortest <= longest else 0):
        open_steps += s.probe_lengths[index] <= 2 * s.shortest
    return open_steps


@inlined
def deny_refuted(s: State) -> None:
    """Give the segment of the easiest probe its other value."""
    set_segment(s, s.refuted_segment, opposite(s.refuted_value), BY_PROBE)


@inlined
def _slot(at: int, value: int) -> int:
    """An index that tells a segment's two values apart. All labels of a site share one."""
    return 2 * at + (at & value & 1)
