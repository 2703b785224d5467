"""Connecting, and transactions whose failures come out as one-line errors."""

import hashlib
import weakref
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, IntegrityError

from gridmill_config.settings import load_settings
from gridmill_db import urls, versions
from gridmill_db.errors import ConflictError, ServiceError
from gridmill_db.schema import STALE_WRITE
from gridmill_db.sqlite import Sqlite

if TYPE_CHECKING:
    from gridmill_db.postgres import Postgres


class Database:
    """One store. Close it before a fork; it reconnects when it is next used.

    In Postgres, a write that returns nothing goes with the next statement or the commit. So it
    has no `rowcount`, and its error may come from there.
    """

    def __init__(self, url: str) -> None:
        address = urls.parse(url)
        self.is_sqlite = address.drivername == "sqlite"
        self._store: Sqlite | Postgres
        if self.is_sqlite:
            self._store = Sqlite(address)
        else:
            from gridmill_db import postgres

            self._store = postgres.Postgres(address)
        self.name, self.engine = self._store.name, self._store.engine
        # Closing folds SQLite's log into the file, so that a copy of the file alone is whole.
        weakref.finalize(self, self.engine.dispose)

    def read(self) -> AbstractContextManager[Connection]:
        """A transaction that sees one moment of the database, and blocks no writer."""
        return self._transaction(self._store.begin_read)

    def write(self) -> AbstractContextManager[Connection]:
        """A transaction that commits at the end of the block. Keep it short."""
        return self._transaction(self._store.begin_write)

    def write_at_once(self) -> AbstractContextManager[Connection]:
        """A transaction that goes as one message, so that it holds no lock across a round trip.

        Only its last statement may return rows. It is for work that can be done again.
        """
        return self._transaction(self._store.begin_write_at_once)

    def borrow(self) -> AbstractContextManager[Connection]:
        """The connection with no transaction begun, for reads that stand alone."""
        return self._transaction(lambda _: None)

    def identity(self) -> str:
        """A short name, the same by any URL. Only a physical copy of the server shares it."""
        with self.borrow() as connection:
            return hashlib.sha256(self._store.identify(connection).encode()).hexdigest()[:16]

    def checkpoint(self) -> None:
        """Fold SQLite's log into its file now, so that no writer and no exit waits for it."""
        if self.is_sqlite:
            with self.borrow() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").close()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _transaction(self, begin: Callable[[Connection], None]) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection, connection.begin():
                begin(connection)
                yield connection
        except (DBAPIError, self.engine.dialect.loaded_dbapi.Error) as error:
            # What goes past SQLAlchemy raises the driver's own errors.
            fault = getattr(error, "orig", error)
            cause = " ".join(str(fault).strip().partition("\n")[0].split())
            kind = self._store.classify(fault)
            if isinstance(error, IntegrityError):
                if not STALE_WRITE.search(cause):
                    raise
                kind, cause = ConflictError, "another process changed the same rows: try again"
            raise kind(f"cannot use the database {self.name}: {cause}") from error


def connect(url: str | None = None) -> Database:
    """Open the configured database. An empty one is set up, and SQLite upgrades itself."""
    database = Database(load_settings().database_url if url is None else url)
    with database.borrow() as connection:
        found = versions.installed(connection)
    if found == versions.latest():
        return database
    if found is not None and found < versions.latest() and not database.is_sqlite:
        raise ServiceError(f"the database {database.name} is out of date: run `gridmill migrate`")
    with database.write() as connection:
        versions.upgrade(connection)
    return database
