"""What makes a Numberlink board well formed, and the parity test."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final

from gridmill.model.board import Board
from gridmill.model.errors import InputError
from gridmill.model.terms import MAX_SIDE, Point

KIND: Final = "numberlink"
MAX_NUMBER: Final = 2**15 - 1


def pairs_of(board: Board) -> dict[int, list[Point]]:
    """The cells in which each number stands."""
    places: dict[int, list[Point]] = defaultdict(list)
    for cell, number in board.clues().items():
        places[number].append(cell)
    return places


def validate(board: Board) -> None:
    pairs = pairs_of(board)
    if not pairs:
        raise InputError("the board has no numbers")
    for number, places in pairs.items():
        if not 1 <= number <= MAX_NUMBER:
            raise InputError(f"{_place(places[0])}: numbers go from 1 to {MAX_NUMBER}")
        if len(places) != 2:
            times = "once" if len(places) == 1 else f"{len(places)} times"
            where = "; ".join(map(_place, places[:4])) + ("; …" if len(places) > 4 else "")
            raise InputError(f"the number {number} stands {times} ({where}), not twice")


def parity(board: Board) -> tuple[int, int]:
    """On a checkerboard: dark pairs less light pairs, and dark cells less light cells.

    A path alternates colours, so the two are equal on any board that can be filled.
    """
    dark_pairs, light_pairs = _pairs_by_colour(board)
    return dark_pairs - light_pairs, board.width * board.height % 2


def parity_fault(board: Board) -> str | None:
    """The parity count in words, if it fails."""
    pair_surplus, cell_surplus = parity(board)
    if pair_surplus == cell_surplus:
        return None
    dark_pairs, light_pairs = _pairs_by_colour(board)
    light_cells = board.width * board.height // 2
    return (
        f"parity fails: on a checkerboard, dark pairs less light pairs is {dark_pairs} - "
        f"{light_pairs} = {pair_surplus}, but dark cells less light cells is "
        f"{light_cells + cell_surplus} - {light_cells} = {cell_surplus}"
    )


def _pairs_by_colour(board: Board) -> tuple[int, int]:
    """How many pairs have both ends dark, and how many have both light."""
    light_ends = [sum(sum(cell) % 2 for cell in ends) for ends in pairs_of(board).values()]
    return light_ends.count(0), light_ends.count(2)


def board_of_partition(paths: Sequence[Sequence[Sequence[int]]]) -> Board:
    """Number the ends of paths that cut a grid into pieces."""
    covered: set[Point] = set()
    ends: dict[Point, int] = {}
    for number, path in enumerate(paths, 1):
        if len(path) < 2:
            raise InputError(f"path {number} has fewer than two cells")
        last_row, last_column = path[0]
        for index, (row, column) in enumerate(path):
            if not (0 <= row < MAX_SIDE and 0 <= column < MAX_SIDE):
                raise InputError(f"path {number}: [{row}, {column}] is off any board")
            if (row, column) in covered:
                raise InputError(f"path {number}: [{row}, {column}] is used twice")
            if index and abs(row - last_row) + abs(column - last_column) != 1:
                raise InputError(f"path {number} jumps to [{row}, {column}]")
            covered.add((row, column))
            last_row, last_column = row, column
        ends[path[0][0], path[0][1]] = ends[last_row, last_column] = number
    if not covered:
        raise InputError("the partition has no paths")
    height, width = (max(axis) + 1 for axis in zip(*covered, strict=True))
    grid = [[(row, column) for column in range(width)] for row in range(height)]
    for row, column in (cell for line in grid for cell in line if cell not in covered):
        raise InputError(f"the paths leave [{row}, {column}] empty, so they are no partition")
    return Board(KIND, [list(map(ends.get, line)) for line in grid])


def _place(cell: Point) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"
