"""A candidate's board: a loop, and as few of its clues as a rung needs."""

from typing import Final

import numpy as np

from gridmill.engine.facts import undo
from gridmill.engine.jit import entry, inlined, kernel
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.random import random_below, seed_random
from gridmill.engine.state import OPEN, State
from gridmill.kinds.slitherlink.generate.growth import coast_sides, erode, grow_land, make_zero
from gridmill.kinds.slitherlink.generate.removal import remove_clues, thin_out
from gridmill.kinds.slitherlink.rungs import COLOUR, PATTERN, PROBE
from gridmill.kinds.slitherlink.solve.coast import plot_at
from gridmill.kinds.slitherlink.solve.ladder import clear_unturned, give_clue
from gridmill.kinds.slitherlink.solve.state import open_segments
from gridmill.model.packing import BLANK

_MOST_REPAIRS: Final = 200
# In a repair, one stalled square in so many is made a 0, and of the rest one in so many eroded.
_MAKE_ZERO_ONE_IN: Final = 8
_ERODE_ONE_IN: Final = 2


@entry
def make_board(s: State, seed: int, index: int, salt: int, lowest: int, highest: int) -> None:
    """Write a candidate to `cells`, for a rung picked from a range.

    If the rung cannot finish it, it keeps every clue. `removal_order` lists all groups at random.
    """
    seed_random(s, seed, index)
    s.random ^= np.uint64(salt)
    rung = lowest + random_below(s, highest - lowest + 1)
    clear_unturned(s)
    grow_land(s)
    if _repair_coast(s, min(rung, COLOUR)):
        _drop_clues(s, rung)
    _shuffle_groups(s)


@inlined
def _drop_clues(s: State, rung: int) -> None:
    if rung == PROBE:
        for number in range(s.segment_count):
            s.answer[s.segments[number]] = s.value[s.segments[number]]
    undo(s, 0)
    groups = _shuffle_groups(s)
    remove_clues(s, thin_out(s, groups, min(rung, COLOUR)), rung)
    for cell in range(s.width * s.height):
        if s.dropped[s.group_of[cell]]:
            s.cells[cell] = BLANK


@kernel
def _repair_coast(s: State, rung: int) -> bool:
    """Reshape the coast wherever the rung stalls, until it finishes the fully clued board."""
    s.rung = rung
    for _ in range(_MOST_REPAIRS):
        undo(s, 0)
        for row in range(s.height):
            for column in range(s.width):
                cell = row * s.width + column
                s.cells[cell] = s.every_clue[cell] = coast_sides(s, plot_at(s, row, column))
                give_clue(s, s.square_of[cell], s.cells[cell])
        propagate(s, NO_HORIZON)
        if open_segments(s) == 0:
            return True
        for row in range(s.height):
            for column in range(s.width):
                square = s.square_of[row * s.width + column]
                if s.value[square - 1] == OPEN or s.value[square - s.stride] == OPEN:
                    if rung <= PATTERN and random_below(s, _MAKE_ZERO_ONE_IN) == 0:
                        make_zero(s, plot_at(s, row, column))
                    elif random_below(s, _ERODE_ONE_IN) == 0:
                        erode(s, plot_at(s, row, column))
    return False


@inlined
def _shuffle_groups(s: State) -> int:
    groups = 0
    for cell in range(s.width * s.height):
        if s.group_of[cell] == cell:
            other = random_below(s, groups + 1)
            s.removal_order[groups] = s.removal_order[other]
            s.removal_order[other] = cell
            groups += 1
    return groups
