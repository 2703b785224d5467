"""Boards and solutions drawn with box characters."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, zip_longest
from typing import Final

from rich.text import Text

from gridmill.model.board import Board
from gridmill.model.terms import Point, Segment, Solution

UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
# Indexed by the sum of the directions in which a line leaves a point.
JOINTS: Final = "·╵╶└╷│┌├╴┘─┴┐┤┬┼"
COLOURS: Final = ("red", "green", "blue", "magenta", "cyan", "dark_orange", "purple", "yellow4")
STRESS: Final = "bold reverse"
GAP: Final = 4

Picture = list[Text]


def draw(
    board: Board,
    solution: Solution = (),
    *,
    caption: str = "",
    stress: Iterable[Segment] = (),
    crossed: Iterable[Segment] = (),
    rulers: bool = False,
    letters: Mapping[int, str] | None = None,
) -> Picture:
    """The lines of a picture of the board, with any paths. `stress` segments stand out."""
    is_loop = board.kind == "slitherlink"
    names = {
        (row, column): (letters or {}).get(clue, str(clue))
        for row, clues in enumerate(board.rows)
        for column, clue in enumerate(clues)
        if clue is not None
    }
    pitch = max([4, *(len(name) + 2 for name in names.values())])
    canvas = _Canvas(board.height + is_loop, board.width + is_loop, pitch)
    for path in solution:
        number = None if is_loop else board.rows[path[0][0]][path[0][1]]
        canvas.trace(path, _colour(number))
    for segment in stress:
        canvas.trace(segment, STRESS)
    for (row, column), (other_row, other_column) in crossed:
        canvas.write(row + other_row, pitch * (column + other_column) // 2, "×", "dim")
    for (row, column), name in names.items():
        if is_loop:
            canvas.write(2 * row + 1, pitch * column + pitch // 2, name, "bold")
        else:
            style = f"bold {_colour(board.rows[row][column])}"
            canvas.write(2 * row, pitch * column - len(name) // 2, name, style)
    picture = canvas.picture() if is_loop else _framed(canvas.picture())
    if rulers:
        picture = _with_rulers(picture, board, pitch)
    return [Text(caption), *picture] if caption else picture


def side_by_side(pictures: Iterable[Picture], width: int) -> Iterator[Text]:
    """The pictures in rows that fit `width` columns. Print each with `soft_wrap=True`."""
    row: list[Picture] = []
    for picture in pictures:
        if row and sum(_width(other) + GAP for other in row) + _width(picture) > width:
            yield _joined(row)
            row = []
        row.append(picture)
    if row:
        yield _joined(row)


def segments_of(solution: Solution) -> set[Segment]:
    return {(min(step), max(step)) for path in solution for step in pairwise(path)}


class _Canvas:
    """A lattice of points, two lines and `pitch` columns apart, with a margin at each side."""

    def __init__(self, height: int, width: int, pitch: int) -> None:
        self._pitch = pitch
        self._margin = pitch // 2
        columns = pitch * (width - 1) + 1 + 2 * self._margin
        self._marks = [[(" ", "")] * columns for _ in range(2 * height - 1)]
        self._exits: dict[Point, int] = {}
        for row in range(height):
            for column in range(width):
                self.write(2 * row, pitch * column, JOINTS[0], "dim")

    def write(self, line: int, column: int, text: str, style: str) -> None:
        for place, letter in enumerate(text, self._margin + column):
            self._marks[line][place] = (letter, style)

    def trace(self, path: Sequence[Point], style: str) -> None:
        for step in pairwise(path):
            (row, column), other = sorted(step)
            if other[0] == row:
                self.write(2 * row, self._pitch * column + 1, "─" * (self._pitch - 1), style)
            else:
                self.write(2 * row + 1, self._pitch * column, "│", style)
            directions = (RIGHT, LEFT) if other[0] == row else (DOWN, UP)
            for point, direction in zip(((row, column), other), directions, strict=True):
                exits = self._exits[point] = self._exits.get(point, 0) | direction
                self.write(2 * point[0], self._pitch * point[1], JOINTS[exits], style)

    def picture(self) -> Picture:
        return [Text.assemble(*line) for line in self._marks]


def _colour(number: int | None) -> str:
    return "" if number is None else COLOURS[(number - 1) % len(COLOURS)]


def _framed(picture: Picture) -> Picture:
    rule = "═" * _width(picture)
    sides = [Text.assemble(("║", "dim"), line, ("║", "dim")) for line in picture]
    return [Text.assemble((f"╔{rule}╗", "dim")), *sides, Text.assemble((f"╚{rule}╝", "dim"))]


def _with_rulers(picture: Picture, board: Board, pitch: int) -> Picture:
    """Number the rows and columns of clues from 1. Their rows are the odd lines of the picture."""
    first = 2 * (pitch // 2) if board.kind == "slitherlink" else pitch // 2 + 1
    columns = "".join(str(column + 1).ljust(pitch) for column in range(board.width))
    lines = [
        Text.assemble((f"{(index + 1) // 2 if index % 2 else '':>2} ", "dim"), line)
        for index, line in enumerate(picture)
    ]
    return [Text.assemble((" " * (3 + first) + columns.rstrip(), "dim")), *lines]


def _width(picture: Picture) -> int:
    return max(line.cell_len for line in picture)


def _joined(pictures: Sequence[Picture]) -> Text:
    widths = [_width(picture) + GAP for picture in pictures]
    joined = Text()
    for pieces in zip_longest(*pictures, fillvalue=Text()):
        line = Text()
        for piece, width in zip(pieces, widths, strict=True):
            line.append_text(piece).append(" " * (width - piece.cell_len))
        line.rstrip()
        joined.append_text(line).append("\n")
    return joined
