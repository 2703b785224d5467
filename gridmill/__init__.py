"""Numberlink and Slitherlink puzzles, each proved unique and graded."""

from gridmill.api import check, explain, generate, grade
from gridmill.model.board import Board
from gridmill.model.errors import GridmillError, InputError, ShortfallError
from gridmill.model.puzzle import Puzzle
from gridmill.model.results import Grade, Report, Step

__all__ = [
    "Board",
    "Grade",
    "GridmillError",
    "InputError",
    "Puzzle",
    "Report",
    "ShortfallError",
    "Step",
    "check",
    "explain",
    "generate",
    "grade",
]
