"""How many batches a job keeps open, and how long each is. None of this changes its puzzles."""

from math import ceil, sqrt
from typing import NamedTuple

from gridmill_db.jobs import Job

# Long enough to make a batch's few milliseconds of bookkeeping small, short enough to share out.
BATCH_SECONDS = 1.0
SHORTEST_SECONDS = 0.1
# A large fleet runs longer batches, so that the database gets no more than this of them.
BATCHES_PER_SECOND = 40
# Bounds a batch's memory, and the message that settles it.
MAX_CANDIDATES = 5000
# A batch is at most this many times the candidates whose cost and yield are known.
GROWTH = 8
# Batches that run or wait, for each worker process: one at work, and one ready.
WINDOW_PER_SLOT = 2
# Unsettled batches, for each process. Finished ones pile up behind one that is slow or lost.
BACKLOG_PER_SLOT = 20


class Share(NamedTuple):
    """One job's part in the fleet."""

    slots: int
    batch_seconds: float = BATCH_SECONDS


def share(slots: int, open_jobs: int, others_batches: int) -> Share:
    """A job may count on its fair part of the processes, or on all that the others leave idle."""
    own = max(1, ceil(slots / max(1, open_jobs)), slots - others_batches)
    return Share(own, max(BATCH_SECONDS, slots / BATCHES_PER_SECOND))


def is_growing(job: Job, share: Share) -> bool:
    return GROWTH * job.settled < _full_size(job, share)


def room_in_window(job: Job, unfinished: int, unsettled: int, share: Share) -> int:
    # While batches grow, one that is opened in advance would be smaller than it need be.
    per_slot = 1 if is_growing(job, share) else WINDOW_PER_SLOT
    return min(per_slot * share.slots - unfinished, BACKLOG_PER_SLOT * share.slots - unsettled)


def next_size(job: Job, share: Share) -> int:
    """The length of the next batch, or 0 if the open ones are expected to finish the job."""
    cost = _seconds_per_candidate(job)
    needed = _expected_candidates(job)
    if job.cpu_budget is not None and job.settled:
        needed = min(needed, ceil((job.cpu_budget - job.cpu_total) / cost))
    uncovered = needed - (job.opened - job.settled)
    # Near the end, batches shrink so that little is surplus and all processes finish together.
    part = max(min(needed / WINDOW_PER_SLOT, uncovered) / share.slots, SHORTEST_SECONDS / cost)
    longest = min(_full_size(job, share), part, GROWTH * job.settled)
    return max(0, min(uncovered, max(1, int(longest))))


def _full_size(job: Job, share: Share) -> float:
    return min(share.batch_seconds / _seconds_per_candidate(job), MAX_CANDIDATES)


def _seconds_per_candidate(job: Job) -> float:
    # Sampled measurements are rare and dear: the first would make candidates look slow.
    sampling = 0.0 if job.measure_all else job.cpu_seconds.get("measure", 0.0)
    return max((job.cpu_total - sampling) / max(1, job.settled), 1e-6)


def _expected_candidates(job: Job) -> int:
    if job.counts_candidates:
        return job.remaining
    # The yield is taken a standard deviation high: a batch too few is cheaper than surplus.
    doubt = sqrt((job.accepted + 1) * (job.settled - job.accepted) / (job.settled + 1))
    per_puzzle = max(1, (job.settled + 1) / (job.accepted + 1 + doubt))
    # A long dry spell says that the yield has fallen. Half of it is caution against surplus.
    return ceil(job.remaining * max(per_puzzle, job.dry_candidates / 2))
