"""What runs for every batch does no more work as jobs pile up, whatever the planner believes."""

from contextlib import closing

import pytest
from sqlalchemy import text

from gridmill.recipes import parse_recipe
from gridmill_config.settings import Settings
from gridmill_db import batches, load
from gridmill_db.batches import Holder
from gridmill_db.database import connect
from gridmill_pipeline.jobs import orders, producer

pytestmark = pytest.mark.server

SCANS = text("SELECT seq_scan + idx_scan FROM pg_stat_xact_user_tables WHERE relname = 'batches'")


def test_the_queue_is_read_a_few_times_however_many_jobs_there_are(postgres):
    url, recipe = postgres.new_database(), parse_recipe({"kind": "numberlink", "size": 7})
    with closing(connect(url)) as database:
        with database.write() as connection:
            for _ in range(200):
                orders.top_up(connection, recipe, 15)
        while producer.step(database, Settings(url)):
            pass
    # A new connection, since a backend's counts may include its earlier transactions.
    with closing(connect(url)) as database, database.write() as connection:
        assert batches.claim(connection, Holder("test", 1), 15)
        assert load.of_jobs(connection, None).unfinished_batches >= 200
        assert load.processes_to_wake(connection) == 0
        assert 0 < connection.scalar(SCANS) < 20
