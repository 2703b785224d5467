"""One record a line, streamed."""

from collections.abc import Sequence
from pathlib import Path

import orjson

from gridmill.packs.edition import Edition
from gridmill.packs.entries import entries
from gridmill.packs.section import Section
from gridmill.packs.staging import Staging


def write(files: Staging, path: Path, sections: Sequence[Section], edition: Edition) -> None:
    with files.open(path) as file:
        for entry in entries(sections):
            record = entry.record(hints=edition.hints)
            file.write(orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE))
