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
def probe_to_rest(s: State) -> bool:
    """Probe until nothing changes, or the work limit is reached. False on a clash."""
    s.probe_pass += 1
    index = untouched = 0
    while untouched < s.segment_count and s.work < s.work_limit:
        segment = s.segments[index]
        untouched += 1
        for value in (DRAWN, CROSSED):
            if s.value[segment] == OPEN and probe(s, segment, value, NO_HORIZON) != SURVIVES:
                set_segment(s, segment, opposite(value), BY_PROBE)
                if not propagate(s, NO_HORIZON):
                    return False
                s.probe_pass += 1
                untouched = 0
        index = index + 1 if index + 1 < s.segment_count else 0
    return True


@kernel
def find_easiest_probes(s: State, max_depth: int) -> int:
    """List the probes that are refuted within twice the length of the shortest, and count them.

    These are the steps that are open to a person who looks for the easiest one.
    """
    s.probe_pass += 1
    count, shortest = 0, NO_HORIZON
    for index in range(s.segment_count):
        segment = s.segments[index]
        if s.value[segment] != OPEN:
            continue
        for value in (DRAWN, CROSSED):
            length = probe(s, segment, value, min(max_depth, 2 * shortest))
            if length != SURVIVES:
                _list_refuted(s, count, segment, value, length)
                count += 1
                shortest = min(shortest, length)
                break
    kept = 0
    for index in range(count):
        length = s.refuted_length[index]
        if length <= 2 * shortest:
            _list_refuted(s, kept, s.refuted_segment[index], s.refuted_value[index], length)
            kept += 1
    s.refuted_count, s.shortest = kept, shortest
    return kept


@kernel
def deny_refuted(s: State) -> None:
    """Give each listed segment its other value."""
    for index in range(s.refuted_count):
        set_segment(s, s.refuted_segment[index], opposite(s.refuted_value[index]), BY_PROBE)


@inlined
def _slot(at: int, value: int) -> int:
    """An index that tells a segment's two values apart. All labels of a site share one."""
    return 2 * at + (at & value & 1)


@inlined
def _list_refuted(s: State, index: int, segment: int, value: int, length: int) -> None:
    s.refuted_segment[index], s.refuted_value[index] = segment, value
    s.refuted_length[index] = length
