"""From rows of cells to a board: what each cell means, and which kind the grid is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from gridmill.formats.entry import Entry, Refusal, quoted, refusal_at
from gridmill.formats.line import DELIMITERS, SPACES, Line, is_blank_mark, is_cell
from gridmill.model.board import Board
from gridmill.model.errors import InputError
from gridmill.model.terms import MAX_SIDE

Cells = list[list[str]]
Size = tuple[int, int]

ASK_FOR_KIND = "give --kind numberlink or --kind slitherlink"
ASK_FOR_SIZE = "put the size above the grid, as in 7x5"


@dataclass(frozen=True, slots=True)
class Grid:
    """A rectangle of cells, and the line of each row."""

    cells: Cells
    lines: list[int]
    note: str | None = None


def read_rows(rows: Sequence[Line], kind: str | None, size: Size | None) -> Entry:
    """The board that some lines hold. `size` is the header's two numbers, in either order."""
    grid = _rectangle(rows, size)
    if kind:
        return _read_as(kind, grid, size)
    numberlink, slitherlink = (_try(name, grid, size) for name in ("numberlink", "slitherlink"))
    counts = Counter(cell for row in grid.cells for cell in row if _is_label(cell))
    if isinstance(numberlink, Entry):
        # A 4 is a whole loop, so no Slitherlink has two of them among other clues.
        if isinstance(slitherlink, Refusal) or counts == Counter("11223344"):
            return numberlink
        raise Refusal(f"the grid can be read as either kind; {ASK_FOR_KIND}", grid.lines[0])
    if isinstance(slitherlink, Entry):
        if _is_a_slip_from_numberlink(grid, counts):
            cause = f"as Numberlink, {numberlink.cause}; for Slitherlink, give --kind slitherlink"
            raise Refusal(cause, numberlink.line)
        return slitherlink
    crowded = sum(count for cell, count in counts.items() if cell in "1234xX" and count > 3)
    raise slitherlink if 2 * crowded > counts.total() else numberlink


def _try(kind: str, grid: Grid, size: Size | None) -> Entry | Refusal:
    try:
        return _read_as(kind, grid, size)
    except Refusal as refusal:
        return refusal


def _read_as(kind: str, grid: Grid, size: Size | None) -> Entry:
    grid = _fit(grid, size) if size else _without_padding(grid, kind)
    clues, letters = _numbers(grid) if kind == "numberlink" else (_counts(grid), {})
    try:
        board = Board(kind, [[clues.get(cell) for cell in row] for row in grid.cells])
    except InputError as error:
        raise refusal_at(grid.lines[0], error) from None
    return Entry(board, grid.lines[0], letters=letters, note=grid.note)


def _rectangle(rows: Sequence[Line], size: Size | None) -> Grid:
    cells = [row.cells for row in rows]
    if size and sorted(size) == [1, len(rows)] and len(rows) > 1:
        cells = [row.cells if row.separator else [row.text] for row in rows]
    usual = Counter(map(len, cells)).most_common(1)[0][0]
    for row, texts in zip(rows, cells, strict=True):
        if any("─" <= letter <= "╿" for letter in row.text):
            raise Refusal("this is a drawing; write boards to a file with -o", row.number)
        if "\ufffd" in row.text:
            raise Refusal("the line is not UTF-8 text; save the file as UTF-8", row.number)
        if any(texts[MAX_SIDE:]):
            raise Refusal(f"the row has over {MAX_SIDE} cells, the limit of a side", row.number)
        for column, text in enumerate(texts, 1):
            if not is_cell(text) or ("." in text.strip(".") and row.separator == SPACES):
                cause = f"{quoted(text)} in column {column} is neither a clue nor a blank (. - _)"
                raise Refusal(cause, row.number)
        if len(texts) != usual:
            cause = f"the row has {len(texts)} cells, but other rows have {usual}"
            raise Refusal(cause, row.number)
    _refuse_spaces_as_blanks(rows)
    plain = [[_without_zeros(text) for text in row] for row in cells]
    if rows[0].separator in DELIMITERS:
        _refuse_column_labels(plain, rows[0].number)
    return Grid(plain, [row.number for row in rows])


def _without_zeros(cell: str) -> str:
    """The number 7 may be written 07 or 7.0."""
    return (cell.partition(".")[0].lstrip("0") or "0") if cell[:1].isdigit() else cell


def _refuse_spaces_as_blanks(rows: Sequence[Line]) -> None:
    if any(is_blank_mark(cell) or cell in "0xX" for row in rows for cell in row.cells):
        return
    if all(row.separator == SPACES and len("".join(row.cells)) == row.width for row in rows):
        columns = {tuple(letter == " " for letter in row.raw.rstrip()) for row in rows}
        if len(columns) > 1:
            raise Refusal("spaces seem to stand for blanks; write . for a blank", rows[0].number)


def _refuse_column_labels(cells: Cells, line: int) -> None:
    if [cell for cell in cells[0] if cell] in (list("0123"), list("01234")):
        raise Refusal("this row numbers the columns; save the grid without labels", line)


def _numbers(grid: Grid) -> tuple[dict[str, int], dict[int, str]]:
    """The number for each label, and the letter behind each number that had one."""
    places: dict[str, list[tuple[int, int]]] = {}
    for line, row in zip(grid.lines, grid.cells, strict=True):
        for column, cell in enumerate(row, 1):
            if cell and not is_blank_mark(cell):
                places.setdefault(cell, []).append((line, column))
    zeros = places.pop("0", [])
    if len(zeros) == 2 and _has_blank_marks(grid):
        cause = "0 stands twice beside other blanks, and could be a pair; number pairs from 1"
        raise Refusal(cause, zeros[0][0])
    for label, found in places.items():
        if len(found) != 2:
            noun = "number" if label.isdigit() else "letter"
            times = "once" if len(found) == 1 else f"{len(found)} times"
            where = "; ".join(f"line {line}, column {column}" for line, column in found[:4])
            more = "; …" if len(found) > 4 else ""
            cause = f"the {noun} {label:.12} stands {times} ({where}{more}), not twice"
            raise Refusal(cause, found[0][0])
    numbers = {label: int(label) for label in places if label.isdigit()}
    free = sorted(set(range(1, len(places) + 1)) - set(numbers.values()))
    alphabet = sorted(places.keys() - numbers.keys(), key=lambda label: (len(label), label))
    letters = dict(zip(free, alphabet, strict=False))
    return numbers | {label: number for number, label in letters.items()}, letters


def _counts(grid: Grid) -> dict[str, int]:
    clues = {str(clue): clue for clue in range(5)}
    for line, row in zip(grid.lines, grid.cells, strict=True):
        for column, cell in enumerate(row, 1):
            if _is_label(cell) and cell not in clues and cell not in ("x", "X"):
                cause = f"{quoted(cell)} in column {column} is not a Slitherlink clue (0 to 4)"
                raise Refusal(cause, line)
    return clues


def _is_a_slip_from_numberlink(grid: Grid, counts: Counter[str]) -> bool:
    """Whether one cell, mistyped in a Numberlink board, would give this grid."""
    zeros = sum(row.count("0") for row in grid.cells)
    odd = sorted(count for count in counts.values() if count != 2)
    if zeros and _has_blank_marks(grid):
        return zeros == 2 and bool(counts) and not odd
    return odd in ([1], [3], [1, 1], [1, 3]) and not counts.keys() & {"x", "X"}


def _is_label(cell: str) -> bool:
    return cell not in ("", "0") and not is_blank_mark(cell)


def _has_blank_marks(grid: Grid) -> bool:
    return any(not cell or is_blank_mark(cell) for row in grid.cells for cell in row)


def _fit(grid: Grid, size: Size) -> Grid:
    """The part of the grid that has the stated size. Only empty cells may lie outside it."""
    width, height = len(grid.cells[0]), len(grid.cells)
    if (width, height) in (size, size[::-1]):
        return grid
    top, bottom, left, right = _filled_part(grid)
    fits = [
        _part(grid, row, row + down, column, column + across)
        for across, down in {size, size[::-1]}
        for row, column in product(
            range(max(0, bottom - down), min(top, height - down) + 1),
            range(max(0, right - across), min(left, width - across) + 1),
        )
        # Spreadsheets pad on the right, so a board that fits there starts in the first column.
        if column == 0 or right > across
    ]
    if len(fits) != 1:
        cause = f"the size is given as {size[0]}x{size[1]}, but the grid is {width}x{height}"
        raise Refusal(cause, grid.lines[0])
    return fits[0]


def _without_padding(grid: Grid, kind: str) -> Grid:
    """Empty rows and columns at the edge are padding if the board marks its blanks otherwise."""
    width, height = len(grid.cells[0]), len(grid.cells)
    top, bottom, left, right = _filled_part(grid)
    core = _part(grid, top, bottom, left, right)
    texts = {cell for row in core.cells for cell in row}
    marks = {"0"} if kind == "numberlink" else {"x", "X"}
    if "" not in texts and (texts & marks or any(map(is_blank_mark, texts))):
        was_square = width == height and right - left != bottom - top
        note = f"empty cells at the edge were left out; if they are blanks, {ASK_FOR_SIZE}"
        return Grid(core.cells, core.lines, note if was_square else None)
    if width == height or (right == width and all(map(any, grid.cells))):
        return grid
    if right <= height < width or bottom - top <= width < height:
        cause = f"empty cells at the edge may be blanks or a spreadsheet's padding; {ASK_FOR_SIZE}"
        raise Refusal(cause, grid.lines[0])
    note = f"wholly empty rows and columns were read as part of the board; if not, {ASK_FOR_SIZE}"
    return Grid(grid.cells, grid.lines, note)


def _filled_part(grid: Grid) -> tuple[int, int, int, int]:
    """The top, bottom, left and right bounds of the cells that hold anything."""
    rows = [index for index, row in enumerate(grid.cells) if any(row)] or [0]
    columns = [index for index, column in enumerate(zip(*grid.cells, strict=True)) if any(column)]
    return rows[0], rows[-1] + 1, min(columns, default=0), max(columns, default=0) + 1


def _part(grid: Grid, top: int, bottom: int, left: int, right: int) -> Grid:
    return Grid([row[left:right] for row in grid.cells[top:bottom]], grid.lines[top:bottom])
