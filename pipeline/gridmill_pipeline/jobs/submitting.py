"""Turning the user's own boards into a job."""

import tempfile
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import islice
from typing import IO

import msgpack
from sqlalchemy import Connection

from gridmill.formats import FoundBoard
from gridmill.kinds import kind_named
from gridmill.model.board import Board
from gridmill.model.recipe import Recipe
from gridmill.model.variant import RECORDED, Variant, recorded_rule
from gridmill_db import jobs, recipes, submissions
from gridmill_db.database import Database
from gridmill_db.jobs import Job
from gridmill_db.submissions import Submission
from gridmill_pipeline.jobs.orders import Order

ROWS_PER_INSERT = 1000


def submit(
    database: Database, boards: Iterable[FoundBoard], *, cap: int, measure_all: bool
) -> Order | None:
    """Start a job that judges each board under its variant, or return None if there are none."""
    # Input may be slow or endless, so it goes to a file first, and then into one transaction.
    with tempfile.TemporaryFile() as spool:
        count = 0
        for found in boards:
            recipe = _recipe_of(found.board, found.variant, cap)
            place = found.place.encode(errors="backslashreplace").decode()
            spool.write(msgpack.packb((recipe.options, place, found.board.pack())))
            count += 1
        if not count:
            return None
        spool.seek(0)
        with database.write() as connection:
            job = jobs.find_or_add(connection, Job("submit", "", count, measure_all=measure_all))
            spooled = _read_spool(connection, spool)
            while some := list(islice(spooled, ROWS_PER_INSERT)):
                submissions.add(connection, job.id, some)
    return Order(job.id, count)


def _recipe_of(board: Board, variant: Variant, cap: int) -> Recipe:
    """What the kind has no choice in is left out, so that such boards share their totals."""
    kind = kind_named(board.kind)
    own = kind.with_defaults({key: variant[key] for key in variant if key in kind.variants})
    size = {"kind": board.kind, "width": board.width, "height": board.height}
    options = {**size, **dict.fromkeys(RECORDED), **own, "rule": recorded_rule(own), "cap": cap}
    return Recipe(options, submitted=True)


def _read_spool(connection: Connection, spool: IO[bytes]) -> Iterator[Submission]:
    recipe_id = cache(partial(recipes.recipe_id, connection))
    for position, (options, place, packed) in enumerate(msgpack.Unpacker(spool)):
        recipe = Recipe(options, submitted=True)
        yield Submission(position, recipe_id(recipe), place, recipe.unpack_board(packed))
