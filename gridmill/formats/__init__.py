"""Reading and writing boards."""

from gridmill.formats.found import FoundBoard
from gridmill.formats.reading import read_boards
from gridmill.formats.writing import grid_text, links_of, published_record, puzzle_text
from gridmill.notation.refusal import Refusal

__all__ = [
    "FoundBoard",
    "Refusal",
    "grid_text",
    "links_of",
    "published_record",
    "puzzle_text",
    "read_boards",
]
