"""Records spelled a page at a time, against their plain twins."""

import random

import orjson
import pytest

from gridmill.formats import published_record
from gridmill.formats.lines import published_records
from gridmill.model.packing import pack_cells, pack_paths
from gridmill.model.puzzle import Origin, Puzzle


def scribble(rng, kind, width, height, clues):
    """No true puzzle: any clues at any density, and any paths."""
    density = rng.choice([0, 0.01, 0.1, 0.5, 1])
    cells = [rng.choice(clues) if rng.random() < density else None for _ in range(width * height)]
    paths = [
        [(rng.randint(0, height), rng.randint(0, width)) for _ in range(rng.randint(2, 9))]
        for _ in range(rng.randint(1, 4))
    ]
    rule = "fill" if rng.random() < 0.02 else "both"
    grade = ("pure", "chain", "easy", round(rng.random(), 3))
    packed = pack_cells([cells]), pack_paths(paths)
    return Puzzle("id", kind, width, height, *packed, rule, *grade, Origin(1, 1))


@pytest.mark.parametrize(
    ("kind", "clues"),
    [
        ("slitherlink", range(5)),
        ("numberlink", range(1, 9)),
        ("numberlink", range(1, 256)),
        ("numberlink", [1, 256, 4095, 4096, 32767]),
    ],
)
def test_pages_of_any_boards_give_the_plain_records(kind, clues):
    rng = random.Random(1)
    runs = [(1, 1, 50), (2, 1, 50), (1, 3, 50), (7, 7, 1), (10, 9, 800), (64, 64, 20), (3, 2, 200)]
    puzzles = [
        scribble(rng, kind, width, height, clues)
        for width, height, count in runs
        for _ in range(count)
    ]
    quick = map(orjson.dumps, published_records(puzzles))
    for line, puzzle in zip(quick, puzzles, strict=True):
        assert line == orjson.dumps(published_record(puzzle))
