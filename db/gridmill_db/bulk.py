"""The statements that carry every puzzle made, written for each driver.

SQLAlchemy's handling of a row would cost more than the database's. And psycopg2 sends bytes as
hexadecimal text, which Postgres is slow to parse, unless they go through a binary COPY.
"""

import io
import struct
from collections.abc import Iterable, Sequence

import orjson
from sqlalchemy import Connection

from gridmill.model.puzzle import Puzzle
from gridmill_db.schema import is_postgres

_COLUMNS = "(shelf_id, job_id, score, engine, grades, seed, candidate, id, rung, cells, paths)"

# A binary COPY: each row is its number of fields, then each field's length and bytes.
_COPY_START, _COPY_END = b"PGCOPY\n\xff\r\n\0" + bytes(8), b"\xff\xff"
_NULL = b"\xff" * 4
_PUZZLE_START = struct.Struct("!h ii ii id ii ii")
_TWO_BIGINTS = struct.Struct("!iq iq")
_RUN_START = struct.Struct("!h ii iq")

# The LIMIT keeps the planner from reading the whole bank instead of its index.
_POSTGRES_OWNERS = """
    SELECT wanted, job_id FROM json_array_elements_text(%s) AS wanted,
    LATERAL (SELECT job_id FROM puzzles WHERE id = wanted LIMIT 1) AS held
"""
_SQLITE_OWNERS = "SELECT id, job_id FROM puzzles WHERE id IN (SELECT value FROM json_each(?))"


def find_owners(connection: Connection, ids: Sequence[str]) -> dict[str, int]:
    query = _POSTGRES_OWNERS if is_postgres(connection) else _SQLITE_OWNERS
    rows = connection.exec_driver_sql(query, (orjson.dumps(ids).decode(),))
    return {row[0]: row[1] for row in rows}


def insert_puzzles(
    connection: Connection, job_id: int, puzzles: Sequence[Puzzle], shelf_ids: Sequence[int]
) -> None:
    shelved = zip(puzzles, shelf_ids, strict=True)
    if is_postgres(connection):
        rows = [_puzzle_row(puzzle, shelf, job_id) for puzzle, shelf in shelved]
        _copy(connection, f"puzzles {_COLUMNS}", rows)
    else:
        # The driver binds a bytearray directly, but looks for an adapter for bytes.
        blob = bytearray
        values = [
            (shelf, job_id, p.score, *p.origin, p.id, p.rung, blob(p.cells), blob(p.paths))
            for p, shelf in shelved
        ]
        marks = ", ".join("?" * len(values[0]))
        connection.exec_driver_sql(f"INSERT INTO puzzles {_COLUMNS} VALUES ({marks})", values)


def insert_run(connection: Connection, job_id: int, position: int, packed: bytes) -> None:
    target = "job_puzzles (job_id, position, puzzles)"
    if is_postgres(connection):
        _copy(connection, target, [_RUN_START.pack(3, 4, job_id, 8, position) + _field(packed)])
    else:
        insert = f"INSERT INTO {target} VALUES (?, ?, ?)"
        connection.exec_driver_sql(insert, (job_id, position, packed))


def _puzzle_row(puzzle: Puzzle, shelf: int, job_id: int) -> bytes:
    engine, grades, seed, index = puzzle.origin
    fields = (
        _PUZZLE_START.pack(11, 4, shelf, 4, job_id, 8, puzzle.score, 4, engine, 4, grades),
        2 * _NULL if seed is None else _TWO_BIGINTS.pack(8, seed, 8, index),
        _field(puzzle.id.encode()),
        _NULL if puzzle.rung is None else _field(puzzle.rung.encode()),
        _field(puzzle.cells),
        _field(puzzle.paths),
    )
    return b"".join(fields)


def _field(data: bytes) -> bytes:
    return len(data).to_bytes(4, "big") + data


def _copy(connection: Connection, target: str, rows: Iterable[bytes]) -> None:
    stream = io.BytesIO(b"".join([_COPY_START, *rows, _COPY_END]))
    cursor = connection.connection.cursor()
    cursor.copy_expert(f"COPY {target} FROM STDIN (FORMAT binary)", stream, 2**16)
