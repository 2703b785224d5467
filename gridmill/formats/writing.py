"""Boards as text that Gridmill and other tools read: records, links and plain grids."""

from typing import Any

import orjson

from gridmill import packing
from gridmill.board import Board
from gridmill.formats import links
from gridmill.puzzle import Puzzle
from gridmill.terms import MAX_SIDE, Rule

_POINT_TEXTS = {packing.BLANK: b"|"} | {
    packing.POINT_ROW * row + column: b"[%d,%d]" % (row, column)
    for row in range(MAX_SIDE + 1)
    for column in range(MAX_SIDE + 1)
}


def published_record(puzzle: Puzzle) -> dict[str, Any]:
    """The puzzle's record with its `url`, and for Slitherlink its `loopy_id`."""
    return puzzle.record() | _links_of_puzzle(puzzle)


def record_line(puzzle: Puzzle, **more: object) -> bytes:
    """`published_record` and any more keys, as a line of JSON.

    Unpacking every cell and point into a tuple would cost as much as making an easy puzzle, so
    they go from their packed words straight to text.
    """
    grid = memoryview(puzzle.cells).cast("h", (puzzle.height, puzzle.width))
    rows = orjson.dumps(grid.tolist()).replace(b"%d" % packing.BLANK, b"null")
    points = b",".join(map(_POINT_TEXTS.__getitem__, memoryview(puzzle.paths).cast("h")[:-1]))
    solution = b"[[%b]]" % points.replace(b",|,", b"],[")
    record = puzzle._record_with(orjson.Fragment(rows), orjson.Fragment(solution))
    record |= _links_of_puzzle(puzzle)
    return orjson.dumps(record | more, option=orjson.OPT_APPEND_NEWLINE)


def links_of(board: Board, rule: Rule) -> dict[str, str]:
    """The keys that `published_record` adds, for any board."""
    return _links(board.kind, board.width, board.height, packing.pack_cells(board.rows), rule)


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


def _links_of_puzzle(puzzle: Puzzle) -> dict[str, str]:
    return _links(puzzle.kind, puzzle.width, puzzle.height, puzzle.cells, puzzle.rule)


def _links(kind: str, width: int, height: int, cells: bytes, rule: Rule) -> dict[str, str]:
    if kind == "slitherlink":
        url, loopy_id = links.slitherlink_links(width, height, cells)
        return {"url": url, "loopy_id": loopy_id}
    return {"url": links.numberlink_url(width, height, cells, rule)}
