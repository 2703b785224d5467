"""Turning the user's own boards into a job."""

import tempfile
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import islice
from typing import IO

import msgpack
from sqlalchemy import Connection

from gridmill.formats import FoundBoard
from gridmill.model.recipe import Recipe
from gridmill.recipes import recipe_of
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
            recipe = recipe_of(found.board, found.variant, cap)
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


def _read_spool(connection: Connection, spool: IO[bytes]) -> Iterator[Submission]:
    recipe_id = cache(partial(recipes.recipe_id, connection))
    for position, (options, place, packed) in enumerate(msgpack.Unpacker(spool)):
        recipe = Recipe(options, submitted=True)
        yield Submission(position, recipe_id(recipe), place, recipe.unpack_board(packed))
