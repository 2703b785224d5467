from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import func, select

from gridmill_db import notify
from gridmill_db.database import connect
from gridmill_db.errors import OutageError
from gridmill_pipeline.jobs import orders
from gridmill_pipeline.jobs.requests import parse_recipe

# Longer than any test may take, so only the news can end such a sleep in time.
AN_HOUR = 3600


@pytest.fixture
def both(postgres):
    url = postgres.new_database()
    with closing(connect(url)) as listener, closing(connect(url)) as other:
        # A job may have ended before the listening began, so the first sleep is none.
        notify.sleep(listener, AN_HOUR)
        yield listener, other


def end_a_job(database):
    recipe = parse_recipe({"kind": "numberlink", "size": "5x5", "count": 1})
    with database.write() as connection:
        orders.cancel(connection, orders.place(connection, recipe).job_id)


def test_the_end_of_a_job_wakes_a_sleeper(both):
    listener, other = both
    with ThreadPoolExecutor() as threads:
        threads.submit(end_a_job, other)
        notify.sleep(listener, AN_HOUR)


def test_news_that_came_during_a_look_is_not_lost(both):
    listener, other = both
    with listener.read():
        end_a_job(other)
    notify.sleep(listener, AN_HOUR)


def test_a_lost_connection_is_an_outage_and_the_next_one_listens(both):
    listener, other = both
    with listener.read() as connection:
        backend = connection.scalar(select(func.pg_backend_pid()))
    with other.write() as connection:
        connection.scalar(select(func.pg_terminate_backend(backend, 30_000)))
    with pytest.raises(OutageError):
        for _ in range(2):
            notify.sleep(listener, AN_HOUR)
    notify.sleep(listener, AN_HOUR)
    end_a_job(other)
    notify.sleep(listener, AN_HOUR)
