"""Loopy's boards under our ladder, and ours under its solver, with the clue shares of both."""

from collections import Counter
from statistics import mean, median

from rich.console import Console
from rich.table import Table

import gridmill
from gridmill import Board
from gridmill.model.terms import DIFFICULTIES
from tests.support import loopy
from tests.support.replay import segments

SIDE = 10
SEED = 7


def run(full: bool) -> None:
    count = 500 if full else 50
    console = Console()

    table = Table("Loopy's tier", "clues", *DIFFICULTIES, "median score")
    table.title = f"{count} of Loopy's boards at {SIDE}×{SIDE}, by our tier"
    for tier, name in loopy.TIERS.items():
        boards = loopy.generated(f"{SIDE}x{SIDE}", tier, count)
        # Grading fails on a board that is not unique.
        grades = [gridmill.grade(board) for board in boards]
        tiers = Counter(grade.difficulty for grade in grades)
        score = median(grade.score for grade in grades)
        counts = (str(tiers[ours]) for ours in DIFFICULTIES)
        table.add_row(f"{name} ({tier})", _clue_share(boards), *counts, f"{score:.1f}")
    console.print(table)

    table = Table("our tier", "clues", "finished by Loopy", "median score")
    table.title = f"{count} of our boards at {SIDE}×{SIDE}"
    for ours in DIFFICULTIES:
        puzzles = list(
            gridmill.generate("slitherlink", SIDE, SIDE, count=count, seed=SEED, difficulty=ours)
        )
        finished = 0
        for puzzle in puzzles:
            drawn, answer = loopy.drawn_by_loopy(puzzle.board), segments(puzzle.solution)
            if not drawn <= answer:
                raise AssertionError(f"{puzzle.id}: Loopy draws a line that our solution lacks")
            finished += drawn == answer
        share = _clue_share([puzzle.board for puzzle in puzzles])
        table.add_row(ours, share, str(finished), f"{median(p.score for p in puzzles):.1f}")
    console.print(table)


def _clue_share(boards: list[Board]) -> str:
    clued = (clue is not None for board in boards for row in board.rows for clue in row)
    return f"{mean(clued):.1%}"
