"""The one encoding of a stored puzzle: a flat set of named fields.

The bank and packs keep the fields as columns, under the schema's version. A job's puzzles and a
batch's result keep them in a *run*, which is written in the oldest version that can hold it, so
that an older Gridmill of the same schema reads all that it could have made.

    version 1   a bare list of rows with the first fields, the last four in a list of their own
    version 2   a map of the `version`, the names of the `fields` in use, and the `rows`

To add a field, give it in `encode` for every puzzle, as None where it has nothing to say. Let
`decode` do without it, and add its column to `puzzles` and `pack_puzzles`, in a type that `bulk`
knows. Raise VERSION if a Gridmill that ignored the field would misread the puzzle.
"""

from collections.abc import Iterator, Mapping, Sequence
from operator import itemgetter
from typing import Any, Final

from gridmill.model.puzzle import Origin, Puzzle
from gridmill_db.errors import ServiceError

Fields = Mapping[Any, Any]

VERSION: Final = 2
_FIELDS_OF_VERSION_1: Final = (
    *("id", "kind", "width", "height", "cells", "paths", "rule", "style", "rung", "difficulty"),
    *("score", "engine", "grades", "seed", "candidate"),
)


def encode(puzzle: Puzzle) -> dict[str, Any]:
    origin = puzzle.origin
    return {
        "id": puzzle.id,
        "kind": puzzle.kind,
        "width": puzzle.width,
        "height": puzzle.height,
        "cells": puzzle.cells,
        "paths": puzzle.paths,
        "rule": puzzle.rule,
        "style": puzzle.style,
        "rung": puzzle.rung,
        "difficulty": puzzle.difficulty,
        "score": puzzle.score,
        "engine": origin.engine,
        "grades": origin.grades,
        "seed": origin.seed,
        "candidate": origin.index,
    }


def decode(fields: Fields) -> Puzzle:
    """Any further fields, such as a table's own columns, are ignored."""
    return Puzzle(
        fields["id"],
        fields["kind"],
        fields["width"],
        fields["height"],
        fields["cells"],
        fields["paths"],
        fields["rule"],
        fields["style"],
        fields["rung"],
        fields["difficulty"],
        fields["score"],
        Origin(fields["engine"], fields["grades"], fields["seed"], fields["candidate"]),
    )


def encode_run(puzzles: Sequence[Puzzle]) -> object:
    """A run, ready for MessagePack."""
    encoded = list(map(encode, puzzles))
    further = [name for name in encoded[0] if name not in _FIELDS_OF_VERSION_1] if encoded else []
    in_use = [name for name in further if any(one[name] is not None for one in encoded)]
    names = [*_FIELDS_OF_VERSION_1, *in_use]
    rows = list(map(itemgetter(*names), encoded))
    if in_use:
        return {"version": VERSION, "fields": names, "rows": rows}
    return [(*row[:-4], row[-4:]) for row in rows]


def decode_run(run: Any) -> list[Puzzle]:
    return list(map(decode, _fields_in(run)))


def _fields_in(run: Any) -> Iterator[Fields]:
    if not isinstance(run, dict):
        names, rows = _FIELDS_OF_VERSION_1, [(*own, *origin) for *own, origin in run]
    elif run["version"] <= VERSION:
        names, rows = run["fields"], run["rows"]
    else:
        raise ServiceError("the database holds puzzles from a newer Gridmill: upgrade this one")
    return (dict(zip(names, row, strict=True)) for row in rows)
