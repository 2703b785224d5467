"""Numberlink and Slitherlink puzzles, each proved unique and graded."""

from gridmill.api import check, explain, generate, grade
from gridmill.board import Board
from gridmill.errors import GridmillError, InputError, ShortfallError
from gridmill.puzzle import Puzzle
from gridmill.results import Grade, Report, Step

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
