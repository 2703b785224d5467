"""What every table builds on, and the few pieces of SQL in which the two stores differ."""

from typing import Any

from sqlalchemy import BigInteger, Connection, Double, Integer, MetaData, Table, Text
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


def take_lock(connection: Connection, key: int) -> None:
    """Hold a lock until the transaction ends. In SQLite, a writer already has the file alone."""
    if is_postgres(connection):
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(%s)", (key,))
