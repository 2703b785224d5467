"""Jobs as stored. A command locks a job to change it; the producer relies on its revision."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from sqlalchemy import Connection, Select, bindparam, select, update

from gridmill.model.errors import InputError
from gridmill.model.terms import ENGINE_VERSION, GRADES_VERSION
from gridmill_db.models import jobs
from gridmill_db.schema import Now, only_if, upsert

# A `top_up` wants puzzles that are new to the bank. So does an `aim`, which stops after so many
# candidates, each made for a band of scores.
Mode = Literal["generate", "top_up", "aim", "submit"]
State = Literal["open", "done", "short", "cancelled"]

MAX_JOB_ID = 2**31 - 1
OF_THIS_VERSION = (jobs.c.engine == ENGINE_VERSION) & (jobs.c.grades == GRADES_VERSION)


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
    # Those of them that are being tried again.
    retries: list[int] = field(default_factory=list)
    # The dry spell: what has been spent since the last new puzzle.
    dry_candidates: int = 0
    dry_outcomes: dict[str, int] = field(default_factory=dict)
    dry_seconds: float = 0.0

    created_at: float = 0.0
    # When work last started, and how far the job was then: its rate is counted from there.
    resumed_at: float = 0.0
    resumed_from: int = 0
    # When the producer last looked at it, and when that process's stint runs out.
    stepped_at: float = 0.0
    stint_until: float = 0.0
    # The local pool of that process. With none, the job was left to the Celery workers.
    pool: str | None = None
    progressed_at: float = 0.0
    ended_at: float | None = None

    id: int = 0
    # The times that it has been saved.
    revision: int = 0
    # The database's time when this was read.
    now: float = 0.0

    @property
    def counts_candidates(self) -> bool:
        return self.mode in ("aim", "submit")

    @property
    def restocks(self) -> bool:
        """Whether its puzzles must be new to the bank, and not only to itself."""
        return self.mode in ("top_up", "aim")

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

    def end(self, state: State, reason: str | None = None) -> None:
        """It keeps its puzzles, and can go on from there."""
        self.write_off_surplus()
        if not self.remaining:
            # Only a measurement or a retry is cut short.
            state, reason = "done", None
        self.state, self.reason, self.ended_at, self.retries = state, reason, self.now, []


_JOBS = select(jobs, Now().label("now"))
_BY_ID = _JOBS.where(jobs.c.id == bindparam("job"))
_LOCKED = _BY_ID.with_for_update()
_SEVERAL = _JOBS.where(jobs.c.id.in_(bindparam("ids", expanding=True)))
# A stale save would set the revision to NULL, and so comes out as a ConflictError.
_SAVE = (
    update(jobs)
    .where(jobs.c.id == bindparam("job"))
    .values(revision=only_if(jobs.c.revision == bindparam("read"), jobs.c.revision + 1))
)
_IDENTITY = ("recipe_id", "seed", "engine", "grades", "measure_all", "mode")


def find_or_add(connection: Connection, job: Job) -> Job:
    """The stored job with this recipe and seed, locked. If there is none, `job` is stored."""
    same = _JOBS.filter_by(**{name: getattr(job, name) for name in _IDENTITY}).with_for_update()
    if job.seed is not None and (found := _all(connection, same)):
        return found[0]
    times = dict.fromkeys(("created_at", "resumed_at", "progressed_at"), Now())
    statement = upsert(connection, jobs).values(_columns(job) | times).on_conflict_do_nothing()
    added = connection.execute(statement.returning(jobs)).first()
    return Job(**added._asdict(), now=added.created_at) if added else _all(connection, same)[0]


def get(connection: Connection, job_id: int) -> Job:
    return _one(connection, _BY_ID, job_id)


def lock(connection: Connection, job_id: int) -> Job:
    return _one(connection, _LOCKED, job_id)


def save(connection: Connection, job: Job) -> None:
    """It ends any stint, and is a conflict if another has saved the job since it was read."""
    job.stint_until = 0.0
    connection.execute(_SAVE, {"job": job.id, "read": job.revision, **_columns(job)})
    job.revision += 1


def several(connection: Connection, ids: Sequence[int]) -> list[Job]:
    found = {job.id: job for job in _all(connection, _SEVERAL, ids=ids)}
    return [found[job_id] for job_id in ids]


def open_jobs(connection: Connection) -> list[Job]:
    return _all(connection, _JOBS.where(jobs.c.state == "open").order_by(jobs.c.id))


def latest(connection: Connection, count: int) -> list[Job]:
    """The newest jobs, newest first."""
    return _all(connection, _JOBS.order_by(jobs.c.id.desc()).limit(count))


def ended(connection: Connection, recipe_id: int | None = None) -> dict[int, State]:
    """The state of each job that is over, of one recipe or of all. The last to end is first."""
    own = [] if recipe_id is None else [jobs.c.recipe_id == recipe_id]
    query = select(jobs.c.id, jobs.c.state).where(jobs.c.state != "open", *own)
    rows = connection.execute(query.order_by(jobs.c.ended_at.desc(), jobs.c.id.desc()))
    return {row[0]: row[1] for row in rows}


def _columns(job: Job) -> dict[str, Any]:
    not_given = ("id", "revision", "now")
    return {name: value for name, value in vars(job).items() if name not in not_given}


def _all(connection: Connection, query: Select[Any], **values: object) -> list[Job]:
    return [Job(**row._asdict()) for row in connection.execute(query, values)]


def _one(connection: Connection, query: Select[Any], job_id: int) -> Job:
    found = 0 < job_id <= MAX_JOB_ID and _all(connection, query, job=job_id)
    if not found:
        raise InputError(f"there is no job {job_id}: `gridmill status` lists them")
    return found[0]
