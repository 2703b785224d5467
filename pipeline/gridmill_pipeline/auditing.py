"""Stored puzzles as an audit takes them: boards, with all that is claimed of them."""

from collections.abc import Iterator
from dataclasses import replace

from gridmill.formats import FoundBoard
from gridmill.model.errors import ShortfallError
from gridmill.model.puzzle import Puzzle
from gridmill_db import bank_sample
from gridmill_db.database import Database
from gridmill_pipeline.packs import catalogue
from gridmill_pipeline.packs.exports import sections_of


def boards_of_pack(database: Database, name: str) -> Iterator[FoundBoard]:
    pack = catalogue.require(database, name)
    if not pack.size:
        raise ShortfallError(f"the pack {name!r} has no puzzles yet")
    puzzles = (puzzle for section in sections_of(database, pack) for puzzle in section.puzzles())
    for number, puzzle in enumerate(puzzles, 1):
        yield _as_found(puzzle, f"{name}, puzzle {number}")


def sample_of_bank(database: Database, count: int, seed: int) -> Iterator[FoundBoard]:
    puzzle = None
    for puzzle in bank_sample.sample(database, count, seed):
        yield _as_found(puzzle, f"puzzle {puzzle.id}")
    if puzzle is None:
        raise ShortfallError("the bank is empty, so there is nothing to audit")


def _as_found(puzzle: Puzzle, place: str) -> FoundBoard:
    # A copy is checked for being well formed, which an unpacked board is not.
    board = replace(puzzle.board)
    return FoundBoard(
        board, source=place, variant=puzzle.variant, solution=puzzle.solution, id=puzzle.id
    )
