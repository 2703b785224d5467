"""How well the score agrees with publishers' labels, and how it rises with our own tiers."""

import json
import os
import random
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import correlation, mean, quantiles
from typing import NamedTuple

import numpy as np
from rich.console import Console
from rich.table import Table

import gridmill
from gridmill.model.terms import DIFFICULTIES

# A label means something only beside others of its source and size.
FEWEST_BOARDS = 30
MOST_CELLS = 400
RESAMPLES = 500


class Labelled(NamedTuple):
    label: int
    score: float


def run(full: bool) -> None:
    console = Console()
    console.print(_tiers(200 if full else 20))
    if "GRIDMILL_CORPUS" not in os.environ:
        print("Set GRIDMILL_CORPUS to compare scores with publishers' labels.")
        return
    console.print(_agreement(_groups(Path(os.environ["GRIDMILL_CORPUS"]) / "slitherlink.jsonl")))


def _tiers(count: int) -> Table:
    table = Table("size", *DIFFICULTIES, title="Slitherlink scores: quartiles by tier")
    for side in (5, 10, 20):
        cells = []
        for tier in DIFFICULTIES:
            puzzles = gridmill.generate(
                "slitherlink", side, side, count=count, seed=7, difficulty=tier
            )
            cells.append(", ".join(f"{q:.1f}" for q in quantiles(p.score for p in puzzles)))
        table.add_row(f"{side}×{side}", *cells)
    return table


def _groups(path: Path) -> dict[str, list[Labelled]]:
    groups = defaultdict(list)
    for record in map(json.loads, path.read_text().splitlines()):
        board = gridmill.Board("slitherlink", record["rows"])
        labelled = record.get("rank") is not None and record["expected"] == "unique"
        if labelled and board.width * board.height <= MOST_CELLS:
            name = f"{record['name'].split('/')[0]} {board.width}×{board.height}"
            groups[name].append(Labelled(record["rank"], gridmill.grade(board).score))
    return {name: group for name, group in sorted(groups.items()) if len(group) >= FEWEST_BOARDS}


def _agreement(groups: dict[str, list[Labelled]]) -> Table:
    table = Table("source and size", "boards", "all", "odd boards", "even boards", "ceiling")
    table.title = "Rank correlation of score and label"
    rows = []
    for name, group in groups.items():
        perfect = [Labelled(board.label, place) for place, board in enumerate(sorted(group))]
        rows.append([_spearman(part) for part in (group, group[::2], group[1::2], perfect)])
        table.add_row(name, str(len(group)), *(f"{value:.2f}" for value in rows[-1]))
    table.add_section()
    means = (f"{mean(column):.3f}" for column in zip(*rows, strict=True))
    table.add_row("mean", str(sum(map(len, groups.values()))), *means)
    rng = random.Random(1)
    again = (
        mean(_spearman(rng.choices(group, k=len(group))) for group in groups.values())
        for _ in range(RESAMPLES)
    )
    low, *_, high = quantiles(again, n=40)
    table.caption = f"95% interval of the mean, by resampling: {low:.3f} to {high:.3f}"
    return table


def _spearman(boards: Sequence[Labelled]) -> float:
    labels, scores = zip(*boards, strict=True)
    return correlation(_ranks(labels), _ranks(scores))


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the mean of their places."""
    _, which, counts = np.unique(values, return_inverse=True, return_counts=True)
    ranks: list[float] = (np.cumsum(counts) - (counts - 1) / 2)[which].tolist()
    return ranks
