"""SQLite as a store: its engine, how its transactions begin, and which of its faults pass."""

import logging
import socket
import sqlite3
import time
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event

from gridmill_db.errors import OutageError, ServiceError
from gridmill_db.schema import UNLIMITED_POOL

log = logging.getLogger("gridmill")

OLDEST_VERSION = (3, 38)
BUSY_SECONDS, WARNING_SECONDS = 30, 5
# SQLite's own waiting heeds no signal, so it is given little at a time.
SECONDS_PER_TRY = 0.5

_SET_UP = (
    "PRAGMA journal_mode = WAL",
    "PRAGMA foreign_keys = ON",
    # Room for the index of a million ids, which every batch touches all over.
    "PRAGMA cache_size = -65536",
    "PRAGMA wal_autocheckpoint = 16384",
)


class Sqlite:
    def __init__(self, address: URL) -> None:
        self.name = str(address.database)
        if sqlite3.sqlite_version_info < OLDEST_VERSION:
            raise ServiceError(
                f"cannot use the database {self.name}: it needs SQLite 3.38 or later, and this "
                f"Python has {sqlite3.sqlite_version}. Use a newer Python, or Postgres"
            )
        try:
            Path(self.name).parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ServiceError(f"cannot use the database {self.name}: {error}") from None
        # With no isolation level, the driver leaves BEGIN to us.
        options = {"timeout": SECONDS_PER_TRY, "isolation_level": None}
        self.engine = create_engine(address, connect_args=options, **UNLIMITED_POOL)
        event.listen(self.engine, "connect", self._set_up)

    def begin_read(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def begin_write(self, connection: Connection, flush: str = "FULL") -> None:
        connection.exec_driver_sql(f"PRAGMA synchronous = {flush}")
        # A transaction that reads first and takes the lock later fails instead of waiting.
        self._execute_when_free(connection.connection.dbapi_connection, "BEGIN IMMEDIATE")

    def begin_write_at_once(self, connection: Connection) -> None:
        # A power cut can only undo such work, and it is then done again.
        self.begin_write(connection, flush="NORMAL")

    def identify(self, _: Connection) -> str:
        return f"{socket.gethostname()} {Path(self.name).resolve()}"

    def classify(self, error: Exception) -> type[ServiceError]:
        return OutageError if _is_busy(error) else ServiceError

    def _set_up(self, driver: sqlite3.Connection, _: object) -> None:
        for statement in _SET_UP:
            self._execute_when_free(driver, statement)

    def _execute_when_free(self, driver: Any, statement: str) -> None:
        started, warned = time.monotonic(), False
        while True:
            try:
                driver.execute(statement)
                return
            except sqlite3.OperationalError as error:
                waited = time.monotonic() - started
                if not _is_busy(error) or waited > BUSY_SECONDS:
                    raise
            if waited > WARNING_SECONDS and not warned:
                log.warning("waiting for another process that has locked %s", self.name)
                warned = True
            # The switch to WAL fails at once when several processes open a new file together.
            time.sleep(0.01)


def _is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_PROTOCOL"))
