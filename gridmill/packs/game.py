"""Game JSON: one document, described by pack.schema.json, written a puzzle at a time."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

import orjson

from gridmill.checking import steps_of
from gridmill.packs.edition import Edition
from gridmill.packs.entries import entries
from gridmill.packs.section import Section
from gridmill.packs.staging import Staging

GAME_FORMAT: Final = 1
SCHEMA_FILE: Final = Path(__file__).with_name("pack.schema.json")


def write(files: Staging, path: Path, sections: Sequence[Section], edition: Edition) -> None:
    head = {
        "format": GAME_FORMAT,
        "title": edition.title,
        "subtitle": edition.subtitle,
        "author": edition.author,
        "section_titles": [section.title for section in sections],
    }
    with files.open(path) as file:
        file.write(orjson.dumps(head).removesuffix(b"}") + b',"puzzles":[')
        for entry in entries(sections):
            level = {"number": entry.number, "section": entry.section, **entry.record()}
            if edition.hints:
                level["hints"] = steps_of(entry.puzzle.board, entry.puzzle.variant)
            file.write((b"\n" if entry.number == 1 else b",\n") + orjson.dumps(level))
        file.write(b"\n]}\n")
