"""Boards as text that Gridmill and other tools read: records, links and plain grids."""

from typing import Final

from gridmill.kinds import KINDS, kind_named
from gridmill.model.board import Board
from gridmill.model.puzzle import Puzzle, puzzle_record
from gridmill.model.record import Record
from gridmill.model.variant import Variant

LINK_KEYS: Final = tuple(dict.fromkeys(key for kind in KINDS.values() for key in kind.links.KEYS))


def published_record(puzzle: Puzzle) -> Record:
    """The puzzle's record with its links."""
    board = puzzle.board
    return puzzle_record(puzzle, board) | links_of(board, puzzle.variant)


def links_of(board: Board, variant: Variant) -> dict[str, str]:
    return kind_named(board.kind).links.write(board, variant)


def grid_text(board: Board, **labels: object) -> str:
    """A comment that names the kind, the size and any other labels, and then the rows."""
    labels = {"kind": board.kind, "size": f"{board.width}x{board.height}", **labels}
    cells = [["." if clue is None else str(clue) for clue in row] for row in board.rows]
    widest = max(len(cell) for row in cells for cell in row)
    comment = " ".join(["#", *(f"{key}={value}" for key, value in labels.items() if value)])
    rows = (" ".join(cell.rjust(widest) for cell in row) for row in cells)
    return "\n".join([comment, *rows, ""])


def puzzle_text(puzzle: Puzzle) -> str:
    """A plain grid that reads back with the puzzle's variant."""
    return grid_text(puzzle.board, **puzzle.variant, difficulty=puzzle.difficulty, id=puzzle.id)
