from contextlib import closing

import pytest
from sqlalchemy import func, select

from gridmill.model.errors import InputError
from gridmill_config.settings import load_settings
from gridmill_db import versions
from gridmill_db.database import Database, connect
from gridmill_db.errors import ServiceError


@pytest.mark.parametrize(
    "url",
    [
        "hunter2",
        "mysql://me:hunter2@127.0.0.1/name",
        "postgresql://me:a@hunter2@127.0.0.1/name",
        "postgresql://me:hunter2/name",
        "sqlite://",
    ],
)
def test_a_bad_database_url_is_never_quoted(url):
    with pytest.raises(InputError, match="GRIDMILL_DATABASE_URL") as caught:
        Database(url)
    assert "hunter2" not in str(caught.value)


def test_a_wrong_password_is_named_but_not_shown(postgres):
    with pytest.raises(ServiceError, match="password authentication failed") as caught:
        connect(postgres.new_database().replace(postgres.password, "hunter2%25"))
    assert "hunter2" not in str(caught.value)


def test_a_connection_that_died_while_idle_is_replaced(postgres):
    url = postgres.new_database()
    with closing(connect(url)) as database, closing(connect(url)) as other:
        for transaction in (database.read, database.write):
            with transaction() as connection:
                backend = connection.scalar(select(func.pg_backend_pid()))
            with other.write() as connection:
                assert connection.scalar(select(func.pg_terminate_backend(backend, 30_000)))
            with transaction() as connection:
                assert connection.scalar(select(func.pg_backend_pid())) != backend


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("precious " * 99)
    with pytest.raises(ServiceError, match="not a database"):
        connect(f"sqlite:///{path}")
    assert path.read_text() == "precious " * 99


def test_sqlite_upgrades_itself_and_postgres_waits_for_migrate(gridmill, database_url):
    database = Database(database_url)
    with database.write() as connection:
        versions.upgrade(connection, "0001")
    if not database.is_sqlite:
        assert "gridmill migrate" in gridmill.error("status", status=3)
        gridmill("migrate")
    connect(database_url).close()
    with database.read() as connection:
        assert versions.installed(connection) == versions.latest()
    database.close()


def test_a_bad_lease_is_refused(monkeypatch):
    monkeypatch.setenv("GRIDMILL_LEASE_SECONDS", "soon")
    with pytest.raises(InputError, match="GRIDMILL_LEASE_SECONDS"):
        load_settings()
