"""The statements that carry every puzzle made, written for each driver.

SQLAlchemy's handling of a row would cost more than the database's. Postgres gets each column as
one array. COPY is cheaper still, but a client that froze in the middle would keep its locks.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import orjson
from sqlalchemy import Column, Connection, LargeBinary, Table

from gridmill_db.schema import NO_REPLY, is_postgres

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
    if not rows:
        return
    columns = [column for column in table.columns if column.name in rows[0]]
    names = ", ".join(column.name for column in columns)
    values = [[row[column.name] for row in rows] for column in columns]
    if is_postgres(connection):
        reads, types, arrays = zip(*map(_as_array, columns, values), strict=True)
        source = f"unnest({', '.join(f'%s::{name}[]' for name in types)}) AS given ({names})"
        insert = f"INSERT INTO {table.name} ({names}) SELECT {', '.join(reads)} FROM {source}"
        connection.exec_driver_sql(insert, arrays, NO_REPLY)
    else:
        insert = f"INSERT INTO {table.name} ({names}) VALUES ({', '.join('?' * len(columns))})"
        connection.exec_driver_sql(insert, list(zip(*values, strict=True)))


def _as_array(column: Column[Any], values: list[Any]) -> tuple[str, str, str]:
    """How to read an element, its type, and the array as text."""
    read, python_type = column.name, column.type.python_type
    if isinstance(column.type, LargeBinary):
        read, python_type, values = f"decode({read}, 'hex')", str, list(map(bytes.hex, values))
    # But for its brackets, JSON with no control characters is an array as Postgres writes it.
    array = "{" + orjson.dumps(values)[1:-1].decode() + "}"
    return read, {int: "bigint", float: "float8", str: "text"}[python_type], array
