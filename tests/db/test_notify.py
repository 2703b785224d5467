from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest
from sqlalchemy import func, select

from gridmill_db import notify
from gridmill_db.database import connect
from gridmill_pipeline.jobs import orders
from gridmill_pipeline.jobs.requests import parse_job_request

# Longer than any test may take, so only a notification can end such a sleep in time.
AN_HOUR = 3600
A_MOMENT = 0.05


@pytest.fixture
def both(postgres):
    url = postgres.new_database()
    with closing(connect(url)) as listener, closing(connect(url)) as other:
        # A job may have ended before the listening began, so the first sleep is none.
        assert notify.sleep(listener, AN_HOUR)
        yield listener, other


def start_a_job(database):
    request = parse_job_request({"kind": "numberlink", "size": "5x5", "count": 1})
    with database.write() as connection:
        return orders.place(connection, request).job_id


def end_a_job(database):
    job_id = start_a_job(database)
    with database.write() as connection:
        orders.cancel(connection, job_id)


def test_the_end_of_a_job_wakes_a_sleeper_and_its_start_does_not(both):
    listener, other = both
    start_a_job(other)
    assert not notify.sleep(listener, A_MOMENT)
    with ThreadPoolExecutor() as threads:
        woken = threads.submit(notify.sleep, listener, AN_HOUR)
        assert not wait([woken], A_MOMENT).done
        end_a_job(other)
        assert woken.result()


def test_a_notification_that_came_during_a_look_wakes_the_next_sleep_alone(both):
    listener, other = both
    with listener.read():
        end_a_job(other)
    assert notify.sleep(listener, AN_HOUR)
    assert not notify.sleep(listener, A_MOMENT)


def test_a_lost_connection_is_replaced_by_one_that_listens(both):
    listener, other = both
    with listener.read() as connection:
        backend = connection.scalar(select(func.pg_backend_pid()))
    with other.write() as connection:
        connection.scalar(select(func.pg_terminate_backend(backend, 30_000)))
    assert notify.sleep(listener, AN_HOUR)
    assert not notify.sleep(listener, A_MOMENT)
    end_a_job(other)
    assert notify.sleep(listener, AN_HOUR)
