"""Ways to write a board that Gridmill does not read. Each is named, with what to write instead."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from gridmill.formats.blocks import MAX_BLOCK, cells_of
from gridmill.formats.cells import marks_among
from gridmill.formats.found import FoundBoard
from gridmill.formats.line import MAX_ROW_TEXT, Line, Role
from gridmill.formats.line_reader import LineReader
from gridmill.formats.padding import ASK_FOR_SIZE
from gridmill.model.terms import MAX_SIDE
from gridmill.notation.refusal import Refusal

_AS_A_GRID: Final = "write the board as a grid, a row to a line, with . for a blank"
_DRAWING: Final = (
    f"this seems to be a drawing, with lines or with marks at the corners; {_AS_A_GRID}, "
    "or have Gridmill write it with -o"
)
_COORDINATES: Final = f"these seem to be coordinates, such as those of paths' ends; {_AS_A_GRID}"
_SPACES: Final = "spaces seem to stand for blanks; write . for a blank"
_ONE_LINE: Final = f"a whole board seems to be on one line; {_AS_A_GRID}, or put its size above it"

_FRAME: Final = re.compile(r"[─-╿]|^\+([-=x ]*\+)+$|^\|.*\|$")
_CORNERS: Final = re.compile(r"([.·•●o*])(?:[-x ]{1,5}\1)+")
_BETWEEN_CORNERS: Final = re.compile(r"[\s|]*(\w{1,2}(?:[\s|]+|$))*")
_CLUES_AND_SPACES: Final = re.compile(r"(?!.*[a-z]{3})( |[^\W_x])+")
_POINTS: Final = re.compile(r"[(\[] *\d+ *[,; ] *\d+ *[)\]]|^[^\W\d]{3,}:?( +\d+){4}$")
_BARE_POINTS: Final = re.compile(r"([^\W\d]{1,9}\W{1,3})?\d+([^\w.]{1,4}\d+){1,4}")
# Cells in the longest single row that is taken for a board without a size.
_LONGEST_STRIP: Final = 8
_LEAST_USUAL_CELLS: Final = 25


def refuse_lookalike(reader: LineReader) -> Refusal | None:
    """Consume such a board, if one starts at the next line."""
    for lines_of, cause in (
        (_drawing, _DRAWING),
        (_named_points, _COORDINATES),
        (_spaced_out_clues, _SPACES),
    ):
        if lines := lines_of(reader):
            reader.skip(len(lines))
            return Refusal(cause, lines[0].number)
    return None


def suspicion_of(
    rows: Sequence[Line], found: FoundBoard | Refusal, *, is_sized: bool
) -> str | None:
    """Raises Refusal for rows that are no grid. If they may be one, and are well formed, a note."""
    if isinstance(found, Refusal):
        for seems, cause in ((_has_a_board_a_line, _ONE_LINE), (_are_bare_points, _COORDINATES)):
            if seems(rows):
                raise Refusal(f"{cause} (as a grid, {found.cause})", rows[0].number)
        return None
    if is_sized:
        return None
    if _has_a_board_a_line(rows):
        if rows[0].width > _LONGEST_STRIP * len(rows) / 2:
            raise Refusal(_ONE_LINE, rows[0].number)
        return f"this was read as one board, and not as one a line; if it is one, {ASK_FOR_SIZE}"
    is_full = len(found.board.clues()) == found.board.width * found.board.height
    if is_full and (_are_bare_points(rows) or any("  " in row.text for row in rows)):
        return f"this was read as a grid with no blanks; if it is not one, {_AS_A_GRID}"
    return None


def _drawing(reader: LineReader) -> list[Line]:
    def is_frame(line: Line | None) -> bool:
        return bool(line and line.role is Role.ROW and _FRAME.search(line.text))

    def has_corners(line: Line | None) -> bool:
        return is_frame(line) or bool(line and _CORNERS.fullmatch(line.text))

    lines: list[Line] = []
    while len(lines) < MAX_BLOCK and (line := reader.peek(len(lines))):
        is_between = lines and has_corners(lines[-1]) and has_corners(reader.peek(len(lines) + 1))
        if not (has_corners(line) or (is_between and _BETWEEN_CORNERS.fullmatch(line.text))):
            break
        lines.append(line)
    # Rows of blanks look like corners too, but the rows between them are just as wide.
    widths = {len(line.text.split()) for line in lines if line.text and not has_corners(line)}
    is_lattice = bool(widths) and max(widths) < len(re.findall(r"[^-x ]", lines[0].text))
    return lines if is_lattice or any(map(is_frame, lines)) else []


def _named_points(reader: LineReader) -> list[Line]:
    def has_points(line: Line) -> bool:
        return line.role in (Role.ROW, Role.TITLE) and bool(_POINTS.search(line.text))

    lines = reader.peek_while(has_points, MAX_BLOCK)
    # A title may hold a point or two.
    return lines if len(lines) > 1 or (lines and len(_POINTS.findall(lines[0].text)) > 2) else []


def _spaced_out_clues(reader: LineReader) -> list[Line]:
    """In a grid, spaces only part the cells: evenly, or so that they stand in columns."""
    lines = reader.peek_while(_has_only_clues_and_spaces, MAX_SIDE + 3)
    rows = [line for line in lines if line.text and not _is_heading(line)]
    below = reader.peek(len(lines))
    if (below and below.role is Role.ROW) or not _has_few_blanks(cells_of(rows)):
        return []
    words = [list(re.finditer(r"\S+", row.raw)) for row in rows]
    starts, ends = ({tuple(w.span()[side] for w in row) for row in words} for side in (0, 1))
    indents = {columns[0] for columns in starts}
    gaps = {len(gap) for row in rows for gap in re.findall(" +", row.text)}
    is_uneven = len({row.separator for row in rows}) > 1 or len(indents) > 1 or len(gaps) > 1
    # One row that is out of line is a slip.
    is_ragged = len({row.width for row in rows}) > 1
    is_scattered = min(len(starts), len(ends)) > (1 if is_ragged else 2)
    return lines if (gaps or is_ragged) and is_uneven and is_scattered else []


def _is_heading(line: Line) -> bool:
    """A title or a size is neither indented nor padded."""
    return line.role is not Role.ROW and line.raw.rstrip("\n") == " ".join(line.text.split())


def _has_only_clues_and_spaces(line: Line) -> bool:
    return bool(_CLUES_AND_SPACES.fullmatch(line.raw[:MAX_ROW_TEXT].rstrip("\n")))


def _has_few_blanks(cells: Sequence[str]) -> bool:
    return not marks_among(cells) and cells.count("0") < 0.4 * len(cells)


def _are_bare_points(rows: Sequence[Line]) -> bool:
    """In a solved grid, many cells repeat their neighbours."""
    cells = cells_of(rows)
    is_varied = sum(one == other for one, other in pairwise(cells)) < 0.4 * len(cells)
    are_points = len(rows) > 1 and all(_BARE_POINTS.fullmatch(row.text) for row in rows)
    return are_points and is_varied and _has_few_blanks(cells)


def _has_a_board_a_line(rows: Sequence[Line]) -> bool:
    first = rows[0]
    width = max(at for row in rows for at, cell in enumerate(["0", *row.cells]) if cell)
    sides = [int(cell) for cell in first.cells[:2] if cell.isdecimal() and len(cell) < 3]
    if len(sides) == 2 and min(sides) > 2 and width == 2 + math.prod(sides):
        return all(row.cells[:2] == first.cells[:2] for row in rows)
    if len(rows) == 1:
        return len("".join(first.cells)) > _LONGEST_STRIP or width > _LONGEST_STRIP
    is_square = math.isqrt(width) ** 2 == width
    return width > _LONGEST_STRIP * len(rows) / (2 if is_square else 1) or (
        is_square and len(rows) != width >= _LEAST_USUAL_CELLS
    )
