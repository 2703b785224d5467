"""Nogoods: sets of facts that cannot all hold, stored one after another in `nogoods`.

    SIZE  GLUE  NEXT  NEXT+1  FACTS ...        a fact is (value << 16) | position

A nogood is looked at only when one of its first two facts comes true. It sits in the list of
watchers of both, and NEXT and NEXT+1 lead on through those lists.
"""

from typing import Final

from gridmill.engine.facts import BY_NOGOOD, NOWHERE, because, clash, set_segment
from gridmill.engine.jit import inlined, kernel
from gridmill.engine.state import LISTS_PER_POSITION, OPEN, State, is_segment, opposite

SIZE: Final = 0
GLUE: Final = 1  # how many levels of the search it spans: the fewer, the more it is worth
NEXT: Final = 2
FACTS: Final = 4

PERMANENT: Final = 0
END_OF_LIST: Final = 0
FIRST_NOGOOD: Final = 1

VALUE_SHIFT: Final = 16
POSITION_MASK: Final = (1 << VALUE_SHIFT) - 1


@inlined
def fact(at: int, value: int) -> int:
    return (value << VALUE_SHIFT) | at


@inlined
def holds(s: State, packed: int) -> bool:
    holding: bool = s.value[packed & POSITION_MASK] == (packed >> VALUE_SHIFT)
    return holding


@inlined
def _list_of(at: int, value: int) -> int:
    """A site may have more labels than lists, so some share one."""
    return LISTS_PER_POSITION * at + (value & (LISTS_PER_POSITION - 1))


@inlined
def watch(s: State, nogood: int, which: int) -> None:
    packed = s.nogoods[nogood + FACTS + which]
    slot = _list_of(packed & POSITION_MASK, packed >> VALUE_SHIFT)
    s.nogoods[nogood + NEXT + which] = s.watchers[slot]
    s.watchers[slot] = nogood


@kernel
def clear_nogoods(s: State) -> None:
    for slot in range(LISTS_PER_POSITION * s.area):
        s.watchers[slot] = END_OF_LIST
    s.nogood_end = FIRST_NOGOOD


@inlined
def stage_fact(s: State, index: int, packed: int) -> None:
    """Write one fact of the nogood that `add_nogood` will add."""
    s.nogoods[s.nogood_end + FACTS + index] = packed


@inlined
def add_nogood(s: State, size: int, glue: int) -> int:
    """Add the two or more facts that were staged, and return where they are stored."""
    nogood: int = s.nogood_end
    s.nogoods[nogood + SIZE], s.nogoods[nogood + GLUE] = size, glue
    watch(s, nogood, 0)
    watch(s, nogood, 1)
    s.nogood_end = nogood + FACTS + size
    return nogood


@kernel
def forget_nogoods(s: State, most_glue: int, newer_than: int) -> None:
    """With no branch open, drop the old nogoods that span many levels, and close the gaps."""
    end = s.nogood_end
    clear_nogoods(s)
    nogood = FIRST_NOGOOD
    while nogood < end:
        size, glue = s.nogoods[nogood + SIZE], s.nogoods[nogood + GLUE]
        if glue <= most_glue or nogood > newer_than:
            for index in range(size):
                stage_fact(s, index, s.nogoods[nogood + FACTS + index])
            add_nogood(s, size, glue)
        nogood += FACTS + size


@inlined
def visit_watchers(s: State, at: int) -> bool:
    """A fact came true. Each nogood that watched it watches another, or denies its last."""
    words = s.nogoods
    slot = _list_of(at, s.value[at])
    came_true = fact(at, s.value[at])
    nogood = s.watchers[slot]
    s.watchers[slot] = END_OF_LIST
    consistent = True
    while nogood != END_OF_LIST:
        s.work += 1
        which = int((words[nogood + FACTS] & POSITION_MASK) != at)
        following = words[nogood + NEXT + which]
        other = words[nogood + FACTS + 1 - which]
        other_at, other_value = other & POSITION_MASK, other >> VALUE_SHIFT
        found = s.value[other_at]
        threatens = words[nogood + FACTS + which] == came_true
        if consistent and threatens and ((found == OPEN) | (found == other_value)):
            for index in range(nogood + FACTS + 2, nogood + FACTS + words[nogood + SIZE]):
                if not holds(s, words[index]):
                    words[nogood + FACTS + which], words[index] = words[index], came_true
                    break
            else:
                if found == other_value:
                    consistent = clash(s, NOWHERE, because(BY_NOGOOD, nogood))
                elif is_segment(other_at):
                    denied = opposite(other_value)
                    set_segment(s, other_at, denied, because(BY_NOGOOD, nogood))
        watch(s, nogood, which)
        nogood = following
    return consistent
