"""The producer and the workers' protocol, driven by hand so that a test can choose the order."""

import random

from gridmill_config.settings import Settings
from gridmill_db import batches, job_puzzles, jobs, stints, workers
from gridmill_db.batches import Holder
from gridmill_db.workers import Worker
from gridmill_pipeline.jobs import batch, orders, producer, sizing
from gridmill_pipeline.jobs.requests import parse_job_request

# A recipe with so few puzzles that they often come up twice.
CROWDED = {"size": "4x4", "pairs": "4-5", "min_length": 2}
SETTINGS = Settings("")


def place(database, size="6x6", count=400, seed=11, **options):
    request = parse_job_request(
        {"kind": "numberlink", "size": size, "count": count, "seed": seed, **options}
    )
    with database.write() as connection:
        return orders.place(connection, request).job_id


def step(database, slots=3):
    with database.write_at_once() as connection:
        workers.sign_in(connection, Worker("test", local=True, slots=slots), 60)
    while producer.step(database, SETTINGS):
        pass


def take_stints(database, seconds):
    with database.write_at_once() as connection:
        return stints.take(connection, None, seconds, neglect_seconds=0)


def claim(database, pid, seconds=60):
    with database.write_at_once() as connection:
        return batches.claim(connection, Holder("test", pid), seconds)


def run_waiting(database, failing=()):
    """Each waiting batch with its result. A process dies in any that holds a failing index."""
    claims, finished = [], []
    while claimed := claim(database, pid=len(claims)):
        claims.append(claimed)
    for pid, claimed in enumerate(claims):
        with database.write() as connection:
            if any(index in claimed.batch.indexes for index in failing):
                batches.blame(connection, "test", {pid: claimed.batch.id})
            else:
                finished.append(
                    (claimed.batch, batch.run(batch.assignment_of(connection, claimed)))
                )
    return finished


def deliver(database, finished):
    with database.write_at_once() as connection:
        for own, result in finished:
            batches.deliver(connection, own, result.pack())


def work(database, job_id, slots=3, failing=()):
    """Run every open batch, and deliver the results shuffled and twice over, until the job ends."""
    shuffle = random.Random(5).shuffle
    while True:
        step(database, slots)
        if (job := job_of(database, job_id)).state != "open":
            return job
        finished = run_waiting(database, failing) * 2
        assert failing or 0 < len(finished) <= 2 * (sizing.WINDOW_PER_SLOT * slots + 4)
        shuffle(finished)
        for one in finished:
            deliver(database, [one])
            step(database, slots)


def job_of(database, job_id):
    with database.read() as connection:
        return jobs.get(connection, job_id)


def puzzles_of(database, job):
    return list(job_puzzles.puzzles(database, job.id, job.accepted))
