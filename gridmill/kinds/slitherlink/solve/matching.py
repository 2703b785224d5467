"""The `pattern` rung: each new fact is tried as each part of a pattern that it could be."""

from typing import Final

from gridmill.engine.facts import NOWHERE, because, clash, set_segment
from gridmill.engine.jit import inlined, kernel, lowest_bit
from gridmill.engine.state import OPEN, POSITIONS, State, is_segment
from gridmill.kinds.slitherlink.solve.pattern_tables import (
    AT_LEVEL_SEGMENT,
    AT_SQUARE,
    AT_UPRIGHT_SEGMENT,
    SIEVES_PER_KEY,
)
from gridmill.kinds.slitherlink.solve.state import BY_PATTERN

# A cause's detail is this times the form's number, plus the position of its first clue.
PER_FORM: Final = POSITIONS


@kernel
def match_patterns(s: State) -> bool:
    """Apply the patterns that the facts followed up so far complete. False on a clash."""
    while s.pattern_head < s.head:
        at = s.trail[s.pattern_head]
        s.pattern_head += 1
        key = _trigger_key(s, at)
        untried = _sift(s, at, key)
        while untried != 0:
            bit, top = lowest_bit(untried), s.top
            trigger = s.triggers[s.triggers_from[key] + bit]
            form, first = trigger.form, at - _offset(s, trigger.mark)
            if _fits(s, form, first) and not _apply(s, form, first):
                return False
            if s.top > top:
                # What one pattern decides may complete a later one.
                untried = _sift(s, at, key)
            untried &= -2 << bit
    return True


@inlined
def _sift(s: State, at: int, key: int) -> int:
    """The triggers that may fit, a bit each. Few do, and a test of each is often mispredicted.

    Off the lattice it reads some other place, which is harmless: a form that reaches there
    cannot fit.
    """
    passed = -1
    for index in range(SIEVES_PER_KEY):
        sieve = s.sieves[key, index]
        # The mask keeps a place that is off the lattice within the array.
        place = (at + sieve.down * s.stride + sieve.across) & (POSITIONS - 1)
        passed &= sieve.passes[s.value[place]]
    return passed


@inlined
def _trigger_key(s: State, at: int) -> int:
    place = AT_SQUARE
    if is_segment(at):
        place = AT_LEVEL_SEGMENT if s.along[at] == 1 else AT_UPRIGHT_SEGMENT
    key: int = place + s.value[at]
    return key


@inlined
def _offset(s: State, mark: int) -> int:
    offset: int = s.marks[mark].down * s.stride + s.marks[mark].across
    return offset


@inlined
def _fits(s: State, form: int, first: int) -> bool:
    """The clues are compared first. One that would lie past a row's end falls on a dot instead.

    Once they fit, every segment of the form is on the board or in its margin.
    """
    for mark in range(s.forms[form].needs_from, s.forms[form].follows_from):
        at = first + _offset(s, mark)
        if at < 0 or at >= s.area or s.value[at] != s.marks[mark].value:
            return False
    return not _own_ring_is_a_solution(s, form, first)


@inlined
def _own_ring_is_a_solution(s: State, form: int, first: int) -> bool:
    """It is if it meets the clues that it touches, and every other clue is a 0.

    A form that lists no ring meets nothing, and so falls short of its own clues.
    """
    met = 0
    for mark in range(s.forms[form].ring_from, s.forms[form].end):
        label = s.value[first + _offset(s, mark)]
        if label != OPEN:
            if label - 1 != s.marks[mark].value:
                return False
            met += label - 1
    return bool(met == s.clue_sum)


@kernel
def _apply(s: State, form: int, first: int) -> bool:
    cause = because(BY_PATTERN, PER_FORM * form + first)
    for mark in range(s.forms[form].follows_from, s.forms[form].ring_from):
        segment, value = first + _offset(s, mark), s.marks[mark].value
        if s.value[segment] == OPEN:
            set_segment(s, segment, value, cause)
        elif s.value[segment] != value:
            return clash(s, NOWHERE, cause)
    return True
