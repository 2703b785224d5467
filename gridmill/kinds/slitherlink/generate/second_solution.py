"""Looking for a second loop while a clue is left out. If there is one, no rung can spare the clue.

That is most often so, and a search shows it sooner than probing would. Where it finds none
the probes decide, so it never changes which clues are kept.
"""

from typing import Final

from gridmill.engine.facts import GIVEN, set_segment, undo
from gridmill.engine.jit import inlined, kernel
from gridmill.engine.learning import back_to
from gridmill.engine.nogoods import PERMANENT, add_nogood, fact, stage_fact
from gridmill.engine.search import FOUND, begin_search, next_solution, set_cap
from gridmill.engine.state import OPEN, State, opposite
from gridmill.kinds.slitherlink.rungs import LOOP

# A search that finds a loop is short. A long one most often ends with none.
_MOST_BRANCHES: Final = 20


@kernel
def has_second_solution(s: State, square: int) -> bool:
    """Whether a short search finds a loop that differs from `answer` at a square's sides."""
    mark, rung = s.top, s.rung
    s.rung = LOOP
    set_cap(s, _MOST_BRANCHES)
    begin_search(s)
    _start_near(s, square)
    found = _rule_out_answer(s, square) and next_solution(s) == FOUND
    back_to(s, 0)
    undo(s, mark)
    # What it learned holds only for these clues.
    s.nogood_end, s.rung = 0, rung
    return found


@inlined
def _start_near(s: State, square: int) -> None:
    """Branch outwards from the square, and as in the answer, of which most are near copies."""
    rows, stride = s.area // s.stride, s.stride
    middle_row, middle_column = divmod(square, stride)
    for row in range(rows):
        for column in range(stride):
            at = row * stride + column
            distance = abs(row - middle_row) + abs(column - middle_column)
            s.activity[at] *= rows + stride - distance
            s.preferred[at] = s.answer[at]
    s.preferences_fixed = True


@inlined
def _rule_out_answer(s: State, square: int) -> bool:
    """Forbid the answer's drawing of a square's open sides. False if none is open."""
    count = last = 0
    for direction in range(4):
        side = square + s.toward[direction]
        if s.value[side] == OPEN:
            stage_fact(s, count, fact(side, s.answer[side]))
            count, last = count + 1, side
    if count > 1:
        add_nogood(s, count, PERMANENT)
    elif count == 1:
        set_segment(s, last, opposite(s.answer[last]), GIVEN)
    return count > 0
