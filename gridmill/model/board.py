"""A board: a kind and a grid of clues, known to be well formed."""

from collections.abc import Sequence
from dataclasses import dataclass

from gridmill.kinds import kind_named
from gridmill.model.errors import InputError
from gridmill.model.terms import MAX_SIDE, Rows


@dataclass(frozen=True, slots=True, init=False)
class Board:
    """The clues of one puzzle, with None for a blank. A malformed board raises InputError."""

    kind: str
    rows: Rows

    def __init__(self, kind: str, rows: Sequence[Sequence[int | None]]) -> None:
        rules = kind_named(kind)
        grid = _rectangle(rows)
        rules.validate(grid)
        object.__setattr__(self, "kind", kind)
        object.__setattr__(self, "rows", grid)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)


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
