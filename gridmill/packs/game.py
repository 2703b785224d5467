"""Game JSON: one document, described by pack.schema.json, written a puzzle at a time."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

import orjson

from gridmill.packs.edition import Edition
from gridmill.packs.entries import entries, title_of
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
        "section_titles": list(map(title_of, sections)),
    }
    with files.open(path) as file:
        file.write(orjson.dumps(head).removesuffix(b"}") + b',"puzzles":[')
        for index, entry in enumerate(entries(sections)):
            place = {"number": entry.number, "section": entry.section}
            level = orjson.dumps(place | entry.record(hints=edition.hints))
            file.write((b",\n" if index else b"\n") + level)
        file.write(b"\n]}\n")
