"""Connecting, and transactions whose failures come out as one-line errors."""

import sqlite3
import time
import weakref
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from gridmill.model.errors import InputError
from gridmill_config.settings import load_settings
from gridmill_db import versions
from gridmill_db.errors import OutageError, ServiceError

SQLITE_BUSY_SECONDS = 30
# A thread that waits for a job holds a connection, and no other should have to wait for that one.
NO_LIMIT = -1

POSTGRES_DEFAULTS = {
    "application_name": "gridmill",
    "connect_timeout": "5",
    # Notice a server that has vanished without closing the connection.
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
}
# Classes of SQLSTATE that pass: connection lost, deadlock, shutdown, too many clients, idle.
PASSING_STATES = ("08", "40", "57", "53300", "25P03")


class Database:
    """One store. Close it before a fork; it reconnects when it is next used."""

    def __init__(self, url: str) -> None:
        address = _parse(url)
        self.is_sqlite = address.drivername == "sqlite"
        if self.is_sqlite:
            self.name = str(address.database)
            self.engine = _sqlite_engine(address)
        else:
            self.name = str(URL.create("postgresql", None, None, *address[3:6]))
            query = {**POSTGRES_DEFAULTS, **address.query}
            # An update of many rows, such as the shelves of a batch, then takes one round trip.
            self.engine = create_engine(
                address.set(query=query),
                max_overflow=NO_LIMIT,
                executemany_mode="values_plus_batch",
            )
            event.listen(self.engine, "connect", _prepare_postgres)
        # Closing folds SQLite's log into the file, so that a copy of the file alone is whole.
        weakref.finalize(self, self.engine.dispose)

    def read(self) -> AbstractContextManager[Connection]:
        """A transaction that sees one moment of the database, and blocks no writer."""
        if self.is_sqlite:
            return self._transaction("BEGIN")
        return self._transaction("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")

    def write(self, *, redoable: bool = False) -> AbstractContextManager[Connection]:
        """A transaction that commits at the end of the block. Keep it short.

        SQLite does not wait for the disk after `redoable` work. A power cut can only undo it.
        """
        if self.is_sqlite:
            flush = f"PRAGMA synchronous = {'NORMAL' if redoable else 'FULL'}"
            # A transaction that reads first and takes the lock later fails instead of waiting.
            return self._transaction(flush, "BEGIN IMMEDIATE")
        # A frozen client must not keep its locks.
        return self._transaction("SET LOCAL idle_in_transaction_session_timeout = '30s'")

    def borrow(self) -> AbstractContextManager[Connection]:
        """The connection with no transaction begun."""
        return self._transaction()

    def checkpoint(self) -> None:
        """Fold SQLite's log into its file now, so that no writer and no exit waits for it."""
        if self.is_sqlite:
            with self.borrow() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").close()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                _begin(connection, opening)
                yield connection
                connection.commit()
        except IntegrityError:
            raise
        except (DBAPIError, self.engine.dialect.loaded_dbapi.Error) as error:
            # COPY goes past SQLAlchemy, so its errors are the driver's own.
            fault = getattr(error, "orig", error)
            cause = " ".join(str(fault).strip().partition("\n")[0].split())
            kind = OutageError if _will_pass(fault) else ServiceError
            raise kind(f"cannot use the database {self.name}: {cause}") from error


def connect(url: str | None = None) -> Database:
    """Open the configured database. An empty one is set up, and SQLite upgrades itself."""
    database = Database(load_settings().database_url if url is None else url)
    with database.read() as connection:
        found = versions.installed(connection)
    if found == versions.latest():
        return database
    if found is not None and found < versions.latest() and not database.is_sqlite:
        raise ServiceError(f"the database {database.name} is out of date: run `gridmill migrate`")
    with database.write() as connection:
        versions.upgrade(connection)
    return database


def _begin(connection: Connection, opening: Sequence[str]) -> None:
    """The opening doubles as a ping: a connection that died while idle is replaced."""
    for last_try in (False, True):
        try:
            for statement in opening:
                connection.exec_driver_sql(statement)
            return
        except DBAPIError as error:
            if last_try or not error.connection_invalidated:
                raise
            connection.rollback()


def _parse(url: str) -> URL:
    # No message quotes the URL: in a malformed one, the password could be anywhere.
    try:
        address = make_url(url)
    except (ArgumentError, ValueError):
        raise InputError(
            "GRIDMILL_DATABASE_URL is not a URL like postgresql://host/name or sqlite:///file"
        ) from None
    if address.drivername in ("postgres", "postgresql", "postgresql+psycopg2"):
        if "@" in f"{address.host}{address.database}":
            raise InputError("GRIDMILL_DATABASE_URL: write an @ in a password as %40")
        return address.set(drivername="postgresql+psycopg2")
    if address.drivername not in ("sqlite", "sqlite+pysqlite"):
        raise InputError("GRIDMILL_DATABASE_URL must start with postgresql:// or sqlite:///")
    if address.host or address.database in (None, "", ":memory:"):
        raise InputError("GRIDMILL_DATABASE_URL must name a file, as in sqlite:///bank.db")
    return URL.create("sqlite", database=str(Path(str(address.database)).expanduser().absolute()))


def _prepare_postgres(connection: Any, _: Any) -> None:
    # The default compression would take longer over a job's puzzles than banking them does.
    with connection, connection.cursor() as cursor:
        cursor.execute(
            "SELECT set_config(name, 'lz4', false) FROM pg_settings "
            "WHERE name = 'default_toast_compression' AND 'lz4' = ANY(enumvals)"
        )


def _sqlite_engine(address: URL) -> Engine:
    try:
        Path(str(address.database)).parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ServiceError(f"cannot use the database {address.database}: {error}") from None
    # With no isolation level, the driver leaves BEGIN to us.
    options = {"timeout": SQLITE_BUSY_SECONDS, "isolation_level": None}
    engine = create_engine(address, connect_args=options, max_overflow=NO_LIMIT)
    event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    # Room for the index of a million ids, which every batch touches all over.
    connection.execute("PRAGMA cache_size = -65536")
    connection.execute("PRAGMA wal_autocheckpoint = 16384")
    # The switch to WAL ignores the timeout when several processes open a new file together.
    deadline = time.monotonic() + SQLITE_BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not _is_busy(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _is_busy(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_PROTOCOL"))


def _will_pass(error: Exception) -> bool:
    if isinstance(error, sqlite3.Error):
        return _is_busy(error)
    # An error with no state comes from the connection, not from the server.
    state: str | None = getattr(error, "pgcode", None)
    return state is None or state.startswith(PASSING_STATES)
