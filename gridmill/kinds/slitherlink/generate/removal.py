"""Removing clues, one at a time, as long as a rung still finishes the board.

A clue is *redundant* if the others decide its four sides, for then it has nothing left to say. To
try them all without solving afresh each time, they are split in halves: give the later half,
decide the earlier half's fate, take the later half back, give what was kept, and go on.
Clues go and stay in whole groups (groups.py).
"""

from typing import Final

from gridmill.engine.facts import BY_PROBE, set_segment, undo
from gridmill.engine.jit import inlined, kernel
from gridmill.engine.probing import SURVIVES, probe
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.sites import SIDES
from gridmill.engine.state import OPEN, State, decided_sides, is_segment, opposite
from gridmill.kinds.slitherlink.generate.groups import END_OF_GROUP
from gridmill.kinds.slitherlink.generate.second_solution import has_second_solution
from gridmill.kinds.slitherlink.rungs import COLOUR, LOOP, PROBE
from gridmill.kinds.slitherlink.solve.ladder import give_clue
from gridmill.kinds.slitherlink.solve.lattice import sideways

# How many facts to follow up between looks at whether the question is already answered.
_FACTS_BETWEEN_LOOKS: Final = 16


@inlined
def _give_group(s: State, cell: int) -> None:
    while cell != END_OF_GROUP:
        give_clue(s, s.square_of[cell], s.cells[cell])
        cell = s.next_in_group[cell]


@kernel
def thin_out(s: State, groups: int, rung: int) -> int:
    """Drop the groups that earlier ones make redundant. List the rest anew, and count them.

    The clues that the solving reaches last are listed first. Neighbours in the list then rest
    on the same earlier work, which `remove_clues` does once for them all.
    """
    s.rung = rung
    for index in range(groups):
        cell = s.removal_order[index]
        s.dropped[cell] = True
        if not _is_redundant(s, cell):
            _give_group(s, cell)
            propagate(s, NO_HORIZON)
    kept = 0
    for index in range(s.top - 1, -1, -1):
        at = s.trail[index]
        across = sideways(s, at)
        for square in (at - across, at + across):
            if is_segment(at) and s.value[square] != OPEN:
                cell = s.group_of[s.cell_of[square]]
                if s.dropped[cell]:
                    s.dropped[cell], s.removal_order[kept] = False, cell
                    kept += 1
    undo(s, 0)
    return kept


@kernel
def remove_clues(s: State, groups: int, rung: int) -> None:
    """Drop each of the first groups that the rung can do without. `probe` needs `answer`.

    Probing is dear, so `colour` first takes what it can, and a search shows most of the rest to
    be essential. They stay so as other clues go, and only the few in doubt are tried again.
    """
    s.rung = min(rung, COLOUR)
    _try_each(s, groups, groups, searching=rung == PROBE, probing=False)
    if rung == PROBE:
        _try_each(s, _list_doubtful_first(s, groups), groups, searching=True, probing=True)


@inlined
def _list_doubtful_first(s: State, groups: int) -> int:
    """Move the groups that are neither dropped nor essential to the front, and count them."""
    doubtful = 0
    for index in range(groups):
        cell = s.removal_order[index]
        if not (s.dropped[cell] or s.essential[cell]):
            s.removal_order[index], s.removal_order[doubtful] = s.removal_order[doubtful], cell
            doubtful += 1
    return doubtful


@kernel
def _try_each(s: State, tried: int, groups: int, searching: bool, probing: bool) -> None:
    """Decide the fate of the first `tried` groups. The others are given throughout."""
    # The groups from `start` to `end` are in question, and those from `first` to `last` are given.
    start, end = 0, tried
    first, last = tried, groups
    splits = 0
    while True:
        start = _drop_redundant(s, start, end)
        if start < end:
            start = _give_and_solve(s, first, last, start, end)
        if searching and end - start == 1:
            cell = s.removal_order[start]
            s.essential[cell] = _leaves_a_choice(s, cell)
            if probing and not s.essential[cell]:
                start = _probe_wrong_values(s, start, end)
        if end - start > 1:
            s.split_start[splits], s.split_end[splits], s.split_mark[splits] = start, end, s.top
            splits += 1
            first, last = (start + end) // 2, end
            end = first
        elif splits > 0:
            splits -= 1
            undo(s, s.split_mark[splits])
            first, last = s.split_start[splits], end
            start, end = end, s.split_end[splits]
        else:
            break
    undo(s, 0)


@inlined
def _is_redundant(s: State, cell: int) -> bool:
    while cell != END_OF_GROUP and decided_sides(s.site[s.square_of[cell]]) == SIDES:
        cell = s.next_in_group[cell]
    return cell == END_OF_GROUP


@inlined
def _drop_redundant(s: State, start: int, end: int) -> int:
    """Drop groups up to the first that has an open side, and return where that is."""
    while start < end:
        cell = s.removal_order[start]
        if not (s.dropped[cell] or _is_redundant(s, cell)):
            break
        s.dropped[cell] = True
        start += 1
    return start


@inlined
def _give_and_solve(s: State, first: int, last: int, start: int, end: int) -> int:
    """Give the groups from `first` to `last`, and drop the redundant from `start` to `end`."""
    for index in range(first, last):
        cell = s.removal_order[index]
        if not s.dropped[cell] and not _is_redundant(s, cell):
            _give_group(s, cell)
    while s.head < s.top and start < end:
        propagate(s, s.head + _FACTS_BETWEEN_LOOKS)
        start = _drop_redundant(s, start, end)
    return start


@inlined
def _leaves_a_choice(s: State, cell: int) -> bool:
    while cell != END_OF_GROUP and not has_second_solution(s, s.square_of[cell]):
        cell = s.next_in_group[cell]
    return cell != END_OF_GROUP


@kernel
def _probe_wrong_values(s: State, start: int, end: int) -> int:
    """Probe until the groups are redundant or nothing changes. A right value is never refuted.

    A probe takes only plain steps, so that anyone can follow each link of its chain.
    """
    s.probe_pass += 1
    index = untouched = 0
    while untouched < s.segment_count and start < end:
        segment = s.segments[index]
        right = s.answer[segment]
        wrong = opposite(right)
        untouched += 1
        s.rung = LOOP
        refuted = s.value[segment] == OPEN and probe(s, segment, wrong, NO_HORIZON) != SURVIVES
        s.rung = COLOUR
        if refuted:
            set_segment(s, segment, right, BY_PROBE)
            propagate(s, NO_HORIZON)
            s.probe_pass += 1
            untouched = 0
            start = _drop_redundant(s, start, end)
        index = index + 1 if index + 1 < s.segment_count else 0
    return start
