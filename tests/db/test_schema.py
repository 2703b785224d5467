import pkgutil
from importlib import import_module

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

import db
from gridmill_db import versions
from gridmill_db.database import connect
from gridmill_db.errors import ServiceError
from gridmill_db.schema import metadata


def test_migrations_build_the_declared_tables(database):
    for module in pkgutil.iter_modules(db.__path__):
        import_module(f"db.{module.name}")
    options = {"version_table": versions.VERSION_TABLE}
    with database.read() as connection:
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, metadata) == []


def test_file_names_give_the_one_head():
    assert ScriptDirectory(str(versions.MIGRATIONS)).get_heads() == [versions.latest()]


def test_a_newer_schema_is_refused(database, database_url):
    with database.write() as connection:
        connection.execute(text(f"UPDATE {versions.VERSION_TABLE} SET version_num = '9999'"))
    with pytest.raises(ServiceError, match="upgrade Gridmill"):
        connect(database_url)
