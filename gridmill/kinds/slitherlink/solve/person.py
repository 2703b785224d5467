"""The model of a person. Grades add up its steps, and explanations put them into words.

It takes every plain step, and then every pattern. When neither is left it takes the one easiest
step that is open, and starts again.
"""

from typing import Final

from gridmill.engine.facts import undo
from gridmill.engine.jit import entry, kernel
from gridmill.engine.probing import find_easiest_probe
from gridmill.engine.propagation import NO_HORIZON
from gridmill.engine.scoring import add_round, look_ahead
from gridmill.engine.state import State
from gridmill.kinds.slitherlink.rungs import COLOUR, CORNER, LOOP, NO_RUNG, PATTERN, PROBE
from gridmill.kinds.slitherlink.solve.ladder import (
    apply_corner_and_colour,
    rewind_corners_and_colours,
)
from gridmill.kinds.slitherlink.solve.matching import match_patterns

# How hard each technique is, as the length of a look ahead that takes as much effort.
PATTERN_STEP: Final = 2
CORNER_STEP: Final = 4
SHADING_STEP: Final = 8
SHADING_BY_CLUES_STEP: Final = 20
# What a look ahead costs on top of its length, if its chain needs more than plain steps.
DEEP_LOOK_AHEAD: Final = 20

# Each with its rung, and whether it shades by lines and crosses alone.
_ARGUMENTS: Final = (
    (CORNER_STEP, CORNER, False),
    (SHADING_STEP, COLOUR, True),
    (SHADING_BY_CLUES_STEP, COLOUR, False),
)


@entry
def take_step(s: State) -> int:
    """Put the next step on the trail, where no plain one is left. Returns its rung, or NO_RUNG."""
    if not match_patterns(s):
        return NO_RUNG
    if s.top > s.head:
        add_round(s, PATTERN_STEP, s.top - s.head)
        return PATTERN
    # A longer look ahead would lose to any argument, so it is sought only when there is none.
    probes = find_easiest_probe(s, LOOP, SHADING_BY_CLUES_STEP)
    for hardness, rung, lines_only in _ARGUMENTS:
        if probes > 0 and s.shortest <= hardness:
            break
        open_steps = _take_first_step(s, rung, lines_only)
        if open_steps < 0:
            return NO_RUNG
        if open_steps > 0:
            add_round(s, hardness, open_steps)
            return rung
    if probes == 0:
        probes = find_easiest_probe(s, LOOP, NO_HORIZON)
    if probes == 0:
        probes = find_easiest_probe(s, COLOUR, NO_HORIZON)
    if probes == 0:
        return NO_RUNG
    look_ahead(s, probes, DEEP_LOOK_AHEAD if s.refuting_rung == COLOUR else 0)
    return PROBE


@kernel
def _take_first_step(s: State, rung: int, lines_only: bool) -> int:
    """Returns how many segments the rung could decide at once, or -1 on a clash.

    It starts afresh, so that the step owes nothing to what a harder technique found before.
    """
    rewind_corners_and_colours(s, 0)
    mark, s.lines_only = s.top, lines_only
    consistent = apply_corner_and_colour(s, rung)
    count, end, s.lines_only = s.top - mark, mark, False
    while consistent and end < s.top and s.cause[s.trail[end]] == s.cause[s.trail[mark]]:
        end += 1
    undo(s, end)
    s.head = mark
    return int(count) if consistent else -1
