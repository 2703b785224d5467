"""Files as people really save them, against the boards that they are known to hold."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.table import Table

from gridmill.formats import FoundBoard, Refusal, read_boards


def run(full: bool) -> None:
    if "GRIDMILL_CORPUS" not in os.environ:
        print("Set GRIDMILL_CORPUS to read the files of published boards.")
        return
    folder = Path(os.environ["GRIDMILL_CORPUS"]) / "files"
    table = Table("file", "boards", "with --kind", "without", title="Files of published boards")
    wrong = []
    for name, known in json.loads((folder / "expected.json").read_text()).items():
        boards = [_normal(known["kind"], rows) for rows in known["puzzles"]]
        told, untold = (_outcome(folder / name, kind, boards) for kind in (known["kind"], None))
        table.add_row(name, str(len(boards)), told, untold)
        allowed = {"read", "refused"} if known["may_refuse"] else {"read"}
        if told not in allowed or untold not in {*allowed, "asks for --kind"}:
            wrong.append(name)
    Console().print(table)
    if wrong:
        raise AssertionError(f"not read as expected: {', '.join(wrong)}")


def _outcome(path: Path, kind: str | None, boards: list[object]) -> str:
    found = list(read_boards(path, kind))
    read = [
        _normal(entry.board.kind, entry.board.rows)
        for entry in found
        if isinstance(entry, FoundBoard)
    ]
    refusals = [refusal.cause for refusal in found if isinstance(refusal, Refusal)]
    if not refusals:
        return "read" if read == boards else "MISREAD"
    if any(board not in boards for board in read):
        return "MISREAD"
    return "asks for --kind" if all("--kind" in cause for cause in refusals) else "refused"


def _normal(kind: str, rows: Sequence[Sequence[int | None]]) -> object:
    """The board, with Numberlink's numbers in the order in which they first appear."""
    names: dict[int | None, int] = {None: 0}
    if kind == "numberlink":
        rows = [[names.setdefault(clue, len(names)) for clue in row] for row in rows]
    return kind, [list(row) for row in rows]
