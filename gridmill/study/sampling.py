"""The random boards that the experiments share."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Final

from gridmill.engine.search import VERDICTS
from gridmill.kinds import solver_for
from gridmill.kinds.numberlink.experiments import count_solutions, open_segments, sample_partition
from gridmill.kinds.numberlink.variants import Style
from gridmill.model.board import Board
from gridmill.model.terms import Point, Solution, Verdict
from gridmill.study.plan import Size, StudyPlan

# A sample that this many draws for each board cannot fill stays short, and its size says so.
DRAWS_PER_BOARD: Final = 20
PLAIN_SEARCH_CAP: Final = 5_000


def side_of(size: Size) -> int:
    """The side of a square board of this area, which is about a published board's pair count."""
    return round(math.sqrt(size[0] * size[1]))


def usual_pairs(size: Size) -> tuple[int, int]:
    return side_of(size) - 1, side_of(size) + 2


def fixed_pairs(size: Size) -> list[tuple[int, int]]:
    side = side_of(size)
    return [(count, count) for count in (side, 3 * side // 2, 2 * side)]


def pairs_name(pairs: tuple[int, int]) -> str:
    return "-".join(map(str, sorted(set(pairs))))


def candidates(plan: StudyPlan, size: Size, pairs: tuple[int, int], taut: bool) -> Iterator[Board]:
    """Boards of random partitions in which every path is taut, or else at least one is not."""
    for index in range(DRAWS_PER_BOARD * max(plan.samples, plan.boards)):
        paths = sample_partition(*size, pairs, taut, plan.seed, index)
        if paths and is_taut(paths) == taut:
            yield board_of(paths, *size)


def unique_boards(plan: StudyPlan, size: Size, pairs: tuple[int, int] | None = None) -> list[Board]:
    """Boards of taut partitions that are unique under `fill`, with no other selection."""
    return _unique_boards(plan, size, pairs or usual_pairs(size))


@cache
def _unique_boards(plan: StudyPlan, size: Size, pairs: tuple[int, int]) -> list[Board]:
    drawn = candidates(plan, size, pairs, taut=True)
    unique = (board for board in drawn if verdict_of(board, plan) == "unique")
    return list(islice(unique, max(plan.samples, plan.boards)))


def verdict_of(board: Board, plan: StudyPlan) -> Verdict:
    """The plain search decides most small boards sooner than the proof search gets going."""
    found = count_solutions(board, must_fill=True, most=2, cap=min(plan.cap, PLAIN_SEARCH_CAP))
    if found is not None:
        return VERDICTS[found]
    return solver_for("numberlink").prove(board, {"rule": "fill"}, plan.cap).verdict


def left_open(board: Board, rung: str, style: Style) -> int:
    left = open_segments(board, rung, style)
    assert left is not None, "a rung contradicts a taut solution"
    return left


def is_taut(paths: Solution) -> bool:
    for path in paths:
        cells = set(path)
        touching = sum(((r + 1, c) in cells) + ((r, c + 1) in cells) for r, c in path)
        if touching >= len(path):
            return False
    return True


def board_of(paths: Iterable[Sequence[Point]], width: int, height: int) -> Board:
    """The ends of the paths, numbered in reading order."""
    cells: list[list[int | None]] = [[None] * width for _ in range(height)]
    for number, ends in enumerate(sorted(sorted((path[0], path[-1])) for path in paths), 1):
        for row, column in ends:
            cells[row][column] = number
    return Board("numberlink", cells)
