import msgpack
import pytest

from gridmill.model.puzzle import Origin, Puzzle
from gridmill_db import models, packs, stored_puzzles
from gridmill_db.errors import ServiceError
from gridmill_db.stored_puzzles import decode_run, encode, encode_run
from tests.support.stock import token

NAMES = [
    "id",
    "kind",
    "width",
    "height",
    "cells",
    "paths",
    "rule",
    "style",
    "rung",
    "difficulty",
    "score",
]
VALUES = ("id", "kind", 3, 2, b"c", b"p", "rule", "style", "rung", "tier", 0.5)
PUZZLE = Puzzle(
    **dict(zip(NAMES, VALUES, strict=True)), origin=Origin(engine=1, grades=2, seed=7, index=9)
)
RUN = {
    "version": 2,
    "fields": [*NAMES, "engine", "grades", "seed", "candidate"],
    "rows": [[*VALUES, 1, 2, 7, 9]],
}


def test_each_version_of_a_run_has_a_fixed_layout():
    assert decode_run([(*VALUES, (1, 2, 7, 9))]) == [PUZZLE]
    assert decode_run(RUN) == [PUZZLE]
    assert encode_run([PUZZLE]) == RUN


@pytest.mark.parametrize("puzzles", [[], [token(1), token(2, rung=None, origin=Origin(1, 1))]])
def test_a_run_survives_messagepack(puzzles):
    packed = msgpack.packb(encode_run(puzzles))
    assert decode_run(msgpack.unpackb(packed, use_list=False)) == puzzles


def test_a_run_with_a_further_field_is_read_by_its_names():
    wider = {"fields": ["note", *RUN["fields"]], "rows": [["new", *RUN["rows"][0]]]}
    assert decode_run(RUN | wider) == [PUZZLE]


def test_a_run_of_a_later_version_is_refused():
    with pytest.raises(ServiceError, match="newer Gridmill"):
        decode_run(RUN | {"version": stored_puzzles.VERSION + 1})


def test_every_field_has_its_column():
    fields = set(encode(PUZZLE))
    assert fields <= set(packs.pack_puzzles.c.keys())
    assert fields <= {*models.puzzles.c.keys(), *models.shelves.c.keys()}
