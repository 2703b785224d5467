"""Every partition of the small grids."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from typing import Final

from gridmill.kinds.numberlink.board import parity
from gridmill.kinds.numberlink.experiments import all_partitions
from gridmill.model.board import Board
from gridmill.study.figures import Figure, Table
from gridmill.study.plan import StudyPlan
from gridmill.study.sampling import board_of

# As rows by columns, from the fewest cells to the most.
GRIDS: Final = ((2, 3), (2, 4), (3, 3), (2, 5), (3, 4), (3, 5), (4, 4))


def exact_figures(plan: StudyPlan) -> Table:
    return Table(
        "exact",
        "Numberlink: exact figures",
        "Every way to cut a grid into paths of two or more cells. Boards are distinct up to "
        "renumbering, and a board's solutions under fill are the partitions that give it. Parity "
        "holds when dark pairs less light pairs equals dark cells less light cells.",
        [_row(height, width) for height, width in sorted(GRIDS)],
        headings={"balanced_unsolvable": "one-pair boards that balance but have no solution"},
    )


@cache
def solution_counts(height: int, width: int) -> Counter[Board]:
    """Each board that a partition of the grid gives, and how many partitions give it."""
    return Counter(board_of(paths, width, height) for paths in all_partitions(width, height))


def _row(height: int, width: int) -> dict[str, Figure]:
    boards = solution_counts(height, width)
    one_pair = (
        board_of([ends], width, height)
        for ends in combinations(product(range(height), range(width)), 2)
    )
    return {
        "grid": f"{height}x{width}",
        "partitions": boards.total(),
        "parity_holds": sum(count for board, count in boards.items() if _balances(board)),
        "distinct_boards": len(boards),
        "unique": sum(count == 1 for count in boards.values()),
        "most_solutions": max(boards.values()),
        "balanced_unsolvable": sum(_balances(board) and board not in boards for board in one_pair),
    }


def _balances(board: Board) -> bool:
    pairs, cells = parity(board)
    return pairs == cells
