"""Boards with a known solution, made without the engine, and boards read from text."""

import io
from itertools import pairwise

from gridmill import Board
from gridmill.formats import Refusal
from gridmill.formats.reading import read_stream


def snake_board(rng, width, height, longest=5):
    """Numberlink: one winding walk over the grid, cut into paths."""
    walk = [
        (row, column if row % 2 == 0 else width - 1 - column)
        for row in range(height)
        for column in range(width)
    ]
    cuts = [0]
    while len(walk) - cuts[-1] > longest + 1:
        cuts.append(cuts[-1] + rng.randint(2, longest))
    paths = tuple(tuple(walk[start:end]) for start, end in pairwise([*cuts, len(walk)]))
    ends = {path[end]: number for number, path in enumerate(paths, 1) for end in (0, -1)}
    rows = [[ends.get((row, column)) for column in range(width)] for row in range(height)]
    return Board("numberlink", rows), paths


def skyline_board(rng, width, height, share=0.5):
    """Slitherlink: the outline of columns that hang from the top edge."""
    depths = [rng.randint(1, height) for _ in range(width)]
    ring = [(0, column) for column in range(width + 1)]
    for column in reversed(range(width)):
        while (row := ring[-1][0]) != depths[column]:
            ring.append((row + (1 if row < depths[column] else -1), column + 1))
        ring.append((depths[column], column))
    ring += [(row, 0) for row in reversed(range(depths[0]))]

    def inside(row, column):
        return 0 <= column < width and 0 <= row < depths[column]

    def clue(row, column):
        around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        return sum(inside(*square) != inside(row, column) for square in around)

    rows = [
        [clue(row, column) if rng.random() < share else None for column in range(width)]
        for row in range(height)
    ]
    return Board("slitherlink", rows), (tuple(ring),)


def read(text, kind=None):
    return list(read_stream(io.StringIO(text, newline=None), "f", kind))


def boards(text, kind=None):
    """The board of each entry, or the message of each refusal."""
    return [str(found) if isinstance(found, Refusal) else found.board for found in read(text, kind)]
