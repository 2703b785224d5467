"""Numberlink as a formula, and its rules as a plain check."""

from contextlib import suppress
from itertools import combinations, product
from typing import Final

from gridmill.kinds.numberlink.variants import is_classic, rule_of
from gridmill.model.board import Board
from gridmill.model.terms import Point, Solution
from gridmill.model.variant import Variant
from gridmill.sat import (
    Answer,
    Budget,
    GridFormula,
    OutOfBudgetError,
    fault_in_line,
    take_path,
    take_rings,
)

# Past this product of cells and pairs, a cell's number is spelt in bits to save memory.
MAX_NUMBER_VARIABLES: Final = 100_000


def solve(board: Board, variant: Variant, budget: Budget) -> Answer:
    """Look among taut routings first, which is far quicker and decides most boards.

    A path that touches itself can be cut short there, which empties a cell. So every routing
    shrinks to a taut one; and if the only taut one fills the board, nothing shrinks to it.
    """
    rule, cells = rule_of(variant), board.width * board.height
    held_back = budget.conflicts // 2 if rule == "fill" else 0
    budget.conflicts -= held_back
    with suppress(OutOfBudgetError):
        taut = _routings(board, budget, fill=False, taut=True)
        if all(_cells_used(routing) == cells for routing in taut):
            return Answer.of(taut)
        if len(taut) == 2 and rule != "fill":
            return Answer.of(taut)
    budget.conflicts = max(budget.conflicts, 0) + held_back
    try:
        found = _routings(board, budget, fill=rule == "fill", taut=False)
    except OutOfBudgetError:
        return Answer("undecided")
    if rule == "both" and len(found) == 1 and _cells_used(found[0]) < cells:
        return Answer("none")
    return Answer.of(found)


def fault_in(board: Board, variant: Variant, solution: Solution) -> str | None:
    unjoined = _pairs(board)
    used: set[Point] = set()
    for index, path in enumerate(solution, 1):
        if fault := fault_in_line(path, board.height, board.width):
            return f"path {index} {fault}"
        number = board.rows[path[0][0]][path[0][1]] if path else None
        if number is None or sorted([path[0], path[-1]]) != unjoined.pop(number, None):
            ends = " to ".join(str(list(end)) for end in path[:1] + path[-1:])
            return f"path {index} does not join a pair of its own" + (
                ends and f": it runs from {ends}"
            )
        for row, column in path:
            if (row, column) in used:
                return f"path {index} enters [{row}, {column}], which is already used"
            used.add((row, column))
    if unjoined:
        return f"no path joins the number {min(unjoined)}"
    if rule_of(variant) != "free" and len(used) < board.height * board.width:
        return "the paths leave a cell empty"
    return None


def broken_convention(variant: Variant, solution: Solution) -> str | None:
    """In a `classic` puzzle, no path runs beside itself."""
    if not is_classic(variant):
        return None
    for index, path in enumerate(solution, 1):
        cells = set(path)
        touching = sum(((r + 1, c) in cells) + ((r, c + 1) in cells) for r, c in path)
        if touching >= len(path):
            return f"it is classic, but path {index} runs beside itself"
    return None


def _routings(board: Board, budget: Budget, *, fill: bool, taut: bool) -> list[Solution]:
    """Two routings, or all if there are fewer. With `taut`, untaut ones may be left out."""
    pairs = _pairs(board)
    found: list[Solution] = []
    if fill and not _balances(board):
        return found
    with GridFormula(board.height, board.width, budget) as formula:
        for (row, column), edges in formula.around.items():
            blank = (2,) if fill else (0, 2)
            formula.allow_counts(edges, blank if board.rows[row][column] is None else (1,))
        if len(formula.points) * len(pairs) <= MAX_NUMBER_VARIABLES:
            _carry_numbers(formula, pairs, taut)
        else:
            _carry_bits(formula, pairs)
        if taut:
            for row, column in product(range(board.height - 1), range(board.width - 1)):
                formula.allow_counts(formula.square(row, column), (0, 1, 2))
        for model in formula.models():
            paths = tuple(take_path(model, pairs[number][0]) for number in sorted(pairs))
            # Where cells may stay empty, a detached ring is simply rubbed out.
            rings = take_rings(model) if fill else []
            for ring in rings:
                # Some path covers these cells, and it has to come from outside them.
                inside = set(ring)
                formula.add(
                    edge
                    for (one, other), edge in formula.edges.items()
                    if (one in inside) != (other in inside)
                )
            if not rings:
                found.append(paths)
                if len(found) == 2:
                    break
                formula.add(-edge for path in paths for edge in formula.edges_along(path))
    return found


def _carry_numbers(formula: GridFormula, pairs: dict[int, list[Point]], taut: bool) -> None:
    """One variable for each cell and number. Joined cells agree on all of them."""
    carries = {point: [formula.variable() for _ in pairs] for point in formula.points}
    for index, ends in enumerate(pairs.values()):
        for end in ends:
            for place, variable in enumerate(carries[end]):
                formula.add([variable if place == index else -variable])
    for point, variables in carries.items():
        _at_most_one(formula, variables)
        for edge in formula.around[point]:
            formula.add([-edge, *variables])
    for (one, other), edge in formula.edges.items():
        for here, there in zip(carries[one], carries[other], strict=True):
            formula.add([-edge, -here, there])
            formula.add([-edge, here, -there])
            if taut:
                formula.add([edge, -here, -there])


def _carry_bits(formula: GridFormula, pairs: dict[int, list[Point]]) -> None:
    for bit in range(len(pairs).bit_length()):
        carries = {point: formula.variable() for point in formula.points}
        for index, ends in enumerate(pairs.values()):
            for end in ends:
                formula.add([carries[end] if index >> bit & 1 else -carries[end]])
        for (one, other), edge in formula.edges.items():
            formula.add([-edge, -carries[one], carries[other]])
            formula.add([-edge, carries[one], -carries[other]])


def _at_most_one(formula: GridFormula, variables: list[int]) -> None:
    """Pairwise within small groups, each summed up by a new variable that joins the next."""
    while len(variables) > 6:
        any_of_group = formula.variable()
        for one, other in combinations([*variables[:4], -any_of_group], 2):
            formula.add([-one, -other])
        variables = [*variables[4:], any_of_group]
    for one, other in combinations(variables, 2):
        formula.add([-one, -other])


def _balances(board: Board) -> bool:
    """Every edge joins a dark cell to a light one. A SAT solver cannot count that far."""
    line_ends = [0, 0]
    for row, clues in enumerate(board.rows):
        for column, clue in enumerate(clues):
            line_ends[(row + column) % 2] += 2 if clue is None else 1
    return line_ends[0] == line_ends[1]


def _pairs(board: Board) -> dict[int, list[Point]]:
    pairs: dict[int, list[Point]] = {}
    for cell, number in board.clues().items():
        pairs.setdefault(number, []).append(cell)
    return pairs


def _cells_used(routing: Solution) -> int:
    return sum(map(len, routing))
