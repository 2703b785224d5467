"""Boards as text that Gridmill and other tools read: records, links and plain grids."""

from typing import Any

from gridmill.formats import links
from gridmill.model import packing
from gridmill.model.board import Board
from gridmill.model.puzzle import Puzzle
from gridmill.model.terms import Rule


def published_record(puzzle: Puzzle) -> dict[str, Any]:
    """The puzzle's record with its `url`, and for Slitherlink its `loopy_id`."""
    shape = puzzle.kind, puzzle.width, puzzle.height
    return puzzle.record() | links_of_cells(*shape, puzzle.cells, puzzle.rule)


def links_of(board: Board, rule: Rule) -> dict[str, str]:
    """The keys that `published_record` adds, for any board."""
    cells = packing.pack_cells(board.rows)
    return links_of_cells(board.kind, board.width, board.height, cells, rule)


def grid_text(board: Board, **facts: object) -> str:
    """A comment that names the kind, the size and any other facts, and then the rows."""
    facts = {"kind": board.kind, "size": f"{board.width}x{board.height}", **facts}
    cells = [["." if clue is None else str(clue) for clue in row] for row in board.rows]
    widest = max(len(cell) for row in cells for cell in row)
    comment = " ".join(["#", *(f"{key}={value}" for key, value in facts.items() if value)])
    rows = (" ".join(cell.rjust(widest) for cell in row) for row in cells)
    return "\n".join([comment, *rows, ""])


def puzzle_text(puzzle: Puzzle) -> str:
    """A plain grid that reads back with the puzzle's rule and style."""
    return grid_text(
        puzzle.board,
        rule=puzzle.rule,
        style=puzzle.style,
        difficulty=puzzle.difficulty,
        id=puzzle.id,
    )


def links_of_cells(kind: str, width: int, height: int, cells: bytes, rule: Rule) -> dict[str, str]:
    if kind == "slitherlink":
        url, loopy_id = links.slitherlink_links(width, height, cells)
        return {"url": url, "loopy_id": loopy_id}
    return {"url": links.numberlink_url(width, height, cells, rule)}
