"""A second opinion on a board, from a SAT solver. It shares no code with the engine."""

from importlib.util import find_spec

from gridmill.audit import numberlink, slitherlink
from gridmill.audit.sat import DEFAULT_BUDGET, Answer, Budget
from gridmill.board import Board
from gridmill.errors import InputError
from gridmill.kinds import kind_named
from gridmill.terms import Rule, Solution

__all__ = ["DEFAULT_BUDGET", "Answer", "fault_in", "require_solver", "solve"]

_SOLVE = {"numberlink": numberlink.solve, "slitherlink": slitherlink.solve}
_FAULT_IN = {"numberlink": numberlink.fault_in, "slitherlink": slitherlink.fault_in}


def solve(board: Board, rule: Rule | None = None, budget: int = DEFAULT_BUDGET) -> Answer:
    """The verdict and up to two solutions, or `undecided` after `budget` conflicts."""
    rule = rule or kind_named(board.kind).default_rule
    return _SOLVE[board.kind](board.rows, rule, Budget(budget))


def fault_in(board: Board, solution: Solution, rule: Rule | None = None) -> str | None:
    """The first rule of the puzzle that a drawing breaks, or None if it is a solution."""
    rule = rule or kind_named(board.kind).default_rule
    return _FAULT_IN[board.kind](board.rows, solution, rule)


def require_solver() -> None:
    if find_spec("pysat") is None:
        raise InputError("an audit needs python-sat: install Gridmill as 'gridmill[audit]'")
