"""The look and score of `classic` Numberlinks, beside published ones of the same size and pairs."""

import json
import os
from pathlib import Path
from statistics import mean, median
from typing import Any

from rich.console import Console
from rich.table import Table

import gridmill
from gridmill.model.terms import Solution
from tests.support.look import Look, look_of

SEED = 7
# Widths, heights and pairs. A published board counts if it has one pair more or fewer, too.
RECIPES = ((7, 7, 6), (10, 10, 11), (10, 10, 6), (12, 12, 7), (14, 14, 10), (15, 15, 16))
ONLY_IN_FULL = ((15, 18, 13),)


def run(full: bool) -> None:
    if "GRIDMILL_CORPUS" not in os.environ:
        print("Set GRIDMILL_CORPUS to compare with published boards.")
        return
    lines = (Path(os.environ["GRIDMILL_CORPUS"]) / "flow.jsonl").read_text().splitlines()
    boards = [record["rows"] for record in map(json.loads, lines) if "shape" not in record]
    table = Table("size", "pairs", "boards", "count", *Look._fields, "score")
    table.title, table.box = "The mean look of a board, and the median score", None
    for width, height, pairs in RECIPES + (ONLY_IN_FULL if full else ()):
        reports = [
            gridmill.check(gridmill.Board("numberlink", rows), rule="both", style="classic")
            for rows in boards
            if (len(rows[0]), len(rows)) == (width, height) and abs(_pair_count(rows) - pairs) <= 1
        ]
        published = [(r.solutions[0], r.grade.score) for r in reports if r.grade]
        table.add_row(f"{width}×{height}", str(pairs), "Flow Free", *_figures(published))
        options: dict[str, Any] = {"style": "classic", "pairs": pairs, "count": 500 if full else 50}
        ours = gridmill.generate("numberlink", width, height, seed=SEED, **options)
        table.add_row("", "", "ours", *_figures([(one.solution, one.score) for one in ours]))
    Console().print(table)


def _pair_count(rows: list[list[int | None]]) -> int:
    return sum(clue is not None for row in rows for clue in row) // 2


def _figures(scored: list[tuple[Solution, float]]) -> list[str]:
    solutions, scores = zip(*scored, strict=True)
    means = (f"{mean(column):.1f}" for column in zip(*map(look_of, solutions), strict=True))
    return [str(len(scored)), *means, f"{median(scores):.2f}"]
