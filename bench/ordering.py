"""The example curve and calendar, each from an empty bank: their cost, and how even they are."""

import time
from itertools import pairwise
from statistics import mean

from rich.console import Console
from rich.table import Table

from bench.rig import rig
from tests.support.programs import ROOT

# Without --full, the curve has a twentieth of its levels.
FEWER_LEVELS = ("count = 1500", "count = 75")


def run(full: bool) -> None:
    steps = ("least step", "largest step")
    table = Table("file", "puzzles", "seconds", "banked for each", *steps)
    table.title = "Ordered packs. Steps are against their mean, and in a calendar within weeks"
    for name in ("levels.toml", "daily.toml"):
        text = (ROOT / "config" / name).read_text()
        table.add_row(name, *_measure(text if full else text.replace(*FEWER_LEVELS)))
    Console().print(table)


def _measure(pack_file: str) -> list[str]:
    with rig() as store:
        (store.gridmill.folder / "pack.toml").write_text(pack_file)
        started = time.perf_counter()
        store.gridmill("pack", "bench", "--file", "pack.toml", "-o", "out.jsonl", timeout=3600)
        seconds = time.perf_counter() - started
        records = store.gridmill.records("out.jsonl")
        banked = sum(shelf["total"] for shelf in store.status()["stock"])
    scores = [record["score"] for record in records]
    # The calendar starts on a Monday.
    length = 7 if "date" in records[0] else len(scores)
    runs = (scores[first : first + length] for first in range(0, len(scores), length))
    steps = [higher - lower for run in runs for lower, higher in pairwise(run)]
    figures = (banked / len(scores), min(steps) / mean(steps), max(steps) / mean(steps))
    return [f"{len(scores):,}", f"{seconds:.0f}", *(f"{figure:.2f}" for figure in figures)]
