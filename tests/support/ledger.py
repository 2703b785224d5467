"""What a job must come to, by the library alone, and what the ledger says that it came to."""

import json
from collections import Counter
from contextlib import closing
from functools import cache
from itertools import count as count_from

from sqlalchemy import func, select

from gridmill.candidates import make_candidates
from gridmill.recipes import parse_recipe
from gridmill_db import models
from gridmill_db.database import connect
from tests.support.stock import in_stock


def recipe(kind="numberlink", size="6x6", count=400, seed=11):
    return ("generate", kind, "--size", size, "--count", count, "--seed", seed)


@cache
def calm_run(kind="numberlink", size="6x6", count=400, seed=11, failed=None, **options):
    """The first distinct puzzles in index order, and the outcomes up to the last of them."""
    parsed = parse_recipe({"kind": kind, "size": size, **options})
    puzzles, outcomes = {}, Counter()
    for index, candidate in enumerate(make_candidates(parsed, seed, count_from())):
        if index == failed:
            outcomes["failed"] += 1
        elif candidate.puzzle and candidate.puzzle.id in puzzles:
            outcomes["duplicate"] += 1
        else:
            outcomes[candidate.outcome] += 1
            if candidate.puzzle:
                puzzles[candidate.puzzle.id] = candidate.puzzle
        if len(puzzles) == count:
            return list(puzzles.values()), outcomes


def outcome_totals(connection):
    table = models.outcome_totals
    query = select(table.c.outcome, func.sum(table.c.candidates)).group_by(table.c.outcome)
    return {outcome: count for outcome, count in connection.execute(query) if count}


def rows_in(connection, table):
    return connection.scalar(select(func.count()).select_from(table))


def assert_file_holds(gridmill, name, puzzles):
    expected = [json.loads(json.dumps(puzzle.record())) for puzzle in puzzles]
    written = [{key: record[key] for key in expected[0]} for record in gridmill.records(name)]
    assert written == expected


def assert_calm(gridmill, name="out.jsonl", **changes):
    """The file holds a calm run's puzzles, and nothing in the database was counted twice."""
    puzzles, outcomes = calm_run(**changes)
    assert_file_holds(gridmill, name, puzzles)
    with closing(connect(gridmill.database_url)) as database, database.read() as connection:
        assert outcome_totals(connection) == outcomes
        assert in_stock(database) == len(puzzles)
        assert rows_in(connection, models.puzzles) == len(puzzles)
        assert rows_in(connection, models.batches) == 0


def status(gridmill, job_id=1):
    return json.loads(gridmill("status", job_id, "--json").stdout)
