"""Batch sizes, for a job whose candidates all cost the same."""

import pytest

from gridmill_db.jobs import Job
from gridmill_db.load import Load
from gridmill_pipeline.jobs import sizing

COST = 0.001


def schedule(count, slots, round_trip=0):
    """With every candidate accepted: each batch's seconds, and when each process is done."""
    job, lengths, unfinished, free_at = Job("generate", "", count), [], [], [0.0] * slots
    now, share = 0.0, sizing.share(Load(slots, 1, 0, round_trip), own_batches=0)
    while job.remaining:
        for _ in range(sizing.room_in_window(job, len(unfinished), len(unfinished), share)):
            if size := sizing.next_size(job, share):
                job.opened += size
                lengths.append(size * COST)
                slot = free_at.index(min(free_at))
                free_at[slot] = max(now, free_at[slot]) + size * COST
                unfinished.append((size, free_at[slot]))
        size, done_at = unfinished.pop(0)
        now = max(now, done_at)
        job.settled = job.accepted = job.settled + size
        job.cpu_seconds = {"draw": job.settled * COST}
    return lengths, free_at


@pytest.mark.parametrize(("time_left", "seconds"), [(60, 1), (2, 0.5), (0.01, 0.1)])
def test_batches_shrink_towards_a_time_limit(time_left, seconds):
    job = Job("generate", "", 10**6, accepted=1000, opened=1000, settled=1000, deadline=time_left)
    job.cpu_seconds = {"draw": job.settled * COST}
    assert sizing.next_size(job, sizing.Share(1)) * COST == pytest.approx(seconds, abs=2 * COST)


def test_few_batches_are_short():
    lengths, _ = schedule(10_000, slots=1)
    assert max(lengths) == pytest.approx(sizing.BATCH_SECONDS, abs=2 * COST)
    assert sum(length < sizing.BATCH_SECONDS / 2 for length in lengths) <= 6


@pytest.mark.parametrize("slots", [2, 8])
@pytest.mark.parametrize("count", [20_000, 20_300, 20_700])
def test_all_processes_finish_together(count, slots):
    _, free_at = schedule(count, slots)
    assert max(free_at) - min(free_at) <= 2 * sizing.SHORTEST_SECONDS


def test_a_large_fleet_sends_the_database_no_more_batches_than_a_smaller_one():
    rates = []
    for slots in (50, 100):
        lengths, free_at = schedule(10**7, slots)
        rates.append(len(lengths) / max(free_at))
    assert rates[1] < 1.5 * rates[0]


def test_a_distant_fleet_spends_little_of_its_time_on_round_trips():
    lengths, _ = schedule(100_000, slots=2, round_trip=0.05)
    assert 0.05 * len(lengths) < 0.03 * sum(lengths)


def test_an_early_miss_does_not_open_much_more_than_the_count():
    job = Job("generate", "", 300, opened=3, settled=3, accepted=2, cpu_seconds={"draw": 3 * COST})
    while size := sizing.next_size(job, sizing.Share(slots=8)):
        job.opened += size
    assert 300 <= job.opened <= 1.05 * 300
