"""Boards and solutions as bytes: what kernels hand over and databases store.

Both are runs of little-endian 16-bit words. Stored data depends on this layout.

    cells   one word a cell, row by row: the clue, or BLANK
    paths   one word a point, 256 * row + column, with BLANK after each path
"""

import struct
from collections.abc import Iterable, Sequence
from typing import Final

from gridmill.model.terms import Rows, Solution

BLANK: Final = -1
POINT_ROW: Final = 256

_IS_HIGH_BYTE_OF_BLANK: Final = bytes(255) + b"\x01"


def pack_cells(rows: Iterable[Iterable[int | None]]) -> bytes:
    return _pack([BLANK if clue is None else clue for row in rows for clue in row])


def unpack_cells(cells: bytes, width: int) -> Rows:
    words = _unpack(cells)
    clues = map({BLANK: None}.get, words, words)
    return tuple(zip(*[clues] * width, strict=True))


def blank_flags(cells: bytes) -> bytes:
    """A byte for each cell: 1 for a blank, and 0 for a clue."""
    return cells[1::2].translate(_IS_HIGH_BYTE_OF_BLANK)


def pack_paths(solution: Iterable[Iterable[Sequence[int]]]) -> bytes:
    words: list[int] = []
    for path in solution:
        words += [POINT_ROW * row + column for row, column in path]
        words.append(BLANK)
    return _pack(words)


def unpack_paths(paths: bytes) -> Solution:
    return tuple(tuple(zip(path[1::2], path[::2], strict=True)) for path in _split(paths))


def path_lengths(paths: bytes) -> list[int]:
    return [len(path) // 2 for path in _split(paths)]


def _split(paths: bytes) -> list[bytes]:
    # A point's low byte is its column and its high byte its row; neither is ever 0xff.
    return paths.split(b"\xff\xff")[:-1]


def _pack(words: list[int]) -> bytes:
    return struct.pack(f"<{len(words)}h", *words)


def _unpack(data: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(data) // 2}h", data)
