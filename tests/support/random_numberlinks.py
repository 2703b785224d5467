"""Seeded Numberlink boards with none, one and several solutions."""

import random

from gridmill import Board
from gridmill.kinds.numberlink.board import board_of_partition
from gridmill.kinds.numberlink.experiments import sample_partition


def scattered(draw, width, height):
    pairs = draw.randint(1, max(1, width * height // 6))
    cells = [*range(1, pairs + 1)] * 2 + [None] * (width * height - 2 * pairs)
    draw.shuffle(cells)
    return [cells[row * width :][:width] for row in range(height)]


def from_partition(draw, width, height):
    cells = width * height
    pairs = max(1, cells // draw.randint(4, 9))
    taut = draw.random() < 0.7
    paths = sample_partition(width, height, (pairs, pairs + 2), taut, draw.randrange(10**9), 0)
    return board_of_partition(paths).rows if paths else scattered(draw, width, height)


def short_of_a_pair(draw, width, height):
    rows = from_partition(draw, width, height)
    if not any(2 in row for row in rows):
        return rows
    return [[None if number == 1 else number for number in row] for row in rows]


def random_boards(seed, count, longest_side):
    draw = random.Random(seed)
    for _ in range(count):
        width, height = draw.randint(2, longest_side), draw.randint(1, longest_side)
        make = draw.choice([scattered, from_partition, from_partition, short_of_a_pair])
        yield Board("numberlink", make(draw, width, height))
