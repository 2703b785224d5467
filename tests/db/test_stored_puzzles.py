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
    assert encode_run([PUZZLE]) == [(*VALUES, (1, 2, 7, 9))]


def test_only_a_run_that_uses_an_added_field_leaves_version_1(monkeypatch):
    def with_a_note(puzzle):
        return encode(puzzle) | {"note": "new" if puzzle == PUZZLE else None}

    plain = encode_run([token(1)])
    monkeypatch.setattr(stored_puzzles, "encode", with_a_note)
    assert encode_run([token(1)]) == plain
    run = encode_run([token(1), PUZZLE])
    assert (run["version"], run["fields"]) == (2, [*RUN["fields"], "note"])
    assert [row[-1] for row in run["rows"]] == [None, "new"]
    assert decode_run(run) == [token(1), PUZZLE]


@pytest.mark.parametrize("puzzles", [[], [token(1), token(2, rung=None, origin=Origin(1, 1))]])
def test_a_run_survives_messagepack(puzzles):
    packed = msgpack.packb(encode_run(puzzles))
    assert decode_run(msgpack.unpackb(packed, use_list=False)) == puzzles


def test_a_run_of_a_later_version_is_refused():
    with pytest.raises(ServiceError, match="newer Gridmill"):
        decode_run(RUN | {"version": stored_puzzles.VERSION + 1})


def test_every_field_has_its_column():
    fields = set(encode(PUZZLE))
    assert fields <= set(packs.pack_puzzles.c.keys())
    assert fields <= {*models.puzzles.c.keys(), *models.shelves.c.keys()}
