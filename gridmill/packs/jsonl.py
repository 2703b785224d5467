"""One record a line, streamed."""

from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path

import orjson

from gridmill.formats.lines import published_records
from gridmill.packs.edition import Edition
from gridmill.packs.section import Section
from gridmill.packs.staging import Staging


def write(files: Staging, path: Path, sections: Sequence[Section], edition: Edition) -> None:
    with files.open(path) as file:
        for section in sections:
            for offset, record in enumerate(published_records(section.puzzles())):
                if section.first_date:
                    record["date"] = section.first_date + timedelta(days=offset)
                file.write(orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE))
