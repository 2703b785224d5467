"""Gridmill's bank for applications: order puzzles, keep stock, and draw packs that never repeat."""

from gridmill_bank.bank import Bank
from gridmill_bank.puzzle_set import PuzzleSet
from gridmill_db.errors import ServiceError

__all__ = ["Bank", "PuzzleSet", "ServiceError"]
