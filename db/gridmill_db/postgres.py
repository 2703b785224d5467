"""Postgres as a store: its engine, how its transactions begin, and which of its faults pass."""

from typing import Any

import psycopg2
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DisconnectionError

from gridmill.model.errors import InputError
from gridmill_db import postgres_connection
from gridmill_db.errors import ConflictError, LockedError, OutageError, ServiceError
from gridmill_db.postgres_connection import PostgresConnection
from gridmill_db.schema import NO_REPLY, UNLIMITED_POOL

DEFAULTS = {
    "application_name": "gridmill",
    "connect_timeout": "5",
    # So that an idle connection to a server that has vanished is known to be dead.
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
}
# By the start of their SQLSTATE.
PASSING_FAULTS: dict[tuple[str, ...], type[OutageError]] = {
    ("55P03",): LockedError,
    # A deadlock.
    ("40",): ConflictError,
    # Connection lost, shutdown, too many clients, too long idle, and a standby.
    ("08", "57", "53300", "25P03", "25006"): OutageError,
}


class Postgres:
    def __init__(self, address: URL) -> None:
        options = _options_of(address)
        places = zip(options["host"].split(","), options["port"].split(","), strict=True)
        hosts = ",".join(_place(host, port) for host, port in places)
        self.name = f"postgresql://{hosts}/{options.get('dbname', '')}".removesuffix("/")
        self.engine = create_engine(
            "postgresql+psycopg2://",
            creator=lambda: postgres_connection.connect(options),
            use_native_hstore=False,
            **UNLIMITED_POOL,
        )
        # A queued write has no count of rows, which Alembic would otherwise check.
        self.engine.dialect.supports_sane_rowcount = False
        event.listen(self.engine, "checkout", _replace_if_closed)
        event.listen(self.engine, "do_execute", _queue_one)
        event.listen(self.engine, "do_executemany", _queue_many)

    def begin_read(self, connection: Connection) -> None:
        driver_of(connection).queue(b"BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY")

    def begin_write(self, connection: Connection) -> None:
        # A frozen client must not keep its locks.
        driver_of(connection).queue(b"BEGIN; SET LOCAL idle_in_transaction_session_timeout = '20s'")

    def begin_write_at_once(self, connection: Connection) -> None:
        # With no BEGIN, a message is one transaction. The server reads it whole before it starts.
        driver = driver_of(connection)
        driver.messages_left = 1
        # While it waited for one lock it would hold others.
        driver.queue(b"SET LOCAL lock_timeout = '500ms'")

    def identify(self, connection: Connection) -> str:
        query = """
            SELECT concat_ws(' ', system_identifier, oid, current_schema())
            FROM pg_control_system(), pg_database WHERE datname = current_database()
        """
        return str(connection.exec_driver_sql(query).scalar_one())

    def classify(self, error: Exception) -> type[ServiceError]:
        # An error with no state is the driver's: about the connection, unless it is misuse.
        state: str | None = getattr(error, "pgcode", None)
        if state is None:
            return ServiceError if isinstance(error, psycopg2.ProgrammingError) else OutageError
        kinds = (kind for starts, kind in PASSING_FAULTS.items() if state.startswith(starts))
        return next(kinds, ServiceError)


def driver_of(connection: Connection) -> PostgresConnection:
    driver = connection.connection.dbapi_connection
    assert isinstance(driver, PostgresConnection)
    return driver


def _options_of(address: URL) -> dict[str, str]:
    own = address.translate_connect_args(username="user", database="dbname")
    query = {name: values[-1] for name, values in address.normalized_query.items()}
    # A database made with no locale would otherwise take ASCII alone.
    options = DEFAULTS | own | query | {"client_encoding": "UTF8"}
    if not options["connect_timeout"].isdecimal():
        raise InputError("GRIDMILL_DATABASE_URL: connect_timeout must be a whole number of seconds")
    return options


def _place(host: str, port: str) -> str:
    name = f"[{host}]" if ":" in host else host.replace("/", "%2F")
    return f"{name}:{port}" if port else name


def _replace_if_closed(driver: PostgresConnection, *_: object) -> None:
    try:
        driver.listen(0)
    except psycopg2.Error as error:
        raise DisconnectionError from error


def _queue_one(cursor: Any, statement: str, values: Any, context: Any) -> bool:
    is_silent_write = context.is_crud and not context.compiled.effective_returning
    if is_silent_write or NO_REPLY.items() <= context.execution_options.items():
        return _queue_many(cursor, statement, [values], context)
    return False


def _queue_many(cursor: Any, statement: str, rows: Any, _: Any) -> bool:
    for values in rows:
        cursor.connection.queue(cursor.mogrify(statement, values))
    return True
