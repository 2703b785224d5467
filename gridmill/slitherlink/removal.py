"""Removing clues, one at a time in a random order, as long as a rung still finishes the board.

A clue can go if the others decide its four sides, for then it has nothing left to say. To try
them all without solving afresh each time, the turns are split in halves: give the later half,
settle the earlier half's fate, take the later half back, give what was kept, and go on.

On a symmetric board a turn is a clue and its twin.
"""

from typing import Final

from gridmill.engine.facts import BY_PROBE, set_segment, undo
from gridmill.engine.jit import inlined, kernel
from gridmill.engine.probing import SURVIVES, probe
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.sites import CROSSED_SHIFT, SIDES
from gridmill.engine.state import CROSSED, DRAWN, OPEN, State, is_segment
from gridmill.slitherlink.ladder import give_clue
from gridmill.slitherlink.state import COLOUR, PROBE

# How many facts to follow up between looks at whether the question is already answered.
_STRIDE: Final = 12
# The longest refutation that removal may rely on.
_PATIENCE: Final = 40


@kernel
def remove_clues(s: State, turns: int, rung: int) -> int:
    """Move the turns that must stay to the front of `turn`, and count them."""
    s.rung = min(rung, COLOUR)
    start, end, splits = 0, turns, 0
    while True:
        start = _drop_settled(s, start, end)
        if end - start > 1:
            s.split_start[splits], s.split_end[splits], s.split_mark[splits] = start, end, s.top
            splits += 1
            middle = (start + end) // 2
            _give_kept(s, middle, end, start, middle, rung)
            end = middle
        elif splits > 0:
            splits -= 1
            undo(s, s.split_mark[splits])
            start, end = end, s.split_end[splits]
            _give_kept(s, s.split_start[splits], start, start, end, rung)
        else:
            break
    undo(s, 0)
    kept = 0
    for index in range(turns):
        cell = s.turn[index]
        if not s.dropped[cell]:
            s.turn[index], s.turn[kept] = s.turn[kept], cell
            kept += 1
    return kept


@inlined
def twin_of(s: State, cell: int) -> int:
    twin: int = s.width * s.height - 1 - cell if s.symmetric else cell
    return twin


@inlined
def _is_settled(s: State, cell: int) -> bool:
    word, twin = s.site[s.square_of[cell]], s.site[s.square_of[twin_of(s, cell)]]
    settled: bool = (word | word >> CROSSED_SHIFT) & (twin | twin >> CROSSED_SHIFT) & SIDES == SIDES
    return settled


@inlined
def give_turn(s: State, cell: int) -> None:
    give_clue(s, s.square_of[cell], s.cells[cell])
    twin = twin_of(s, cell)
    if twin != cell:
        give_clue(s, s.square_of[twin], s.cells[twin])


@inlined
def _drop_settled(s: State, start: int, end: int) -> int:
    """Drop turns up to the first that has an open side, and return where that is."""
    while start < end and (s.dropped[s.turn[start]] or _is_settled(s, s.turn[start])):
        s.dropped[s.turn[start]] = True
        start += 1
    return start


@kernel
def _give_kept(s: State, first: int, last: int, start: int, end: int, rung: int) -> None:
    """Give the turns from `first` to `last`, and solve until those from `start` to `end` settle."""
    start = _drop_settled(s, start, end)
    if start == end:
        return
    mark = s.top
    for index in range(first, last):
        cell = s.turn[index]
        if not s.dropped[cell] and not _is_settled(s, cell):
            give_turn(s, cell)
    while s.head < s.top and start < end:
        propagate(s, s.head + _STRIDE)
        start = _drop_settled(s, start, end)
    if rung == PROBE and start < end:
        _probe_near_news(s, mark, start, end)


@inlined
def _probe_near_news(s: State, news: int, start: int, end: int) -> None:
    """Probe around the facts from `news` on. Only the wrong value can fail, so only it is tried.

    That may overlook a step, and keep a clue too many. It never drops one that is needed.
    """
    s.probe_pass += 1
    waiting = 0
    while start < end:
        for index in range(news, s.top):
            waiting = _suspect_around(s, s.trail[index], waiting)
        news = s.top
        if waiting == 0:
            return
        waiting -= 1
        segment = s.suspects[waiting]
        s.suspected[segment] = False
        truth = s.guess[segment]
        wrong = DRAWN + CROSSED - truth
        if s.value[segment] == OPEN and probe(s, segment, wrong, _PATIENCE) != SURVIVES:
            set_segment(s, segment, truth, BY_PROBE)
            propagate(s, NO_HORIZON)
            s.probe_pass += 1
            start = _drop_settled(s, start, end)
    for index in range(waiting):
        s.suspected[s.suspects[index]] = False


@inlined
def _suspect_around(s: State, at: int, waiting: int) -> int:
    """List the open sides of the sites next to a segment, or of a clue's dots."""
    for direction in range(4):
        site = at + s.toward[direction] + (0 if is_segment(at) else s.toward[direction + 1 & 3])
        for side in range(4):
            segment = site + s.toward[side]
            if s.value[segment] == OPEN and not s.suspected[segment]:
                s.suspected[segment] = True
                s.suspects[waiting] = segment
                waiting += 1
    return waiting
