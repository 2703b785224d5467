"""A candidate's board: a loop, and as few of its clues as its tier needs."""

from typing import Final

import numpy as np

from gridmill.engine.facts import undo
from gridmill.engine.jit import entry, inlined, kernel
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.random import random_below, seed_random
from gridmill.engine.state import OPEN, State
from gridmill.kinds.slitherlink.generate.growth import coast_sides, erode, grow_land, make_zero
from gridmill.kinds.slitherlink.generate.removal import give_group, remove_clues, thin_out, twin_of
from gridmill.kinds.slitherlink.rungs import COLOUR, COUNT, LOOP, NO_RUNG, PROBE
from gridmill.kinds.slitherlink.solve.coast import plot_at
from gridmill.kinds.slitherlink.solve.ladder import clear_board, give_clue
from gridmill.kinds.slitherlink.solve.state import open_segments
from gridmill.model.packing import BLANK

# No recipe asks for `count`, so it stands for a rung picked at random.
ANY_RUNG: Final = COUNT

_MOST_REPAIRS: Final = 200
# In a repair, one stalled square in so many is made a 0, and of the rest one in so many eroded.
_MAKE_ZERO_ONE_IN: Final = 8
_ERODE_ONE_IN: Final = 2


@entry
def make_board(s: State, seed: int, index: int, rung: int, least_clues: int) -> None:
    """Write a candidate to `cells`. If the rung cannot finish it, it keeps every clue."""
    seed_random(s, seed, index)
    # The sections of a book may share a seed, but must not share their loops.
    s.random ^= np.uint64((2 * least_clues + s.symmetric) * NO_RUNG + rung)
    if rung == ANY_RUNG:
        rung = LOOP + random_below(s, PROBE - LOOP + 1)
    s.canon_width, s.canon_height = s.width, s.height
    clear_board(s)
    grow_land(s)
    if not _repair_coast(s, min(rung, COLOUR)):
        return
    if rung == PROBE:
        for number in range(s.segment_count):
            s.answer[s.segments[number]] = s.value[s.segments[number]]
    undo(s, 0)
    groups = _shuffle_groups(s)
    kept = thin_out(s, groups, min(rung, COLOUR))
    # Probing is dear, so `colour` first takes what it can.
    for removing_rung in range(min(rung, COLOUR), rung + 1):
        remove_clues(s, kept, removing_rung)
    if least_clues > 0:
        _restore_clues(s, rung, least_clues)
    for cell in range(groups):
        if s.dropped[cell]:
            s.cells[cell] = s.cells[twin_of(s, cell)] = BLANK


@kernel
def _repair_coast(s: State, rung: int) -> bool:
    """Reshape the coast wherever the rung stalls, until it finishes the fully clued board."""
    s.rung = rung
    for _ in range(_MOST_REPAIRS):
        undo(s, 0)
        for row in range(s.height):
            for column in range(s.width):
                cell = row * s.width + column
                s.cells[cell] = coast_sides(s, plot_at(s, row, column))
                give_clue(s, s.square_of[cell], s.cells[cell])
        propagate(s, NO_HORIZON)
        if open_segments(s) == 0:
            return True
        for row in range(s.height):
            for column in range(s.width):
                square = s.square_of[row * s.width + column]
                if s.value[square - 1] == OPEN or s.value[square - s.stride] == OPEN:
                    if rung == LOOP and random_below(s, _MAKE_ZERO_ONE_IN) == 0:
                        make_zero(s, plot_at(s, row, column))
                    elif random_below(s, _ERODE_ONE_IN) == 0:
                        erode(s, plot_at(s, row, column))
    return False


@inlined
def _shuffle_groups(s: State) -> int:
    cells = s.width * s.height
    groups: int = (cells + 1) // 2 if s.symmetric else cells
    for cell in range(groups):
        other = random_below(s, cell + 1)
        s.removal_order[cell] = s.removal_order[other]
        s.removal_order[other] = cell
    return groups


@kernel
def _restore_clues(s: State, rung: int, least_clues: int) -> None:
    """Put clues back up to a count: first those that still leave the rung below stalled."""
    s.rung = rung - 1
    groups = _shuffle_groups(s)
    for cell in range(groups):
        if not s.dropped[cell]:
            give_group(s, cell)
    propagate(s, NO_HORIZON)
    for choosy in (rung > LOOP, False):
        for index in range(groups):
            cell, mark = s.removal_order[index], s.top
            if s.dropped[cell] and s.clue_count < least_clues:
                give_group(s, cell)
                propagate(s, NO_HORIZON)
                if choosy and open_segments(s) == 0:
                    undo(s, mark)
                else:
                    s.dropped[cell] = False
