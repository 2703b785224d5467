"""Jobs as stored. Whoever changes a job, or settles its batches, locks its row first."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from sqlalchemy import Connection, Select, bindparam, select, update

from gridmill.model.errors import InputError
from gridmill.model.terms import ENGINE_VERSION, GRADES_VERSION
from gridmill_db.models import jobs
from gridmill_db.schema import Now, upsert

# A `top_up` wants puzzles that are new to the bank. So does an `aim`, which stops after so many
# candidates, each made for a band of scores.
Mode = Literal["generate", "top_up", "aim", "submit"]
State = Literal["open", "done", "short", "cancelled"]

MAX_JOB_ID = 2**31 - 1


@dataclass
class Job:
    mode: Mode
    title: str
    # The puzzles to make or, for `aim` and `submit`, the candidates to judge.
    target: int
    # Neither is set for `submit`.
    recipe_id: int | None = None
    seed: int | None = None
    engine: int = ENGINE_VERSION
    grades: int = GRADES_VERSION
    measure_all: bool = False
    cpu_budget: float | None = None
    deadline: float | None = None
    # For `aim`: in index order, each band's least and most score, and the index that it stops at.
    aims: list[list[float]] | None = None

    state: State = "open"
    # Why it ended short.
    reason: str | None = None
    # Indexes below `opened` have been put in batches; those below `settled` are counted.
    opened: int = 0
    settled: int = 0
    accepted: int = 0
    # Candidates that were handed out, but lay past the job's end.
    surplus: int = 0
    outcomes: dict[str, int] = field(default_factory=dict)
    cpu_seconds: dict[str, float] = field(default_factory=dict)
    # By rung: the searches, their cap hits and their branch points.
    searches: dict[str, list[int]] = field(default_factory=dict)
    failed_indexes: list[int] = field(default_factory=list)
    # The dry spell: what has been spent since the last new puzzle.
    dry_candidates: int = 0
    dry_outcomes: dict[str, int] = field(default_factory=dict)
    dry_seconds: float = 0.0

    created_at: float = 0.0
    # When work last started, and how far the job was then: its rate is counted from there.
    resumed_at: float = 0.0
    resumed_from: int = 0
    stepped_at: float = 0.0
    progressed_at: float = 0.0
    ended_at: float | None = None

    id: int = 0
    # The database's time when this was read.
    now: float = 0.0

    @property
    def counts_candidates(self) -> bool:
        return self.mode in ("aim", "submit")

    @property
    def progress(self) -> int:
        return self.settled if self.counts_candidates else self.accepted

    @property
    def remaining(self) -> int:
        return max(0, self.target - self.progress)

    @property
    def cpu_total(self) -> float:
        return sum(self.cpu_seconds.values())

    @property
    def versions(self) -> tuple[int, int]:
        return self.engine, self.grades

    def write_off_surplus(self) -> None:
        self.surplus += self.opened - self.settled
        self.opened = self.settled


_JOBS = select(jobs, Now().label("now"))
_BY_ID = _JOBS.where(jobs.c.id == bindparam("job"))
_LOCKED = _BY_ID.with_for_update()
_SEVERAL = _JOBS.where(jobs.c.id.in_(bindparam("ids", expanding=True)))
_SAVE = update(jobs).where(jobs.c.id == bindparam("job"))
_NEGLECTED = (
    select(jobs.c.id)
    .where(jobs.c.state == "open", jobs.c.stepped_at < Now() - bindparam("seconds"))
    .order_by(jobs.c.id)
)
_IDENTITY = ("recipe_id", "seed", "engine", "grades", "measure_all", "mode")


def find_or_add(connection: Connection, job: Job) -> Job:
    """The stored job with this recipe and seed, locked. If there is none, `job` is stored."""
    same = _JOBS.filter_by(**{name: getattr(job, name) for name in _IDENTITY}).with_for_update()
    if job.seed is not None and (found := _all(connection, same)):
        return found[0]
    times = dict.fromkeys(("created_at", "resumed_at", "progressed_at"), Now())
    statement = upsert(connection, jobs).values(_columns(job) | times).on_conflict_do_nothing()
    added = connection.scalar(statement.returning(jobs.c.id))
    return _all(connection, same)[0] if added is None else lock(connection, added)


def get(connection: Connection, job_id: int) -> Job:
    return _one(connection, _BY_ID, job_id)


def lock(connection: Connection, job_id: int) -> Job:
    return _one(connection, _LOCKED, job_id)


def save(connection: Connection, job: Job) -> None:
    connection.execute(_SAVE, {"job": job.id, **_columns(job)})


def several(connection: Connection, ids: Sequence[int]) -> list[Job]:
    found = {job.id: job for job in _all(connection, _SEVERAL, ids=ids)}
    return [found[job_id] for job_id in ids]


def open_jobs(connection: Connection) -> list[Job]:
    return _all(connection, _JOBS.where(jobs.c.state == "open").order_by(jobs.c.id))


def latest(connection: Connection, count: int) -> list[Job]:
    """The newest jobs, newest first."""
    return _all(connection, _JOBS.order_by(jobs.c.id.desc()).limit(count))


def neglected(connection: Connection, seconds: float) -> list[int]:
    """The open jobs for which nobody has run the producer lately."""
    return list(connection.scalars(_NEGLECTED, {"seconds": seconds}))


def _columns(job: Job) -> dict[str, Any]:
    return {name: value for name, value in vars(job).items() if name not in ("id", "now")}


def _all(connection: Connection, query: Select[Any], **values: object) -> list[Job]:
    return [Job(**row._asdict()) for row in connection.execute(query, values)]


def _one(connection: Connection, query: Select[Any], job_id: int) -> Job:
    found = 0 < job_id <= MAX_JOB_ID and _all(connection, query, job=job_id)
    if not found:
        raise InputError(f"there is no job {job_id}: `gridmill status` lists them")
    return found[0]
