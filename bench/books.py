"""Publishing: the cost of a book and of `.jsonl` by size, and of a draw from a large bank.

Each figure is one `gridmill` command on a private SQLite bank, start-up included.
"""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rich.console import Console
from rich.table import Table

from gridmill.model.puzzle import Puzzle
from gridmill_db import bank
from gridmill_db.database import connect
from gridmill_pipeline.packs import draws
from gridmill_pipeline.packs.sections import parse_section
from tests.support.stock import NoRestocking, bank_the_new

KINDS = ("numberlink", "slitherlink")


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run(full: bool) -> None:
    table = Table("", "puzzles", "seconds", "peak MB", "time ratio", "memory ratio")
    table.title = "Publishing from stock"
    book, most, banked = (500, 100_000, 1_000_000) if full else (60, 5_000, 20_000)
    with TemporaryDirectory() as name:
        folder = Path(name)
        for kind in KINDS:
            _gridmill(folder, f"generate {kind} --size 10x10 --count {11 * book // 2} -o s.jsonl")
        _add_rows(table, "book, 10×10", {n: _book(folder, n) for n in (book, 10 * book)})
        _add_rows(table, ".jsonl, 7×7", {n: _records(folder, n) for n in (most // 10, most)})
        table.add_row(f"draw from {banked:,}", "100", f"{_draw(folder, banked):.3f}")
    Console().print(table)


def _add_rows(table: Table, subject: str, costs: dict[int, Cost]) -> None:
    small = costs[min(costs)]
    for count, cost in costs.items():
        ratios = (f"{mine / smallest:.2f}" for mine, smallest in zip(cost, small, strict=True))
        table.add_row(subject, f"{count:,}", f"{cost[0]:.2f}", f"{cost[1]:.0f}", *ratios)


def _book(folder: Path, count: int) -> Cost:
    sections = "".join(f'[[section]]\nkind = "{kind}"\n' for kind in KINDS)
    (folder / "book.toml").write_text(f'count = {count // 2}\nsize = "10x10"\n{sections}')
    cost = _gridmill(folder, f"pack book-{count} --file book.toml -o book.pdf")
    assert "stock is short" not in (folder / "log").read_text()
    # Four puzzles a page, and up to twelve answers.
    pages = len(re.findall(rb"/Type /Page\b", (folder / "book.pdf").read_bytes()))
    assert pages > count / 4 + count / 12
    return cost


def _records(folder: Path, count: int) -> Cost:
    """Exporting a pack again is reading and writing alone."""
    recipe = f"--kind numberlink --size 7x7 --count {count}"
    _gridmill(folder, f"pack records-{count} {recipe} -o p.jsonl")
    cost = _gridmill(folder, f"pack records-{count} -o p.jsonl")
    with (folder / "p.jsonl").open() as lines:
        assert len({json.loads(line)["id"] for line in lines}) == count
    return cost


def _draw(folder: Path, banked: int) -> float:
    """The draw alone, when the older half of the bank is used.

    Only the number of rows matters, so they are copies of one puzzle under different ids.
    """
    source, large = (connect(f"sqlite:///{folder}/{name}.db") for name in ("bank", "large"))
    with source.read() as connection:
        [(_, puzzle)] = bank.after(connection, 0, 1)
    for first in range(0, banked, 10_000):
        copies: list[Puzzle] = [
            puzzle._replace(id=f"{n:024x}") for n in range(first, first + 10_000)
        ]
        with large.write() as connection:
            bank_the_new(connection, 1, "generated", copies)
            if first < banked / 2:
                bank.reserve(connection, [copy.id for copy in copies])
    started = time.perf_counter()
    pack = draws.draw(large, "hundred", [parse_section({"count": 100})], NoRestocking(), print)
    seconds = time.perf_counter() - started
    assert pack.size == 100
    source.close()
    large.close()
    return seconds


def _gridmill(folder: Path, arguments: str) -> Cost:
    """Run a command under a small parent, since a child's peak memory starts at its parent's."""
    environment = os.environ | {"GRIDMILL_DATABASE_URL": f"sqlite:///{folder}/bank.db"}
    environment.pop("GRIDMILL_BROKER_URL", None)
    measure = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    command = [sys.executable, "-c", measure, str(Path(sys.executable).with_name("gridmill"))]
    started = time.perf_counter()
    with (folder / "log").open("w") as log:
        peak = subprocess.check_output(
            command + arguments.split(), cwd=folder, env=environment, stderr=log
        )
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(time.perf_counter() - started, int(peak) * unit / 1e6)
