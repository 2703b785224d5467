"""A board: a kind and a grid of clues, known to be well formed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from gridmill.model import packing
from gridmill.model.errors import InputError
from gridmill.model.terms import MAX_SIDE, Point, Rows


@dataclass(frozen=True, slots=True, init=False)
class Board:
    """The clues of one puzzle, with None for a blank. A malformed board raises InputError."""

    kind: str
    rows: Rows

    def __init__(self, kind: str, rows: Sequence[Sequence[int | None]]) -> None:
        require_kind(kind)
        self._fill(kind, _rectangle(rows))
        _validators[kind](self)

    def _fill(self, kind: str, rows: Rows) -> None:
        object.__setattr__(self, "kind", kind)
        object.__setattr__(self, "rows", rows)

    def pack(self) -> bytes:
        """All of the board but its kind and size, as kernels and databases hold it."""
        return packing.pack_cells(self.rows)

    @classmethod
    def unpack(cls, kind: str, width: int, packed: bytes) -> Self:
        """A board that was well formed when it was packed, and is not checked again."""
        board = cls.__new__(cls)
        board._fill(kind, packing.unpack_cells(packed, width))
        return board

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def clues(self) -> dict[Point, int]:
        """The cells that hold a clue, in row order."""
        return {
            (row, column): clue
            for row, clues in enumerate(self.rows)
            for column, clue in enumerate(clues)
            if clue is not None
        }


_validators: dict[str, Callable[[Board], None]] = {}


def admit_kind(name: str, validate: Callable[[Board], None]) -> None:
    """Let boards be of a kind. The list of kinds calls this, so that the model imports none."""
    _validators[name] = validate


def require_kind(name: object) -> str:
    if not isinstance(name, str) or name not in _validators:
        raise InputError(f"unknown kind {name!r:.40}: use {' or '.join(_validators)}")
    return name


def _rectangle(rows: Sequence[Sequence[int | None]]) -> Rows:
    if not isinstance(rows, list | tuple) or not all(isinstance(r, list | tuple) for r in rows):
        raise InputError("rows must be a list of lists")
    if not rows or not rows[0]:
        raise InputError("the board has no cells")
    width = len(rows[0])
    if max(width, len(rows)) > MAX_SIDE:
        raise InputError(f"the board is {width}x{len(rows)}, and sides go up to {MAX_SIDE}")
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(f"row {number} has {len(row)} cells, but row 1 has {width}")
        for column, clue in enumerate(row, 1):
            if clue is not None and type(clue) is not int:
                raise InputError(f"row {number}, column {column}: {clue!r:.20} is not a clue")
    return tuple(map(tuple, rows))
