"""How the list of puzzles is laid out: a group for each section, which may be a month."""

from collections.abc import Iterable, Iterator
from typing import Any

from babel.dates import get_day_names

from gridmill.packs.entries import Chapter
from gridmill.packs.language import Language


def weekdays(language: Language) -> list[str]:
    """From the day on which the language's week starts."""
    names = get_day_names("abbreviated", "stand-alone", language.locale)
    return [names[(language.locale.first_week_day + column) % 7] for column in range(7)]


def groups_of(chapters: Iterable[Chapter], language: Language) -> Iterator[dict[str, Any]]:
    for title, entries in chapters:
        day = entries[0].day
        names = dict.fromkeys(entry.name for entry in entries)
        yield {
            "title": title,
            "kinds": language.listed([name for name in names if name not in title]),
            "count": len(entries),
            "column": day and (day.weekday() - language.locale.first_week_day) % 7 + 1,
        }
