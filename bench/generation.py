"""CPU per additional puzzle through `gridmill generate --jobs 1`: proved, graded and stored.

The unit L is the CPU of one Loopy puzzle at 10x10t0de, timed beside each row.
"""

import time
from functools import partial
from typing import NamedTuple

from rich.console import Console
from rich.table import Table

import gridmill
from bench.rig import rig
from bench.unit import beside_loopy
from gridmill import audit, mill
from gridmill.formats import Entry, read_boards
from gridmill.model.options import Spec

SEED = 7
UNIT = "10x10t0de"
# The SAT solver is slow on large boards, so it proves again only the first few, within a budget.
AUDITED = 3
# This many solutions of each run are checked against the rules.
CHECKED = 200
AUDIT_CONFLICTS = 100_000


class Numberlink(NamedTuple):
    style: str
    side: int
    pairs: int
    # In L. That of puzrs is as reported: it is not run here.
    puzrs: float | None
    target: float | None


NUMBERLINKS = (
    Numberlink("classic", 7, 6, 0.74, 0.074),
    Numberlink("classic", 10, 11, 2.1, 0.21),
    Numberlink("classic", 15, 22, 10.5, 2.1),
    Numberlink("classic", 15, 16, 18, 9),
    Numberlink("classic", 20, 37, 79, 26),
    Numberlink("pure", 7, 7, None, None),
    Numberlink("pure", 10, 12, None, None),
    Numberlink("pure", 15, 24, None, 5),
)
LARGEST = (Numberlink("classic", 30, 60, None, None), Numberlink("pure", 30, 66, None, None))
# Style, side and pairs, and the cost in L of a prototype that neither scored nor stored.
PROTOTYPE = (
    ("pure", 7, 7, 0.042),
    ("pure", 10, 12, 0.51),
    ("classic", 7, 6, 0.051),
    ("classic", 10, 10, 0.21),
)
# Our tier, Loopy's, and how many times faster we mean to be.
SLITHERLINKS = (("easy", "de", 10), ("medium", "dt", 5), ("hard", "dh", 5), ("expert", "dh", 3))


def run(full: bool) -> None:
    seconds = 12 if full else 3
    console = Console()
    console.print(_against_prototype(seconds / 3))

    table = Table("style", "size", "pairs", "ms", "L, ms", "cost in L", "target", "× puzrs")
    table.title = "Numberlink, rule both"
    for style, side, pairs, puzrs, target in NUMBERLINKS + (LARGEST if full else ()):
        cost, unit = _ours("numberlink", side, seconds, UNIT, style=style, pairs=pairs)
        row = (style, f"{side}×{side}", str(pairs), f"{cost * 1e3:,.2f}", f"{unit * 1e3:.2f}")
        against_puzrs = f"{puzrs * unit / cost:.1f}" if puzrs else ""
        table.add_row(*row, f"{cost / unit:.3g}", str(target or ""), against_puzrs)
    console.print(table)

    table = Table("size", "tier", "ms", "Loopy", "its ms", "× Loopy", "target", title="Slitherlink")
    for side in (10, 20):
        for tier, peer, times in SLITHERLINKS:
            parameters = f"{side}x{side}t0{peer}"
            cost, theirs = _ours("slitherlink", side, seconds, parameters, difficulty=tier)
            row = (f"{side}×{side}", tier, f"{cost * 1e3:.2f}", peer, f"{theirs * 1e3:.1f}")
            table.add_row(*row, f"{theirs / cost:.1f}", str(times))
    console.print(table)


def _against_prototype(seconds: float) -> Table:
    table = Table("style", "size", "pairs", "ms", "L", "prototype", title="The engine alone")
    for style, side, pairs, prototype in PROTOTYPE:
        options = {"kind": "numberlink", "width": side, "height": side}
        spec = mill.parse_spec({**options, "style": style, "pairs": pairs})
        cost, unit = beside_loopy(UNIT, partial(_engine_alone, spec, seconds))
        row = (style, f"{side}×{side}", str(pairs), f"{cost * 1e3:.3f}", f"{cost / unit:.3f}")
        table.add_row(*row, str(prototype))
    return table


def _engine_alone(spec: Spec, seconds: float) -> float:
    candidates, spent, count = mill.candidates(spec, SEED, range(10**9)), 0.0, 0
    while spent < seconds:
        candidate = next(candidates)
        # In `pure`, scoring is a stage of its own. In `classic` it is the ladder, and counts.
        scoring = candidate.cpu_seconds.get("grade", 0.0) if spec.style == "pure" else 0.0
        spent += sum(candidate.cpu_seconds.values()) - scoring
        count += candidate.puzzle is not None
    return spent / count


def _ours(
    kind: str, side: int, seconds: float, loopy: str, **options: object
) -> tuple[float, float]:
    """Our CPU seconds for each puzzle beyond a job's first, and Loopy's for each of its own."""
    mill.solver_for(kind)
    started, count = time.process_time(), 0
    for _ in gridmill.generate(kind, side, side, count=10**9, seed=SEED + 1, **options):
        count += 1
        if time.process_time() - started > seconds / 10:
            break
    count = max(10, round(count * seconds / (time.process_time() - started)))

    recipe = f"{kind} --size {side}x{side} " + " ".join(f"--{k} {v}" for k, v in options.items())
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
        if not isinstance(entry, Entry) or entry.solution is None:
            raise AssertionError(f"record {place + 1} is unreadable")
        if place >= CHECKED:
            break
        if fault := audit.fault_in(entry.board, entry.solution, entry.rule):
            raise AssertionError(f"{entry.id}: {fault}")
        if place < AUDITED:
            verdict = audit.solve(entry.board, entry.rule, AUDIT_CONFLICTS).verdict
            if verdict not in ("unique", "undecided"):
                raise AssertionError(f"{entry.id}: the SAT solver says {verdict}")
