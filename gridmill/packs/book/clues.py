"""How large a board's clues are in its cells, and a board printed with them."""

import hashlib
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Final

from gridmill.drawing import look
from gridmill.drawing.look import Drawing
from gridmill.drawing.marks import Letters, Mark, Numbers, largest_clue
from gridmill.drawing.tiling import tiling_of
from gridmill.model.board import Board
from gridmill.model.terms import Solution
from gridmill.packs.book.paper import ENLARGEMENT, Paper
from gridmill.packs.book.pen import Backdrop, Pen

# A number stays clear of its cell's sides while its size in cells, times its digits, is below this.
_TYPE_TIMES_DIGITS: Final = 1.22
# Type of this many points is large enough in any cell.
_AMPLE_TYPE: Final = 52


def clue_size(paper: Paper, drawing: Drawing, board: Board) -> float:
    """In cells, on a board that is short of room. Large print gives clues more of the cell."""
    largest = largest_clue(board)
    usual = drawing.number_size(largest)
    if not paper.edition.large_print:
        return usual
    room = _TYPE_TIMES_DIGITS / len(str(largest))
    return max(usual, min(usual * ENLARGEMENT, room))


def draw_board(
    pen: Pen,
    paper: Paper,
    corner: tuple[float, float],
    cell: float,
    drawing: Drawing,
    board: Board,
    drawn: Solution = (),
    crossed: Solution = (),
) -> None:
    marks = look.on_grid(drawing, board, drawn, crossed)
    if paper.edition.large_print:
        size = clue_size(paper, drawing, board)
        pen.marks(*corner, cell, with_type([*drawing.grid(board), *marks], size, cell))
    else:
        pen.marks(*corner, cell, marks, _empty_grid(drawing, board, cell))


def _empty_grid(drawing: Drawing, board: Board, cell: float) -> Backdrop:
    name = f"{type(drawing).__name__}{board.width}x{board.height}at{cell:.3f}"
    if board.shape:
        name += hashlib.sha256(repr(board.shape).encode()).hexdigest()[:20]
    tiling = tiling_of(board)
    return Backdrop(name, tiling.width, tiling.height, partial(drawing.grid, board))


def with_type(marks: Iterable[Mark], size: float, cell: float) -> Iterator[Mark]:
    """The marks, with their numbers and letters grown towards `size`."""
    size = min(size, _AMPLE_TYPE / cell)
    for mark in marks:
        if isinstance(mark, Numbers | Letters):
            yield mark._replace(size=max(mark.size, size))
        else:
            yield mark
