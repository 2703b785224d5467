"""Reading and writing boards."""

from gridmill.formats.entry import Entry, Refusal
from gridmill.formats.reading import read_boards
from gridmill.formats.writing import grid_text, links_of, published_record, puzzle_text

__all__ = [
    "Entry",
    "Refusal",
    "grid_text",
    "links_of",
    "published_record",
    "puzzle_text",
    "read_boards",
]
