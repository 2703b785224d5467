"""A silent connection fails and is replaced, while a slow answer is waited for."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import func, select

from gridmill.formats import FoundBoard
from gridmill_db import bank, postgres_connection
from gridmill_db.database import Database, connect
from gridmill_db.errors import OutageError
from gridmill_pipeline.jobs import producer
from gridmill_pipeline.jobs.submitting import submit
from tests.support import by_hand
from tests.support.command import wait_until
from tests.support.tunnel import Tunnel

SILENCE_SECONDS = 1


@pytest.fixture
def far(postgres, monkeypatch):
    """A database, and the tunnel that it is reached through."""
    monkeypatch.setattr(postgres_connection, "SILENCE_SECONDS", SILENCE_SECONDS)
    with Tunnel(postgres) as tunnel:
        url = f"{tunnel.reroute(postgres.new_database())}?connect_timeout=1"
        with closing(connect(url)) as database:
            yield database, tunnel


def backend_of(database):
    with database.read() as connection:
        return connection.scalar(select(func.pg_backend_pid()))


@pytest.mark.parametrize("fault", ["fall_silent", "forget_connections"])
def test_a_silent_connection_is_an_outage_and_then_replaced(far, fault):
    database, tunnel = far
    first = backend_of(database)
    getattr(tunnel, fault)()
    with pytest.raises(OutageError, match="no answer"):
        backend_of(database)
    tunnel.resume()
    assert backend_of(database) != first


def test_a_statement_may_take_long_while_the_server_is_at_work(far):
    with far[0].read() as connection:
        connection.execute(select(func.pg_sleep(2.5 * SILENCE_SECONDS)))


@pytest.mark.parametrize("role", ["CONNECTION LIMIT 1", "IN ROLE owner_{0}"])
def test_slow_is_told_from_silent_on_a_full_server_and_under_another_role(far, role):
    database, tunnel = far
    name = database.name.rpartition("/")[2]
    with database.write() as connection:
        connection.exec_driver_sql(f"CREATE ROLE owner_{name}")
        connection.exec_driver_sql(f"CREATE USER {name} PASSWORD 'x' {role.format(name)}")
        if "owner" in role:
            connection.exec_driver_sql(f"ALTER USER {name} SET role = owner_{name}")
    with closing(Database(f"postgresql://{name}:x@127.0.0.1:{tunnel.port}/{name}")) as own:
        with own.read() as connection:
            connection.execute(select(func.pg_sleep(1.5 * SILENCE_SECONDS)))
        tunnel.forget_connections()
        with pytest.raises(OutageError, match="no answer"):
            backend_of(own)


def test_a_long_wait_for_a_lock_names_its_holder(far, caplog):
    database, _ = far

    def lock():
        with database.write() as connection:
            bank.lock(connection)

    with ThreadPoolExecutor() as threads, database.write() as connection:
        bank.lock(connection)
        holder = connection.scalar(select(func.pg_backend_pid()))
        waiting = threads.submit(lock)
        wait_until(lambda: f"the Postgres backend {holder} holds" in caplog.text, timeout=10)
    waiting.result()


def test_a_draw_that_holds_the_bank_holds_up_no_job_that_makes_puzzles(far):
    database, _ = far
    [known] = by_hand.puzzles_of(database, by_hand.work(database, by_hand.place(database, count=1)))
    # Only a job that moves a puzzle of the stock needs the lock.
    boards = [FoundBoard(known.board, variant=known.variant)]
    moving = submit(database, boards, cap=1000, measure_all=False).job_id
    other = by_hand.place(database, count=20, seed=12)
    by_hand.step(database)
    by_hand.deliver(database, by_hand.run_waiting(database))
    with database.write() as connection:
        bank.lock(connection)
        assert bank.last_number(connection) == 1
        producer.step(database, by_hand.SETTINGS)
        assert not by_hand.job_of(database, moving).settled
        assert by_hand.job_of(database, other).accepted
        assert not producer.step(database, by_hand.SETTINGS, [moving])
    wait_until(lambda: producer.step(database, by_hand.SETTINGS, [moving]), "its stint to run out")
    assert by_hand.work(database, moving).accepted == 1


def test_no_transaction_of_a_worker_spans_two_messages(far):
    database, tunnel = far
    job_id = by_hand.place(database, count=20)
    by_hand.step(database)
    finished = by_hand.run_waiting(database)
    messages = []
    tunnel.falls_silent_at = messages.append
    by_hand.deliver(database, finished)
    by_hand.step(database)
    by_hand.claim(database, pid=1)
    assert any(b"INSERT INTO puzzles" in message for message in messages)
    assert not any(b"BEGIN" in message for message in messages)
    assert by_hand.job_of(database, job_id).accepted
