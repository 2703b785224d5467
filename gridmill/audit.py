"""A second opinion on a board, from a SAT solver. It shares no code with the engine."""

from importlib.util import find_spec

from gridmill.kinds import kind_named
from gridmill.kinds.numberlink import formula as numberlink
from gridmill.kinds.slitherlink import formula as slitherlink
from gridmill.model.board import Board
from gridmill.model.errors import InputError
from gridmill.model.terms import Rule, Solution, Style
from gridmill.sat import DEFAULT_BUDGET, Answer, Budget

__all__ = [
    "DEFAULT_BUDGET",
    "UNDECIDED",
    "Answer",
    "examine",
    "fault_in",
    "require_solver",
    "solve",
]

UNDECIDED = "the SAT solver used up its budget"

_SOLVE = {"numberlink": numberlink.solve, "slitherlink": slitherlink.solve}
_FAULT_IN = {"numberlink": numberlink.fault_in, "slitherlink": slitherlink.fault_in}
_NOT_UNIQUE = {
    "multiple": "it has more than one solution",
    "none": "it has no solution",
    "undecided": UNDECIDED,
}


def solve(board: Board, rule: Rule | None = None, budget: int = DEFAULT_BUDGET) -> Answer:
    """The verdict and up to two solutions, or `undecided` after `budget` conflicts."""
    rule = rule or kind_named(board.kind).default_rule
    return _SOLVE[board.kind](board.rows, rule, Budget(budget))


def fault_in(board: Board, solution: Solution, rule: Rule | None = None) -> str | None:
    """The first rule of the puzzle that a drawing breaks, or None if it is a solution."""
    rule = rule or kind_named(board.kind).default_rule
    return _FAULT_IN[board.kind](board.rows, solution, rule)


def examine(
    board: Board, rule: Rule, style: Style | None, claimed: Solution | None, budget: int
) -> tuple[Answer, str | None]:
    """The solver's answer, and what is wrong with the puzzle as it was issued, if anything."""
    answer = solve(board, rule, budget)
    if claimed is not None and (fault := fault_in(board, claimed, rule)):
        return answer, f"its stated solution is wrong: {fault}"
    if answer.verdict != "unique":
        return answer, _NOT_UNIQUE[answer.verdict]
    if style == "classic" and board.kind == "numberlink":
        return answer, numberlink.fault_in_convention(answer.solutions[0])
    return answer, None


def require_solver() -> None:
    if find_spec("pysat") is None:
        raise InputError("an audit needs python-sat: install Gridmill as 'gridmill[audit]'")
