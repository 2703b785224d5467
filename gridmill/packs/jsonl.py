"""One record a line, streamed."""

from collections.abc import Sequence
from pathlib import Path

import orjson

from gridmill.packs.edition import Edition
from gridmill.packs.section import Section
from gridmill.packs.staging import Staging


def write(files: Staging, path: Path, sections: Sequence[Section], edition: Edition) -> None:
    with files.open(path) as file:
        for section in sections:
            for puzzle in section.puzzles():
                file.write(orjson.dumps(puzzle.record(), option=orjson.OPT_APPEND_NEWLINE))
