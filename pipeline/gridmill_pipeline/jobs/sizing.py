"""How many batches a job keeps open, and how long each is. None of this changes its puzzles."""

from math import ceil, sqrt
from typing import NamedTuple

from gridmill_db.jobs import Job
from gridmill_db.load import Load

# Long enough to make a batch's few milliseconds of bookkeeping small, short enough to share out.
BATCH_SECONDS = 1.0
SHORTEST_SECONDS = 0.1
# Bounds a batch's memory, and the message that settles it.
MAX_CANDIDATES = 5000
# A batch is at most this many times the candidates whose cost and yield are known.
GROWTH = 8
# Batches that run or wait, for each worker process: one at work, and one ready.
WINDOW_PER_SLOT = 2
# Unsettled batches, for each process. Finished ones pile up behind one that is slow or lost.
BACKLOG_PER_SLOT = 20
# Past either of these, batches stretch: a larger fleet then delivers no more often, and a
# distant one spends no more of its time on them.
USUAL_SLOTS, USUAL_ROUND_TRIP = 40, 0.02
MOST_STRETCH = 10


class Share(NamedTuple):
    """One job's part in the fleet."""

    slots: int
    # So many times longer than usual its batches are, and so many times faster they grow.
    stretch: float = 1.0


def share(load: Load, own_batches: int) -> Share:
    """A job may count on its fair part of the processes, or on all that the others leave idle."""
    others = load.unfinished_batches - own_batches
    slots = max(1, ceil(load.slots / max(1, load.open_jobs)), load.slots - others)
    stretch = max(1, load.slots / USUAL_SLOTS, load.round_trip / USUAL_ROUND_TRIP)
    return Share(slots, min(stretch, MOST_STRETCH))


def is_growing(job: Job, share: Share) -> bool:
    return _grown_size(job, share) < _full_size(job, share)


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
    shortest = share.stretch * SHORTEST_SECONDS / cost
    part = max(min(needed / WINDOW_PER_SLOT, uncovered) / share.slots, shortest)
    longest = min(_full_size(job, share), part, _grown_size(job, share))
    return max(0, min(uncovered, max(1, int(longest))))


def _grown_size(job: Job, share: Share) -> float:
    return share.stretch * GROWTH * job.settled


def _full_size(job: Job, share: Share) -> float:
    seconds = BATCH_SECONDS * share.stretch
    if job.deadline is not None:
        # What is unfinished at the deadline is lost, so a whole window must end well before it.
        in_time = (job.deadline - job.now) / (2 * WINDOW_PER_SLOT)
        seconds = min(seconds, max(in_time, SHORTEST_SECONDS * share.stretch))
    return min(seconds / _seconds_per_candidate(job), MAX_CANDIDATES)


def _seconds_per_candidate(job: Job) -> float:
    # Sampled measurements are rare and dear: the first would make candidates look slow.
    sampled = 0.0 if job.measure_all else job.cpu_seconds.get("measure", 0.0)
    return max((job.cpu_total - sampled) / max(1, job.settled), 1e-6)


def _expected_candidates(job: Job) -> int:
    if job.counts_candidates:
        return job.remaining
    # The yield is taken a standard deviation high: a batch too few is cheaper than surplus.
    doubt = sqrt((job.accepted + 1) * (job.settled - job.accepted) / (job.settled + 1))
    per_puzzle = max(1, (job.settled + 1) / (job.accepted + 1 + doubt))
    # A long dry spell says that the yield has fallen. Half of it is caution against surplus.
    return ceil(job.remaining * max(per_puzzle, job.dry_candidates / 2))
