"""The canonical form of a board under turns and mirrors. Every id depends on it, for ever."""

from hashlib import blake2b
from typing import Final

from gridmill.engine.jit import inlined, kernel
from gridmill.engine.state import State
from gridmill.model.packing import BLANK

# The bits of a symmetry, which leads from the canonical form to the board: first any transposing.
MIRRORED: Final = 1
UPENDED: Final = 2
TRANSPOSED: Final = 4


@kernel
def canonicalise(s: State, renumber: bool) -> None:
    """Write to `canon` the least reading of `cells` that is no taller than it is wide.

    With `renumber`, clues go up to half the cell count, and are numbered anew as they appear.
    """
    width, height = s.width, s.height
    s.canon_width, s.canon_height = max(width, height), min(width, height)
    first = True
    for symmetry in range(8):
        transposed = (symmetry & TRANSPOSED) != 0
        too_tall = (width > height) if transposed else (height > width)
        if too_tall:
            continue
        across, down, start = 1, width, 0
        if symmetry & MIRRORED:
            across, start = -across, start + width - 1
        if symmetry & UPENDED:
            down, start = -down, start + width * (height - 1)
        if transposed:
            across, down = down, across
        if _reads_less(s, start, across, down, renumber, first):
            s.symmetry = symmetry
            for row in range(s.canon_height):
                for column in range(s.canon_width):
                    index = row * s.canon_width + column
                    s.canon[index] = s.reading[index]
                    s.canon_source[index] = start + row * down + column * across
        first = False


@inlined
def _reads_less(s: State, start: int, across: int, down: int, renumber: bool, less: bool) -> bool:
    """Read the board into `reading`, but stop as soon as it is known to come after `canon`."""
    if renumber:
        for name in range(s.width * s.height // 2 + 1):
            s.renumbered[name] = 0
    index = names = 0
    for row in range(s.canon_height):
        for column in range(s.canon_width):
            clue = s.cells[start + row * down + column * across]
            if renumber and clue != BLANK:
                if s.renumbered[clue] == 0:
                    names += 1
                    s.renumbered[clue] = names
                clue = s.renumbered[clue]
            if not less and clue > s.canon[index]:
                return False
            less |= clue < s.canon[index]
            s.reading[index] = clue
            index += 1
    return less


def board_id(kind: str, longer_side: int, canonical_cells: bytes) -> str:
    """96 bits: a bank of a billion puzzles has a collision once in a hundred billion."""
    return blake2b(f"{kind} {longer_side} ".encode() + canonical_cells, digest_size=12).hexdigest()
