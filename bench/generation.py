"""CPU per additional puzzle through `gridmill generate --jobs 1`: proved, graded and stored.

The unit L is the CPU of one Loopy puzzle at 10x10t0de, timed beside each row.
"""

import time
from typing import NamedTuple

from rich.console import Console
from rich.table import Table

import gridmill
from bench.rig import rig
from bench.unit import beside_loopy
from gridmill import audit
from gridmill.formats import FoundBoard, read_boards
from gridmill.kinds import solver_for
from gridmill.recipes import parse_size

SEED = 7
UNIT = "10x10t0de"
LEAST_PUZZLES = 10
# The SAT solver is slow on large boards, so it proves again only the first few, within a budget.
AUDITED = 3
# This many solutions of each run are checked against the rules.
CHECKED = 200
AUDIT_CONFLICTS = 100_000


class Numberlink(NamedTuple):
    style: str
    size: str
    pairs: int


NUMBERLINKS = (
    Numberlink("classic", "7x7", 6),
    Numberlink("classic", "10x10", 6),
    Numberlink("classic", "12x12", 7),
    Numberlink("pure", "10x10", 12),
)
ONLY_IN_FULL = (
    Numberlink("classic", "10x10", 11),
    Numberlink("classic", "14x14", 10),
    Numberlink("classic", "15x15", 22),
    Numberlink("classic", "15x15", 16),
    Numberlink("classic", "15x18", 13),
    Numberlink("classic", "20x20", 37),
    Numberlink("classic", "20x20", 22),
    Numberlink("classic", "30x30", 60),
    Numberlink("pure", "7x7", 7),
    Numberlink("pure", "15x15", 24),
    Numberlink("pure", "30x30", 66),
)
# Our tier, and Loopy's.
SLITHERLINKS = (("easy", "de"), ("medium", "dt"), ("hard", "dh"), ("expert", "dh"))


def run(full: bool) -> None:
    seconds = 12 if full else 1
    console = Console()
    table = Table("style", "size", "pairs", "ms", "L, ms", "cost in L")
    table.title = "Numberlink, rule both"
    rows = NUMBERLINKS + (ONLY_IN_FULL if full else ())
    for style, size, pairs in sorted(rows, key=lambda row: (row.style, parse_size(row.size))):
        cost, unit = cost_beside_loopy("numberlink", size, seconds, UNIT, style=style, pairs=pairs)
        row = (style, size, str(pairs), f"{cost * 1e3:,.2f}", f"{unit * 1e3:.2f}")
        table.add_row(*row, f"{cost / unit:.3g}")
    console.print(table)

    table = Table("size", "tier", "ms", "Loopy", "its ms", "× Loopy", title="Slitherlink")
    for size in ("10x10", "20x20") if full else ("10x10",):
        for tier, peer in SLITHERLINKS:
            parameters = f"{size}t0{peer}"
            cost, theirs = cost_beside_loopy(
                "slitherlink", size, seconds, parameters, difficulty=tier
            )
            row = (size, tier, f"{cost * 1e3:.2f}", peer, f"{theirs * 1e3:.1f}")
            table.add_row(*row, f"{theirs / cost:.1f}")
    console.print(table)


def cost_beside_loopy(
    kind: str, size: str, seconds: float, loopy: str, **options: object
) -> tuple[float, float]:
    """Our CPU seconds for each puzzle beyond a job's first, and Loopy's for each of its own."""
    solver_for(kind)
    width, height = parse_size(size)
    started, count = time.process_time(), 0
    for _ in gridmill.generate(kind, width, height, count=10**9, seed=SEED + 1, **options):
        count += 1
        if time.process_time() - started > seconds / 10:
            break
    count = max(LEAST_PUZZLES, round(count * seconds / (time.process_time() - started)))

    flags = (f"--{name.replace('_', '-')} {value}" for name, value in options.items())
    recipe = f"{kind} --size {size} {' '.join(flags)}"
    with rig() as short, rig() as long:

        def additional() -> float:
            first = short.generate(recipe, 1, SEED, "--jobs", "1")
            return long.generate(recipe, count + 1, SEED, "--jobs", "1").less(first).total

        spent, theirs = beside_loopy(loopy, additional)
        if len(set(long.ids())) != count + 1:
            raise AssertionError(f"{recipe}: not {count + 1} distinct puzzles")
        _check(str(long.gridmill.folder / "out.jsonl"))
    return spent / count, theirs


def _check(path: str) -> None:
    for place, entry in enumerate(read_boards(path, None)):
        if not isinstance(entry, FoundBoard) or entry.solution is None:
            raise AssertionError(f"record {place + 1} is unreadable")
        if place >= CHECKED:
            break
        if fault := audit.fault_in(entry.board, entry.solution, entry.variant):
            raise AssertionError(f"{entry.id}: {fault}")
        if place < AUDITED:
            verdict = audit.solve(entry.board, entry.variant, AUDIT_CONFLICTS).verdict
            if verdict not in ("unique", "undecided"):
                raise AssertionError(f"{entry.id}: the SAT solver says {verdict}")
