"""How well scores and tiers agree with publishers' labels, and what each tier of ours is like."""

import json
import os
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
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
# The model's constants were chosen on the first half of each group.
HALVES = {"fitted half": slice(0, None, 2), "other half": slice(1, None, 2), "all": slice(None)}
# By source, the publisher's ranks.
LEVELS = {
    "Nikoli, easy": ("nikoli", {1}),
    "janko.at, levels 1-3": ("janko-slitherlink", {1, 2, 3}),
    "janko.at, levels 4-6": ("janko-slitherlink", {4, 5, 6}),
    "janko.at, levels 7-8": ("janko-slitherlink", {7, 8}),
    "Krazydad, easy": ("krazydad-nx", {1}),
    "Krazydad, normal": ("krazydad-nx", {2}),
    "Krazydad, hard": ("krazydad-nx", {3}),
}
FLOW_SIDES = range(8, 13)


class Labelled(NamedTuple):
    label: int
    grade: gridmill.Grade


# By source, width and height.
Groups = dict[tuple[str, int, int], list[Labelled]]


def run(full: bool) -> None:
    console = Console()
    console.print(_our_tiers(200 if full else 20))
    if "GRIDMILL_CORPUS" not in os.environ:
        print("Set GRIDMILL_CORPUS to compare scores with publishers' labels.")
        return
    corpus = Path(os.environ["GRIDMILL_CORPUS"])
    loops = _graded(corpus / "slitherlink.jsonl")
    console.print(_agreement(loops), _tiers_by_level(loops), _flow(_graded(corpus / "flow.jsonl")))


def _our_tiers(count: int) -> Table:
    table = Table("10×10", "tier", "scores", "look aheads", "longest chain", "clued")
    table.title = "Generated puzzles: quartiles of the score, and means"
    for kind, style in ("slitherlink", "pure"), ("numberlink", "pure"), ("numberlink", "classic"):
        for tier in DIFFICULTIES:
            puzzles = list(
                gridmill.generate(kind, 10, 10, count=count, seed=7, difficulty=tier, style=style)
            )
            chains = [[len(s.forced) for s in gridmill.explain(p) if s.forced] for p in puzzles]
            table.add_row(
                f"{kind} {style}",
                tier,
                ", ".join(f"{q:.1f}" for q in quantiles(p.score for p in puzzles)),
                f"{mean(map(len, chains)):.1f}",
                f"{mean(max(lengths, default=0) for lengths in chains):.1f}",
                f"{mean(len(p.board.clues()) for p in puzzles):.1f}",
            )
    return table


def _graded(path: Path) -> Groups:
    groups = defaultdict(list)
    for record in map(json.loads, path.read_text().splitlines()):
        rank = {"regular": 1, "extreme": 2}.get(record.get("label"), record.get("rank"))
        unique = record.get("expected", record.get("fill")) == "unique"
        if rank is not None and unique and "shape" not in record:
            board = gridmill.Board(record["kind"], record["rows"])
            key = record["name"].split("/")[0], board.width, board.height
            groups[key].append(Labelled(rank, gridmill.grade(board)))
    return dict(sorted(groups.items()))


def _agreement(groups: Groups) -> Table:
    table = Table("source and size", "boards", *HALVES, "ceiling")
    table.title = "Slitherlink: rank correlation of score and label"
    rows, large = [], []
    for (source, width, height), group in groups.items():
        if len(group) >= FEWEST_BOARDS and width * height <= MOST_CELLS:
            labels = sorted(board.label for board in group)
            ceiling = correlation(_ranks(labels), range(len(labels)))
            rows.append([*(_spearman(group[half]) for half in HALVES.values()), ceiling])
            large.append(group)
            figures = (f"{value:.2f}" for value in rows[-1])
            table.add_row(f"{source} {width}×{height}", str(len(group)), *figures)
    table.add_section()
    means = (f"{mean(column):.3f}" for column in zip(*rows, strict=True))
    table.add_row("mean", str(sum(map(len, large))), *means)
    rng = random.Random(1)
    again = (
        mean(_spearman(rng.choices(group, k=len(group))) for group in large)
        for _ in range(RESAMPLES)
    )
    low, *_, high = quantiles(again, n=40)
    table.caption = f"95% interval of the mean of all, by resampling: {low:.3f} to {high:.3f}"
    return table


def _tiers_by_level(groups: Groups) -> Table:
    table = Table("label", *HALVES, f"up to {MOST_CELLS} cells")
    table.title = f"Slitherlink: boards that are {' / '.join(DIFFICULTIES)}"

    def tally(source: str, ranks: set[int], half: slice, most_cells: float) -> str:
        tiers: Counter[str] = Counter()
        for (name, width, height), group in groups.items():
            for rank in ranks if name == source and width * height <= most_cells else ():
                boards = [board for board in group if board.label == rank]
                tiers.update(board.grade.difficulty for board in boards[half])
        return " / ".join(str(tiers[tier]) for tier in DIFFICULTIES)

    for label, level in LEVELS.items():
        halves = (tally(*level, half, np.inf) for half in HALVES.values())
        table.add_row(label, *halves, tally(*level, slice(None), MOST_CELLS))
    return table


def _flow(groups: Groups) -> Table:
    table = Table("size", "boards", *HALVES, "extreme tiers", "regular tiers")
    table.title = "Numberlink: how often an extreme level outscores a regular one"
    for (_, width, height), group in groups.items():
        if width == height and width in FLOW_SIDES:
            regular, extreme = ([b.grade for b in group if b.label == rank] for rank in (1, 2))
            wins = (mean(_wins(extreme[half], regular[half])) for half in HALVES.values())
            table.add_row(
                f"{width}×{height}",
                f"{len(extreme)} and {len(regular)}",
                *(f"{share:.0%}" for share in wins),
                *(
                    " / ".join(
                        str(sum(g.difficulty == tier for g in grades)) for tier in DIFFICULTIES
                    )
                    for grades in (extreme, regular)
                ),
            )
    return table


def _wins(these: Sequence[gridmill.Grade], those: Sequence[gridmill.Grade]) -> Iterator[bool]:
    return (one.score > other.score for one in these for other in those)


def _spearman(boards: Sequence[Labelled]) -> float:
    labels, scores = [board.label for board in boards], [board.grade.score for board in boards]
    return correlation(_ranks(labels), _ranks(scores))


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the mean of their places."""
    _, which, counts = np.unique(values, return_inverse=True, return_counts=True)
    ranks: list[float] = (np.cumsum(counts) - (counts - 1) / 2)[which].tolist()
    return ranks
