"""Published records as lines of JSON, many at a time.

Spelling out one puzzle's cells and points in Python costs a quarter of making an easy one. So
those of a whole page become keys in an array, and each distinct key is spelled once.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby, islice
from operator import attrgetter
from typing import Any, Final, NamedTuple

import numpy as np
import orjson
from numpy.typing import NDArray

from gridmill.formats.writing import links_of_cells
from gridmill.model.packing import BLANK, POINT_ROW, pack_cells
from gridmill.model.puzzle import Puzzle
from gridmill.model.terms import Rule

Words = NDArray[np.intp]

_CELLS_PER_PAGE: Final = 2**14
# What follows an item in a list of lists. A newline parts one puzzle from the next.
_ENDINGS: Final = (b",", b"],[", b"]]\n[[")
_END_OF_LIST, _END_OF_PUZZLE = 1, 2
# Larger numbers would make the keys too sparse, and the largest are renumbered in a link.
_LARGEST_CLUE: Final = 255
# A link spells this clue as one character, in either kind.
_SHORT_CLUE: Final = 1


class _Shape(NamedTuple):
    """What the puzzles of a page share."""

    kind: str
    width: int
    height: int
    rule: Rule

    def links(self, cells: bytes) -> dict[str, str]:
        return links_of_cells(self.kind, self.width, self.height, cells, self.rule)


def published_records(puzzles: Iterable[Puzzle]) -> Iterator[dict[str, Any]]:
    """Each puzzle's `published_record`, for orjson alone: its long values are JSON already."""
    for shared, run in groupby(puzzles, attrgetter(*_Shape._fields)):
        shape = _Shape(*shared)
        while page := list(islice(run, _CELLS_PER_PAGE // (shape.width * shape.height))):
            yield from _page_of_records(shape, page)


def _page_of_records(shape: _Shape, page: Sequence[Puzzle]) -> list[dict[str, Any]]:
    cells = _words([puzzle.cells for puzzle in page]).reshape(-1, shape.height, shape.width)
    records = list(map(Puzzle._record_with, page, _rows(cells), _solutions(page)))
    if cells.max() > _LARGEST_CLUE:
        return [record | shape.links(p.cells) for record, p in zip(records, page, strict=True)]
    for name, links in _links(shape, cells.reshape(len(page), -1)):
        for record, link in zip(records, links, strict=True):
            record[name] = link
    return records


def _rows(cells: Words) -> Iterator[orjson.Fragment]:
    keys = (cells - BLANK) * len(_ENDINGS)
    keys[:, :-1, -1] += _END_OF_LIST
    keys[:, -1, -1] += _END_OF_PUZZLE
    return _lists_of_lists(_spell(keys.ravel(), _cell_text))


def _solutions(page: Sequence[Puzzle]) -> Iterator[orjson.Fragment]:
    paths = [puzzle.paths for puzzle in page]
    words = _words(paths)
    keys = words * len(_ENDINGS)
    keys[np.flatnonzero(words == BLANK) - 1] += _END_OF_LIST
    keys[np.cumsum(list(map(len, paths))) // 2 - 2] += _END_OF_PUZZLE - _END_OF_LIST
    return _lists_of_lists(_spell(keys[words != BLANK], _point_text))


def _links(shape: _Shape, boards: Words) -> Iterator[tuple[str, list[str]]]:
    """A link spells a board stretch by stretch: a clue, or the start, and the blanks after it."""
    words = np.insert(boards, 0, BLANK, axis=1)
    heads = words != BLANK
    heads[:, 0] = True
    places = np.flatnonzero(heads)
    lengths = np.diff(places, append=words.size)
    clues = words.take(places)
    is_last = np.append(clues[1:] == BLANK, True)
    clue_count = int(clues.max()) - BLANK + 1
    keys = ((lengths - 1) * clue_count + clues - BLANK) * 2 + is_last
    for name, prefix in _prefixes(shape).items():
        bodies = _spell(keys, partial(_stretch_text, shape, name, clue_count)).decode()
        yield name, [prefix + body for body in bodies.splitlines()]


@lru_cache
def _prefixes(shape: _Shape) -> dict[str, str]:
    return shape.links(b"")


@lru_cache(maxsize=2**12)
def _cell_text(key: int) -> bytes:
    above_blank, ending = divmod(key, len(_ENDINGS))
    return (b"%d" % (BLANK + above_blank) if above_blank else b"null") + _ENDINGS[ending]


@lru_cache(maxsize=2**14)
def _point_text(key: int) -> bytes:
    point, ending = divmod(key, len(_ENDINGS))
    return b"[%d,%d]" % divmod(point, POINT_ROW) + _ENDINGS[ending]


@lru_cache(maxsize=2**14)
def _stretch_text(shape: _Shape, name: str, clue_count: int, key: int) -> bytes:
    stretch, is_last = divmod(key, 2)
    blanks, above_blank = divmod(stretch, clue_count)
    cells = [BLANK + above_blank] * bool(above_blank) + [BLANK] * blanks
    prefix = len(_prefixes(shape)[name])
    if is_last:
        return shape.links(pack_cells([cells]))[name][prefix:].encode() + b"\n"
    # A board's end may be spelled otherwise, so this one is given a clue to follow it.
    return shape.links(pack_cells([[*cells, _SHORT_CLUE]]))[name][prefix:-1].encode()


def _words(packed: list[bytes]) -> Words:
    return np.frombuffer(b"".join(packed), "<i2").astype(np.intp)


def _spell(keys: Words, text_of: Callable[[int], bytes]) -> bytes:
    """The texts of all the keys, joined."""
    distinct = np.flatnonzero(np.bincount(keys))
    texts = np.array(list(map(text_of, distinct.tolist())))
    table = np.zeros(distinct[-1] + 1, texts.dtype)
    table[distinct] = texts
    # NumPy pads each text to the longest.
    return table.take(keys).tobytes().translate(None, b"\0")


def _lists_of_lists(text: bytes) -> Iterator[orjson.Fragment]:
    return map(orjson.Fragment, (b"[[" + text).split(b"\n")[:-1])
