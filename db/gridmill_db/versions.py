"""The schema's version. Alembic is imported only when there is something to migrate."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from gridmill_db.errors import ServiceError
from gridmill_db.schema import MIGRATION_LOCK, is_postgres, metadata, take_lock

MIGRATIONS = Path(__file__).with_name("migrations")
# Not Alembic's usual name, which another application in the same database may be using.
VERSION_TABLE = "gridmill_version"


def latest() -> str:
    """The newest revision. A migration's file name starts with its four-digit revision."""
    return max(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def installed(connection: Connection) -> str | None:
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    found: str | None = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    return found


def upgrade(connection: Connection, revision: str = "head") -> str | None:
    """Migrate within the caller's transaction, and return the revision that was there before."""
    from alembic import command
    from alembic.config import Config

    take_lock(connection, MIGRATION_LOCK)
    found = installed(connection)
    if found is not None and found > latest():
        raise ServiceError(
            f"the database has schema {found}, and this Gridmill knows only {latest()}: "
            "upgrade Gridmill"
        )
    if found is None:
        _require_free_names(connection)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
    return found


def _require_free_names(connection: Connection) -> None:
    # Importing these declares all the tables.
    from gridmill_db import models, night_models, packs  # noqa: F401

    there = inspect(connection)
    if taken := metadata.tables.keys() & {*there.get_table_names(), *there.get_view_names()}:
        in_a_schema = ", or a schema: add ?options=-csearch_path=SCHEMA to the URL"
        raise ServiceError(
            f"the database has a table {min(taken)!r} that is not Gridmill's: give Gridmill a "
            f"database of its own{in_a_schema if is_postgres(connection) else ''}"
        )
