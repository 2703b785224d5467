"""One record a line, streamed."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import IO

import orjson

from gridmill.formats.lines import published_records
from gridmill.packs.edition import Edition
from gridmill.packs.section import Section, Source
from gridmill.packs.side_by_side import write_side_by_side
from gridmill.packs.staging import STANDARD_OUTPUT, Staging, is_stream


def write(files: Staging, path: Path, sections: Sequence[Section], edition: Edition) -> None:
    on_disk = path != STANDARD_OUTPUT and not is_stream(path)
    with files.open(path) as file:
        for section in sections:
            if section.split and on_disk and not section.first_date:
                parts = [partial(_write_lines, part, None) for part in section.split()]
                write_side_by_side(file, parts, path.resolve().parent)
            else:
                _write_lines(section.puzzles, section.first_date, file)


def _write_lines(puzzles: Source, first_date: date | None, file: IO[bytes]) -> None:
    for offset, record in enumerate(published_records(puzzles())):
        if first_date:
            record["date"] = first_date + timedelta(days=offset)
        file.write(orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE))
