"""Published boards: the proof search's verdicts and time, beside the SAT solver's."""

import json
import os
import time
from collections import Counter
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table

import gridmill
from gridmill import audit
from gridmill.kinds import solver_for
from gridmill.kinds.numberlink.variants import Rule

# The file, the rule, and the key that holds an independent solver's verdict under it.
CORPORA: tuple[tuple[str, Rule, str], ...] = (
    ("numberlink", "fill", "fill"),
    ("numberlink", "free", "free"),
    ("slitherlink", "both", "expected"),
)
# The SAT solver gives up on a board after this many conflicts, so its time is a lower bound.
SAT_CONFLICTS, SHORT_SAT_CONFLICTS = 50_000, 5_000


def run(full: bool) -> None:
    if "GRIDMILL_CORPUS" not in os.environ:
        print("Set GRIDMILL_CORPUS to prove published boards.")
        return
    table = Table("boards", "rule", "cells", "known", "decided", "s", "SAT decided", "SAT s")
    table.title = "`check` on published boards with a known verdict"
    conflicts = SAT_CONFLICTS if full else SHORT_SAT_CONFLICTS
    table.caption = None if full else f"Every tenth board, and {conflicts:,} conflicts for SAT"
    for kind, rule, key in CORPORA:
        lines = (Path(os.environ["GRIDMILL_CORPUS"]) / f"{kind}.jsonl").read_text().splitlines()
        records = [record for record in map(json.loads, lines) if record[key]]
        solver_for(kind)
        totals: dict[str, Counter[str]] = {"≤ 100": Counter(), "> 100": Counter()}
        for record in records[:: 1 if full else 10]:
            board = gridmill.Board(kind, record["rows"])
            group = "≤ 100" if board.width * board.height <= 100 else "> 100"
            totals[group].update(_compare(board, rule, record[key], record["name"], conflicts))
        for group, total in totals.items():
            ours = (f"{total['decided']} ({total['decided'] / total['known']:.1%})", total["s"])
            row = (kind, rule, group, str(total["known"]), ours[0], f"{ours[1]:.1f}")
            table.add_row(*row, str(total["SAT decided"]), f"{total['SAT s']:.1f}")
    Console().print(table)


def _compare(
    board: gridmill.Board, rule: Rule, known: str, name: str, conflicts: int
) -> dict[str, Any]:
    started = time.process_time()
    report = gridmill.check(board, rule=rule)
    checked = time.process_time()
    answer = audit.solve(board, {"rule": rule}, conflicts)
    solved = time.process_time()
    if report.verdict not in (known, "capped") or answer.verdict not in (known, "undecided"):
        raise AssertionError(f"{name} is {known}, not {report.verdict} or {answer.verdict}")
    for solution in report.solutions:
        if fault := audit.fault_in(board, solution, {"rule": rule}):
            raise AssertionError(f"{name}: {fault}")
    return {
        "known": 1,
        "decided": int(report.verdict == known),
        "s": checked - started,
        "SAT decided": int(answer.verdict == known),
        "SAT s": solved - checked,
    }
