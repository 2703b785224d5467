"""What meets the eye in a Numberlink's solution."""

from itertools import combinations
from typing import NamedTuple


class Look(NamedTuple):
    # Cells that the paths take beyond the shortest ways between their ends.
    detour: int
    bends: int
    # Numbers that stand side by side, counted in twos.
    neighbours: int
    longest: int


def look_of(solution) -> Look:
    ends = [end for path in solution for end in (path[0], path[-1])]
    return Look(
        sum(len(path) - 1 - _distance(path[0], path[-1]) for path in solution),
        sum(
            before[0] != after[0] and before[1] != after[1]
            for path in solution
            for before, after in zip(path, path[2:], strict=False)
        ),
        sum(_distance(*two) == 1 for two in combinations(ends, 2)),
        max(map(len, solution)),
    )


def _distance(first, second) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1])
