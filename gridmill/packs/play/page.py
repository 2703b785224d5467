"""The page's data, and the page around it.

The script numbers points and cells row by row. A segment is twice its first point's number,
plus one if it runs down.
"""

import hashlib
import string
from base64 import b64encode
from collections.abc import Iterable, Sequence
from importlib.resources import files as package_files
from itertools import pairwise
from pathlib import Path
from typing import Any, Final

from jinja2 import Environment, PackageLoader, StrictUndefined

from gridmill.checking import steps_of
from gridmill.drawing import look
from gridmill.model.step import link_letter
from gridmill.model.terms import Point, Segment
from gridmill.packs import entries as listing
from gridmill.packs import svg
from gridmill.packs.edition import Edition
from gridmill.packs.entries import Entry
from gridmill.packs.fonts import web
from gridmill.packs.section import Section
from gridmill.packs.staging import Staging

_PACKAGE: Final = "gridmill.packs.play"
_SCRIPTS: Final = ("game.js", "hints.js", "view.js", "advice.js", "input.js", "app.js")
_OWN_CHARACTERS: Final = string.printable + "×·’“”–…©"


def write(files: Staging, path: Path, sections: Sequence[Section], edition: Edition) -> list[str]:
    entries = list(listing.entries(sections))
    if not entries:
        return [listing.NOTHING_TO_WRITE.format(path)]
    edition = listing.titled(edition, entries)
    chapters = listing.chapters(sections, entries)
    rules = {listing.rules_of(entry): entry for entry in entries}
    boards = {(entry.puzzle.kind, entry.size): entry for entry in entries}
    rules_at = {key: place for place, key in enumerate(rules)}
    board_at = {key: place for place, key in enumerate(boards)}
    script = _script(dict.fromkeys(kind for kind, _ in boards))
    titles = edition.title, edition.subtitle, edition.author, edition.copyright
    characters = "".join((_OWN_CHARACTERS, *titles, *(chapter.title for chapter in chapters)))

    environment = Environment(
        loader=PackageLoader(_PACKAGE, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    page = environment.get_template("page.html").generate(
        edition=edition,
        fonts="".join(web.font_face(characters, bold=bold) for bold in (False, True)),
        script=script,
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        rules=list(map(_rules, rules.values())),
        pack={
            "id": _digest(" ".join(entry.puzzle.id for entry in entries)),
            "cell": svg.CELL,
            "skipped": entries[0].number - 1,
            "sections": [{"title": title, "count": len(listed)} for title, listed in chapters],
            "boards": list(map(_board, boards.values())),
            "puzzles": [
                {
                    # Progress belongs to a board as it is turned here, not to its id alone.
                    "key": _digest(f"{e.puzzle.id}{e.puzzle.rows}"),
                    "heading": e.heading,
                    "detail": f"{e.name} · {e.size} · {e.tier}",
                    "date": e.day and e.day.isoformat(),
                    "board": board_at[e.puzzle.kind, e.size],
                    "rules": rules_at[listing.rules_of(e)],
                }
                for e in entries
            ],
        },
        puzzles=map(_puzzle, entries),
    )
    with files.open(path) as file:
        file.writelines(piece.encode() for piece in page)
    return []


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def _script(kinds: Iterable[str]) -> str:
    sources = [package_files(f"gridmill.kinds.{kind}") / "play.js" for kind in kinds]
    sources += [package_files(_PACKAGE) / name for name in _SCRIPTS]
    texts = [source.read_text(encoding="utf-8") for source in sources]
    return "\n".join(['"use strict";', "const KINDS = {};", *texts])


def _rules(entry: Entry) -> dict[str, Any]:
    drawing = entry.drawing
    board, moments = drawing.example(entry.puzzle.variant)
    return {
        "name": entry.name,
        "sentences": listing.rules_of(entry),
        "how_to_play": drawing.how_to_play,
        "view_box": svg.view_box(board, 0.15),
        "example": [
            svg.markup(drawing.grid(board) + look.on_grid(drawing, board, drawn))
            for drawn in ((), moments[-1].drawn)
        ],
    }


def _board(entry: Entry) -> dict[str, Any]:
    drawing, board = entry.drawing, entry.puzzle.board
    return {
        "kind": board.kind,
        "width": board.width,
        "height": board.height,
        "across": _points_along(board.width, entry),
        "down": _points_along(board.height, entry),
        "inset": drawing.inset,
        "viewBox": svg.view_box(board, drawing.margin),
        "grid": svg.markup(drawing.grid(board)),
    }


def _points_along(cells: int, entry: Entry) -> int:
    return round(cells + 1 - 2 * entry.drawing.inset)


def _puzzle(entry: Entry) -> dict[str, Any]:
    """What the script reads only when the puzzle is opened."""
    puzzle, across = entry.puzzle, _points_along(entry.puzzle.width, entry)

    def numbered(segments: Iterable[Segment]) -> list[int]:
        return [
            2 * (row * across + column) + (last_row > row)
            for (row, column), (last_row, _) in map(sorted, segments)
        ]

    def cell_number(cell: Point) -> int:
        return cell[0] * puzzle.width + cell[1]

    steps = [
        (
            step.reason,
            numbered(step.drawn),
            numbered(step.crossed),
            list(map(cell_number, step.cells)),
            [
                (*numbered([link.segment]), link.drawn, link_letter(index))
                for index, link in enumerate(step.forced)
            ],
            [(cell_number(shaded.cell), shaded.shade) for shaded in step.shading],
        )
        for step in steps_of(puzzle.board, puzzle.variant)
    ]
    return {
        **puzzle.variant,
        "reminder": entry.drawing.reminder(puzzle.variant),
        "clues": [clue for row in puzzle.rows for clue in row],
        "marks": svg.markup(entry.drawing.clues(puzzle.board)),
        "solution": numbered(step for path in puzzle.solution for step in pairwise(path)),
        "steps": steps,
    }
