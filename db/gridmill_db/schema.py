"""What every table builds on, and the few pieces of SQL in which the two stores differ."""

import re
from functools import cache
from typing import Any, Final

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Double,
    Insert,
    Integer,
    MetaData,
    Table,
    Text,
    case,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.expression import FunctionElement

metadata = MetaData()

# SQLite numbers rows by itself only for the type INTEGER.
Serial = BigInteger().with_variant(Integer(), "sqlite")
# Ids are compared as bytes, which is several times cheaper than by a language's rules.
PuzzleId = Text().with_variant(Text(collation="C"), "postgresql")

# Keys of Postgres advisory locks.
MIGRATION_LOCK, BANK_LOCK, ORDER_LOCK = range(0x6D696C6C_01, 0x6D696C6C_04)

# A thread that waits for a job holds a connection, and no other should have to wait for that one.
UNLIMITED_POOL: Final[dict[str, Any]] = {"max_overflow": -1}
# Execution options of plain SQL that returns nothing, and so may go with the next statement.
NO_REPLY: Final = {"no_reply": True}

# The constraints that a write breaks if what it read has changed: the columns that are set by
# `only_if`, and the uniqueness of a puzzle that another job has just banked.
STALE_WRITE: Final = re.compile(r"\b(revision|shelf_id|puzzles\.id|puzzles_id_key)\b")


class Now(FunctionElement[float]):
    """Unix time by the database's clock: the one clock that all machines share."""

    type = Double()
    inherit_cache = True


@compiles(Now, "postgresql")
def _postgres_now(*_: Any, **__: Any) -> str:
    return "date_part('epoch', clock_timestamp())"


@compiles(Now, "sqlite")
def _sqlite_now(*_: Any, **__: Any) -> str:
    return "((julianday('now') - 2440587.5) * 86400)"


def is_postgres(connection: Connection) -> bool:
    return connection.dialect.name == "postgresql"


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return postgresql.insert(table) if is_postgres(connection) else sqlite.insert(table)


def add_to_rows(connection: Connection, table: Table, rows: list[dict[str, Any]]) -> None:
    """Add each row's amounts to those under its key. Give keys in one order, against deadlocks."""
    if rows:
        connection.execute(_adding(table, is_postgres(connection)), rows)


@cache
def _adding(table: Table, postgres: bool) -> Insert:
    statement = postgresql.insert(table) if postgres else sqlite.insert(table)
    sums = {c.name: c + statement.excluded[c.name] for c in table.columns if not c.primary_key}
    keys = list(table.primary_key)
    return statement.on_conflict_do_update(index_elements=keys, set_=sums)


def only_if(unchanged: ColumnElement[bool], value: Any) -> ColumnElement[Any]:
    """A value for a NOT NULL column, which fails the write unless the row is as it was read."""
    return case((unchanged, value))


def take_lock(connection: Connection, key: int) -> None:
    """Hold a lock until the transaction ends. In SQLite, a writer already has the file alone."""
    if is_postgres(connection):
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(%s)", (key,), NO_REPLY)
