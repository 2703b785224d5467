"""Alembic runs this, inside the transaction that gridmill_db.versions.upgrade hands it."""

from alembic import context

from gridmill_db.versions import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
