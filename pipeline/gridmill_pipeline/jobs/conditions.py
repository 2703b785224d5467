"""How a job is doing, in one word, with the reason and the command that helps.

The stored `state` calls every job `open` until it ends. `status` and the dashboard show this.
"""

from typing import Final, Literal, NamedTuple, get_args

from sqlalchemy import Connection

from gridmill_db import metrics_queries, pulses, workers
from gridmill_db.jobs import Job
from gridmill_db.pulses import Pulse
from gridmill_pipeline.jobs.orders import VERSIONS

Word = Literal["running", "stalled", "paused", "waiting", "done", "short", "cancelled"]

WORDS: Final[tuple[Word, ...]] = get_args(Word)
# So long after a batch was settled, a job with no batch at work is only between two.
IDLE_SECONDS = 5
STALL_SECONDS = 300
NO_PROGRESS = f"no batch has come in for {STALL_SECONDS // 60} minutes"
START_A_WORKER = "gridmill worker"


class Condition(NamedTuple):
    word: Word
    reason: str | None = None
    command: str | None = None


class Fleet:
    """The open jobs and the workers at one moment."""

    def __init__(self, connection: Connection) -> None:
        self.now = metrics_queries.now(connection)
        self.pulses = pulses.of_open_jobs(connection)
        self.sightings = workers.sightings(connection)
        self._pool_is_alive = {worker.name: alive for worker, _, alive in self.sightings}
        self._celery_versions = {
            worker.versions for worker, _, alive in self.sightings if alive and not worker.local
        }
        self._is_busy = any(pulse.running_batches for pulse in self.pulses.values())
        # Of the open jobs, by id.
        self.conditions = {job_id: self._judge(pulse) for job_id, pulse in self.pulses.items()}

    @property
    def processes(self) -> int:
        return sum(worker.slots for worker, _, alive in self.sightings if alive)

    def condition_of(self, job: Job) -> Condition:
        if job.state == "open":
            return self.conditions[job.id]
        # The next night, or the pack's command again, tops up whatever is lacking by then.
        is_made_up_for = job.mode == "top_up" and job.state == "short"
        has_work_left = (job.remaining or job.failed_indexes) and not is_made_up_for
        can_go_on = job.versions == VERSIONS and has_work_left
        reason = job.reason
        if job.state == "done" and job.failed_indexes:
            reason = "it left out candidates that kept killing their process"
        return Condition(job.state, reason, _resume(job.id) if can_go_on else None)

    def _judge(self, pulse: Pulse) -> Condition:
        quiet_seconds = self.now - pulse.progressed_at
        if not pulse.running_batches and (unattended := self._unattended(pulse, quiet_seconds)):
            return unattended
        if not pulse.running_batches and self._is_busy and quiet_seconds > IDLE_SECONDS:
            return Condition("waiting", "the workers are busy with other jobs")
        if quiet_seconds > STALL_SECONDS:
            cause = (
                "a candidate is very slow, or keeps killing its worker"
                if pulse.running_batches
                else "the workers take none, so see their logs, and the broker"
            )
            return Condition("stalled", f"{NO_PROGRESS}: {cause}", f"gridmill cancel {pulse.id}")
        if pulse.running_batches or (pulse.settled and quiet_seconds <= IDLE_SECONDS):
            return Condition("running")
        return Condition("waiting", "no process has begun its next batch")

    def _unattended(self, pulse: Pulse, quiet_seconds: float) -> Condition | None:
        """The job's condition if no live process will run it."""
        if (pulse.engine, pulse.grades) in self._celery_versions:
            return None
        if not pulse.stepped_at:
            # It may be for Celery, or its command may be compiling the engine.
            word: Word = "stalled" if quiet_seconds > STALL_SECONDS else "waiting"
            return Condition(word, "no worker or command has taken it up", _resume(pulse.id))
        if pulse.pool is None:
            if pulse.lapsed_batches:
                reason = "its worker went silent, and no other is alive"
                return Condition("stalled", reason, START_A_WORKER)
            word = "stalled" if quiet_seconds > STALL_SECONDS else "waiting"
            return Condition(word, "no worker of its version is alive", START_A_WORKER)
        if pulse.pool not in self._pool_is_alive:
            return Condition("paused", "the command that ran it was stopped", _resume(pulse.id))
        if not self._pool_is_alive[pulse.pool]:
            reason = "the command that ran it was killed, or is frozen"
            return Condition("stalled", reason, _resume(pulse.id))
        return None


def _resume(job_id: int) -> str:
    return f"gridmill resume {job_id}"
