"""Making a candidate: a loop, its clues, and the fewest of them that its tier needs."""

from typing import Final

from gridmill.engine.facts import undo
from gridmill.engine.jit import entry, inlined, kernel
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.random import below, seed_random
from gridmill.engine.state import CROSSED, DRAWN, OPEN, State
from gridmill.packing import BLANK
from gridmill.slitherlink.coast import coast_sides, erode, grow_land
from gridmill.slitherlink.ladder import clear_board, give_clue
from gridmill.slitherlink.removal import give_turn, remove_clues, twin_of
from gridmill.slitherlink.state import COLOUR, LOOP, PROBE, open_segments

ANY_RUNG: Final = -1

_REPAIRS: Final = 200


@entry
def make_board(s: State, seed: int, index: int, rung: int, least_clues: int) -> bool:
    """Write a candidate to `cells`. False if the rung cannot finish it even with every clue."""
    seed_random(s, seed, index)
    if rung == ANY_RUNG:
        rung = LOOP + below(s, PROBE - LOOP + 1)
    s.canon_width, s.canon_height = s.width, s.height
    clear_board(s)
    grow_land(s)
    if not _repair_coast(s, min(rung, COLOUR)):
        return False
    turns = kept = _shuffle_turns(s)
    if rung == PROBE:
        _note_the_answer(s)
    undo(s, 0)
    # Probing is dear, so `colour` first takes what it can.
    for stage in range(min(rung, COLOUR), rung + 1):
        kept = remove_clues(s, kept, stage)
    if least_clues > 0:
        _restore_clues(s, kept, turns, rung, least_clues)
    for turn in range(turns):
        cell = s.turn[turn]
        if s.dropped[cell]:
            s.cells[cell] = s.cells[twin_of(s, cell)] = BLANK
    return True


@inlined
def _repair_coast(s: State, rung: int) -> bool:
    """Reshape the coast wherever the rung stalls, until it finishes the fully clued board."""
    s.rung = rung
    for _ in range(_REPAIRS):
        undo(s, 0)
        for row in range(s.height):
            for column in range(s.width):
                cell = row * s.width + column
                s.cells[cell] = coast_sides(s, (row + 1) * (s.width + 2) + column + 1)
                give_clue(s, s.square_of[cell], s.cells[cell])
        propagate(s, NO_HORIZON)
        if open_segments(s) == 0:
            return True
        for row in range(s.height):
            for column in range(s.width):
                square = s.square_of[row * s.width + column]
                if s.value[square - 1] == OPEN or s.value[square - s.stride] == OPEN:
                    erode(s, row, column)
    return False


@inlined
def _shuffle_turns(s: State) -> int:
    cells = s.width * s.height
    turns: int = (cells + 1) // 2 if s.symmetric else cells
    for cell in range(turns):
        other = below(s, cell + 1)
        s.turn[cell] = s.turn[other]
        s.turn[other] = cell
        s.dropped[cell] = False
    return turns


@inlined
def _note_the_answer(s: State) -> None:
    for index in range(s.segment_count):
        segment = s.segments[index]
        s.guess[segment] = DRAWN if s.value[segment] == DRAWN else CROSSED


@kernel
def _restore_clues(s: State, kept: int, turns: int, rung: int, least_clues: int) -> None:
    """Put clues back up to a count: first those that still leave the rung below stalled."""
    s.rung = rung - 1
    for turn in range(kept):
        give_turn(s, s.turn[turn])
    propagate(s, NO_HORIZON)
    for choosy in (rung > LOOP, False):
        for turn in range(kept, turns):
            cell, mark = s.turn[turn], s.top
            if s.dropped[cell] and s.clue_count < least_clues:
                give_turn(s, cell)
                propagate(s, NO_HORIZON)
                if choosy and open_segments(s) == 0:
                    undo(s, mark)
                else:
                    s.dropped[cell] = False
