"""Workers and jobs on the `cluster` fixture."""

from contextlib import closing

from gridmill_db import jobs
from gridmill_db.database import connect
from tests.support.command import wait_until


def start_worker(cluster, sabotage=None, concurrency=2, **env):
    env |= sabotage.env if sabotage else {}
    worker = cluster.start("worker", "--concurrency", concurrency, env=env)
    worker.wait_for("is ready", timeout=200)
    return worker


def ask(cluster, question):
    with closing(connect(cluster.database_url)) as database, database.read() as connection:
        return question(connection)


def wait_for_end(cluster, job_id=1, timeout=90):
    def ended():
        return ask(cluster, lambda connection: jobs.get(connection, job_id).state != "open")

    wait_until(ended, "the job to end", timeout)
