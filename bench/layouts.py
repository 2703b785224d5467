"""New Slitherlinks on the clue layouts of published 10×10 boards."""

import json
import os
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.table import Table

import gridmill
from bench.generation import SEED, UNIT, cost_beside_loopy
from gridmill import Board, ShortfallError, audit
from gridmill.kinds.slitherlink.options import layout_of_board
from gridmill.model.terms import DIFFICULTIES

SIDE = 10
ALLOWED_SECONDS = 10
# A short run takes the first of Nikoli's boards, and one in so many of janko.at's.
SHORT_STRIDE = 8


def run(full: bool) -> None:
    if "GRIDMILL_CORPUS" not in os.environ:
        print("Set GRIDMILL_CORPUS to make puzzles on the layouts of published boards.")
        return
    console = Console()
    samples = list(_published("nikoli/"))
    console.print(_costs(dict(samples if full else samples[:1]), full))
    boards = [board for _, board in _published("janko-slitherlink/")]
    console.print(_first_puzzles(boards if full else boards[::SHORT_STRIDE]))


def _published(source: str) -> Iterator[tuple[str, Board]]:
    lines = (Path(os.environ["GRIDMILL_CORPUS"]) / "slitherlink.jsonl").read_text().splitlines()
    for record in map(json.loads, lines):
        rows = record["rows"]
        if record["name"].startswith(source) and len(rows) == len(rows[0]) == SIDE:
            yield record["name"], Board("slitherlink", rows)


def _costs(boards: dict[str, Board], full: bool) -> Table:
    asks = [{}, *({"difficulty": tier} for tier in DIFFICULTIES if full)]
    table = Table("layout", "clues", *(ask.get("difficulty", "any tier") for ask in asks))
    table.title = "Cost of a puzzle on Nikoli's layouts, in L"
    with TemporaryDirectory() as folder:
        stencil = Path(folder) / "layout.txt"
        for name, board in boards.items():
            stencil.write_text("\n".join(layout_of_board(board)))
            ratios = []
            for ask in asks:
                seconds = 12 if full and not ask else 3
                options = {"clues_at": str(stencil), **ask}
                cost, unit = cost_beside_loopy(
                    "slitherlink", f"{SIDE}x{SIDE}", seconds, UNIT, **options
                )
                ratios.append(f"{cost / unit:.2f}")
            table.add_row(name, str(len(board.clues())), *ratios)
    return table


def _first_puzzles(boards: list[Board]) -> Table:
    times = [seconds for seconds in map(_seconds_to_a_new_puzzle, boards) if seconds is not None]
    table = Table("layouts", f"within {ALLOWED_SECONDS} s", "median, ms", "9 in 10, ms", "most, ms")
    table.title = "CPU to the first new puzzle on janko.at's layouts"
    figures = median(times), quantiles(times, n=10)[-1], max(times)
    table.add_row(str(len(boards)), str(len(times)), *(f"{1e3 * each:,.0f}" for each in figures))
    return table


def _seconds_to_a_new_puzzle(board: Board) -> float | None:
    """None if it takes too long. The published puzzle, however it is turned, is not new."""
    published = gridmill.check(board).id
    started = time.process_time()
    try:
        puzzles = gridmill.generate("slitherlink", count=2, seed=SEED, clues_at=board)
        puzzle = next(puzzle for puzzle in puzzles if puzzle.id != published)
    except ShortfallError:
        return None
    seconds = time.process_time() - started
    if puzzle.board.clues().keys() != board.clues().keys():
        raise AssertionError(f"{puzzle.id}: its clues are not on the layout")
    if audit.solve(puzzle.board) != ("unique", (puzzle.solution,)):
        raise AssertionError(f"{puzzle.id}: the SAT solver disagrees")
    return seconds if seconds <= ALLOWED_SECONDS else None
