"""The two statements that run for every puzzle made, written for each driver.

SQLAlchemy's handling of a row would cost more than the database's.
"""

import io
import json
from collections.abc import Sequence

from sqlalchemy import Connection

from db.schema import is_postgres
from gridmill.puzzle import Puzzle

_COLUMNS = "(id, shelf_id, job_id, cells, paths, rung, score, engine, grades, seed, candidate)"
_NULL = r"\N"

# The LIMIT keeps the planner from reading the whole bank instead of its index.
_POSTGRES_OWNERS = """
    SELECT wanted, job_id FROM json_array_elements_text(%s) AS wanted,
    LATERAL (SELECT job_id FROM puzzles WHERE id = wanted LIMIT 1) AS held
"""
_SQLITE_OWNERS = "SELECT id, job_id FROM puzzles WHERE id IN (SELECT value FROM json_each(?))"


def find_owners(connection: Connection, ids: Sequence[str]) -> dict[str, int]:
    query = _POSTGRES_OWNERS if is_postgres(connection) else _SQLITE_OWNERS
    rows = connection.exec_driver_sql(query, (json.dumps(ids),))
    return {row[0]: row[1] for row in rows}


def insert_puzzles(
    connection: Connection, job_id: int, puzzles: Sequence[Puzzle], shelf_ids: Sequence[int]
) -> None:
    shelved = zip(puzzles, shelf_ids, strict=True)
    if is_postgres(connection):
        lines = "".join([_copy_line(puzzle, shelf, job_id) for puzzle, shelf in shelved])
        cursor = connection.connection.cursor()
        cursor.copy_expert(f"COPY puzzles {_COLUMNS} FROM STDIN", io.StringIO(lines), 2**18)
    else:
        # The driver binds a bytearray directly, but looks for an adapter for bytes.
        rows = [
            (
                p.id,
                shelf,
                job_id,
                bytearray(p.cells),
                bytearray(p.paths),
                p.rung,
                p.score,
                *p.origin,
            )
            for p, shelf in shelved
        ]
        marks = ", ".join("?" * len(rows[0]))
        connection.exec_driver_sql(f"INSERT INTO puzzles {_COLUMNS} VALUES ({marks})", rows)


def _copy_line(puzzle: Puzzle, shelf: int, job_id: int) -> str:
    # Ids and rungs are the engine's own words, which need no escaping.
    engine, grades, seed, index = puzzle.origin
    candidate = f"{_NULL}\t{_NULL}" if seed is None else f"{seed}\t{index}"
    return (
        f"{puzzle.id}\t{shelf}\t{job_id}\t\\\\x{puzzle.cells.hex()}\t\\\\x{puzzle.paths.hex()}\t"
        f"{puzzle.rung or _NULL}\t{puzzle.score}\t{engine}\t{grades}\t{candidate}\n"
    )
