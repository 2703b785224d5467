"""The statements that carry every puzzle made, written for each driver.

SQLAlchemy's handling of a row would cost more than the database's. And psycopg2 sends bytes as
hexadecimal text, which Postgres is slow to parse, unless they go through a binary COPY.
"""

import io
import struct
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import orjson
from sqlalchemy import BigInteger, Column, Connection, Double, Integer, LargeBinary, Table, Text

from gridmill_db.schema import is_postgres

_COPY_START, _COPY_END = b"PGCOPY\n\xff\r\n\0" + bytes(8), b"\xff\xff"
_NULL = b"\xff" * 4
# Each type of column that is inserted here.
_COPY_ENCODERS: dict[type, Callable[[Any], bytes]] = {
    Integer: struct.Struct("!i").pack,
    BigInteger: struct.Struct("!q").pack,
    Double: struct.Struct("!d").pack,
    Text: str.encode,
    LargeBinary: bytes,
}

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


def insert_rows(connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Rows must be alike. Their keys that are no columns of the table are left out."""
    columns = [column for column in table.columns if column.name in rows[0]]
    target = f"{table.name} ({', '.join(column.name for column in columns)})"
    values = [[row[column.name] for row in rows] for column in columns]
    if is_postgres(connection):
        _copy(connection, target, zip(*map(_copy_fields, columns, values), strict=True))
    else:
        insert = f"INSERT INTO {target} VALUES ({', '.join('?' * len(columns))})"
        connection.exec_driver_sql(insert, list(zip(*values, strict=True)))


def _copy_fields(column: Column[Any], values: Iterable[Any]) -> list[bytes]:
    """In a binary COPY, a field is its length and then its bytes."""
    to_bytes = _COPY_ENCODERS[type(column.type)]
    return [
        _NULL if value is None else len(data := to_bytes(value)).to_bytes(4) + data
        for value in values
    ]


def _copy(connection: Connection, target: str, rows: Iterable[Sequence[bytes]]) -> None:
    lines = (len(fields).to_bytes(2) + b"".join(fields) for fields in rows)
    stream = io.BytesIO(b"".join([_COPY_START, *lines, _COPY_END]))
    cursor = connection.connection.cursor()
    cursor.copy_expert(f"COPY {target} FROM STDIN (FORMAT binary)", stream, 2**16)
