"""The look of `classic` Numberlinks, beside published boards of the same size and pairs."""

import json
import os
from pathlib import Path
from statistics import mean

from rich.console import Console
from rich.table import Table

import gridmill
from gridmill.model.terms import Solution
from tests.support.look import Look, look_of

SEED = 7
# Sides and pairs. A published board counts if it has one pair more or fewer, too.
SHAPES = ((7, 6), (10, 11), (15, 16))


def run(full: bool) -> None:
    if "GRIDMILL_CORPUS" not in os.environ:
        print("Set GRIDMILL_CORPUS to compare with published boards.")
        return
    lines = (Path(os.environ["GRIDMILL_CORPUS"]) / "numberlink.jsonl").read_text().splitlines()
    boards = [json.loads(line)["rows"] for line in lines]
    table = Table("size", "pairs", "boards", "count", *Look._fields, "score")
    table.title, table.box = "The mean look of a board", None
    for side, pairs in SHAPES:
        reports = [
            gridmill.check(gridmill.Board("numberlink", rows), rule="both", style="classic")
            for rows in boards
            if len(rows) == len(rows[0]) == side and abs(_pair_count(rows) - pairs) <= 1
        ]
        published = [(r.solutions[0], r.grade.score) for r in reports if r.grade]
        table.add_row(f"{side}×{side}", str(pairs), "published", *_means(published))
        options = {"style": "classic", "pairs": pairs}
        count = 500 if full else 50
        ours = gridmill.generate("numberlink", side, side, count=count, seed=SEED, **options)
        table.add_row("", "", "ours", *_means([(puzzle.solution, puzzle.score) for puzzle in ours]))
    Console().print(table)


def _pair_count(rows: list[list[int | None]]) -> int:
    return sum(clue is not None for row in rows for clue in row) // 2


def _means(scored: list[tuple[Solution, float]]) -> list[str]:
    columns = zip(*((*look_of(solution), score) for solution, score in scored), strict=True)
    return [str(len(scored)), *(f"{mean(column):.1f}" for column in columns)]
