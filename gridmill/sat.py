"""A formula over the edges of a grid, and a SAT solver that works within a budget."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count, pairwise, product
from typing import Final, Literal, NamedTuple, Self

from gridmill.model.terms import Point, Solution

DEFAULT_BUDGET: Final = 2_000_000
# A call is charged at least this many conflicts, so that a run of easy calls ends too.
CALL_COST: Final = 20

Path = tuple[Point, ...]
Neighbours = dict[Point, list[Point]]


class Answer(NamedTuple):
    """One solution if `unique`, two if `multiple`, and otherwise none."""

    verdict: Literal["unique", "multiple", "none", "undecided"]
    solutions: tuple[Solution, ...] = ()

    @classmethod
    def of(cls, solutions: Sequence[Solution]) -> "Answer":
        """The answer of a search that stopped at two solutions or found all there are."""
        if not solutions:
            return cls("none")
        return cls("unique" if len(solutions) == 1 else "multiple", tuple(solutions[:2]))


@dataclass
class Budget:
    conflicts: int


class OutOfBudgetError(Exception):
    """The solver has used all the conflicts that it was allowed."""


class GridFormula:
    """One variable for each edge between neighbouring points, and clauses over them."""

    def __init__(self, height: int, width: int, budget: Budget) -> None:
        from pysat.solvers import Cadical195

        self._solver = Cadical195()
        self._budget = budget
        self._variables = count(1)
        self.points = list(product(range(height), range(width)))
        self.edges: dict[tuple[Point, Point], int] = {}
        self.around: dict[Point, list[int]] = {point: [] for point in self.points}
        for row, column in self.points:
            for other in ((row, column + 1), (row + 1, column)):
                if other in self.around:
                    edge = self.edges[(row, column), other] = self.variable()
                    self.around[row, column].append(edge)
                    self.around[other].append(edge)
        self._solver.set_phases([-edge for edge in self.edges.values()])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._solver.delete()

    def variable(self) -> int:
        return next(self._variables)

    def add(self, literals: Iterable[int]) -> None:
        self._solver.add_clause(list(literals))

    def edges_along(self, path: Sequence[Point]) -> list[int]:
        return [self.edges[min(step), max(step)] for step in pairwise(path)]

    def square(self, row: int, column: int) -> list[int]:
        """The top, right, bottom and left edges of the square with this upper left corner."""
        corners = [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)]
        return self.edges_along([(row + down, column + across) for down, across in corners])

    def allow_counts(self, literals: Sequence[int], counts: tuple[int, ...]) -> None:
        """Forbid every way of setting a few literals that makes another number of them true."""
        for signs in _forbidden(len(literals), counts):
            self.add(-sign * literals[index] for index, sign in signs)

    def models(self) -> Iterator[Neighbours]:
        """Each point's neighbours in one model after another. The caller rules each one out."""
        while self._satisfiable():
            model = self._solver.get_model()
            neighbours: Neighbours = defaultdict(list)
            for (one, other), edge in self.edges.items():
                if model[edge - 1] > 0:
                    neighbours[one].append(other)
                    neighbours[other].append(one)
            yield neighbours

    def _satisfiable(self) -> bool:
        import pysolvers

        if self._budget.conflicts <= 0:
            raise OutOfBudgetError
        before = self._solver.accum_stats()["conflicts"]
        self._solver.conf_budget(self._budget.conflicts)
        try:
            satisfiable = self._solver.solve_limited()
        except pysolvers.error:
            # This is how python-sat reports Ctrl-C.
            raise KeyboardInterrupt from None
        used = self._solver.accum_stats()["conflicts"] - before
        self._budget.conflicts -= max(used, CALL_COST)
        if satisfiable is None:
            raise OutOfBudgetError
        return bool(satisfiable)


@cache
def _forbidden(size: int, counts: tuple[int, ...]) -> list[set[tuple[int, int]]]:
    """The smallest partial settings, as (index, sign), that rule out every allowed count."""
    found: list[set[tuple[int, int]]] = []
    for signs in sorted(product((0, 1, -1), repeat=size), key=lambda signs: -signs.count(0)):
        setting = {(index, sign) for index, sign in enumerate(signs) if sign}
        possible = any(signs.count(1) <= allowed <= size - signs.count(-1) for allowed in counts)
        if not possible and not any(smaller <= setting for smaller in found):
            found.append(setting)
    return found


def take_path(neighbours: Neighbours, start: Point) -> Path:
    """Remove the line that leaves `start` from a model. A ring ends where it began."""
    path = [start]
    while neighbours.get(path[-1]):
        following = neighbours[path[-1]].pop(0)
        neighbours[following].remove(path[-1])
        path.append(following)
    return tuple(path)


def take_rings(neighbours: Neighbours) -> list[Path]:
    """Remove all that is left of a model in which no line has an end."""
    return [take_path(neighbours, point) for point in sorted(neighbours) if neighbours[point]]


def fault_in_line(path: Sequence[Point], height: int, width: int) -> str | None:
    """Why the points are not a walk from neighbour to neighbour on the grid."""
    for row, column in path:
        if not (0 <= row < height and 0 <= column < width):
            return f"leaves the board at [{row}, {column}]"
    for (row, column), (next_row, next_column) in pairwise(path):
        if abs(row - next_row) + abs(column - next_column) != 1:
            return f"jumps from [{row}, {column}] to [{next_row}, {next_column}]"
    return None
