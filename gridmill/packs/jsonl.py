"""One record a line, streamed."""

from collections.abc import Sequence
from pathlib import Path

from gridmill.formats.writing import record_line
from gridmill.packs.edition import Edition
from gridmill.packs.entries import entries
from gridmill.packs.section import Section
from gridmill.packs.staging import Staging


def write(files: Staging, path: Path, sections: Sequence[Section], edition: Edition) -> None:
    with files.open(path) as file:
        for entry in entries(sections):
            dated = {"date": entry.day} if entry.day else {}
            file.write(record_line(entry.puzzle, **dated))
