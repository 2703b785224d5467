"""Plans and nights as stored. Whoever changes a plan or its nights locks the plan's row first."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from sqlalchemy import Connection, Select, delete, func, or_, select, update

from gridmill.model.recipe import Recipe
from gridmill.recipes import describe
from gridmill_db.models import jobs
from gridmill_db.night_models import nights, plans
from gridmill_db.schema import Now, upsert

NIGHTS_KEPT = 400

# `filled`: every shelf reached its target. `spent`: the CPU budget ran out first.
# `short`: a recipe gave up or made nothing with its share, or the time limit ran out.
NightState = Literal["open", "filled", "spent", "short", "cancelled"]


@dataclass(frozen=True)
class StockTarget:
    """A number of unused puzzles to keep, and the recipe that makes more."""

    recipe: Recipe
    keep: int

    @cached_property
    def title(self) -> str:
        return describe(self.recipe)


@dataclass
class NightlyPlan:
    name: str
    schedule: str | None
    timezone: str
    cpu_budget: float | None
    targets: list[StockTarget]
    created_at: float = 0.0
    # When a night last began. It served every period up to then.
    served_until: float | None = None
    succeeded_at: float | None = None
    # Until then, a beat is known to serve it.
    beat_until: float = 0.0
    # The database's time when this was read.
    now: float = 0.0


@dataclass(frozen=True)
class Turn:
    """What one job of a shelf did. It is a copy, since the job can be resumed later."""

    job_id: int
    title: str
    made: int
    candidates: int
    proofs: int
    cap_hits: int
    cpu_seconds: float
    # Why it fell short, unless the shelf has made puzzles and only its share of CPU ran out.
    fault: str | None


@dataclass
class Night:
    """One top-up of a plan: a job for each shelf in turn."""

    plan: str
    # The scheduled time that it stands for, if it was due.
    period: float | None
    cpu_budget: float | None
    # The targets that may yet get a turn.
    waiting: list[StockTarget]
    started_at: float
    state: NightState = "open"
    deadline: float | None = None
    turns: list[Turn] = field(default_factory=list)
    # The job whose turn it is.
    job_id: int | None = None
    ended_at: float | None = None
    # By title: what a shelf's turns had made when it was last counted, and what it then lacked.
    wanted: dict[str, int] = field(default_factory=dict)
    id: int = 0

    @property
    def made(self) -> int:
        return sum(turn.made for turn in self.turns)

    @property
    def cpu_seconds(self) -> float:
        return sum(turn.cpu_seconds for turn in self.turns)

    @property
    def faults(self) -> dict[str, str]:
        """By title, of the shelves that lack puzzles, and whose last turn has one."""
        last = {turn.title: turn.fault for turn in self.turns}
        return {
            title: fault
            for title, fault in last.items()
            if fault and self.made_for(title) < self.wanted[title]
        }

    def turns_of(self, title: str) -> list[Turn]:
        return [turn for turn in self.turns if turn.title == title]

    def made_for(self, title: str) -> int:
        return sum(turn.made for turn in self.turns_of(title))


_PLANS = select(plans, Now().label("now")).order_by(plans.c.name)
_BETWEEN_JOBS = (
    select(nights.c.plan)
    .outerjoin(jobs)
    .where(nights.c.state == "open", or_(jobs.c.id.is_(None), jobs.c.state != "open"))
)
_NEWEST_FIRST = select(nights).order_by(nights.c.id.desc())


def store_plan(connection: Connection, plan: NightlyPlan) -> None:
    """Add a plan, or replace its settings. Its history stays."""
    given = vars(plan) | {"targets": _encode_targets(plan.targets)}
    settings = {name: given[name] for name in ("schedule", "timezone", "cpu_budget", "targets")}
    statement = upsert(connection, plans).values(name=plan.name, created_at=Now(), **settings)
    connection.execute(statement.on_conflict_do_update(index_elements=["name"], set_=settings))


def every_plan(connection: Connection) -> list[NightlyPlan]:
    return _plans(connection, _PLANS)


def lock_plan(connection: Connection, name: str) -> NightlyPlan | None:
    found = _plans(connection, _PLANS.where(plans.c.name == name).with_for_update())
    return found[0] if found else None


def try_to_lock_plan(connection: Connection, name: str) -> bool:
    query = select(plans.c.name).where(plans.c.name == name).with_for_update(skip_locked=True)
    return connection.scalar(query) is not None


def mark_plan(connection: Connection, name: str, **times: float) -> None:
    connection.execute(update(plans).where(plans.c.name == name).values(times))


def mark_beat(connection: Connection, names: Collection[str], seconds: float) -> None:
    """Note that a beat will watch these plans for so long. A locked one is passed over."""
    free = select(plans.c.name).where(plans.c.name.in_(names)).with_for_update(skip_locked=True)
    mark = update(plans).where(plans.c.name.in_(free.correlate(None)))
    connection.execute(mark.values(beat_until=Now() + seconds))


def drop_plan(connection: Connection, name: str) -> None:
    connection.execute(delete(nights).where(nights.c.plan == name))
    connection.execute(delete(plans).where(plans.c.name == name))


def add(connection: Connection, night: Night) -> bool:
    """Store a night and give it its id, unless its period has had one."""
    statement = upsert(connection, nights).values(_columns(night)).on_conflict_do_nothing()
    night.id = connection.scalar(statement.returning(nights.c.id)) or 0
    own = nights.c.plan == night.plan
    kept = select(nights.c.id).where(own).order_by(nights.c.id.desc()).limit(NIGHTS_KEPT)
    connection.execute(delete(nights).where(own, nights.c.id.not_in(kept)))
    return bool(night.id)


def save(connection: Connection, night: Night) -> None:
    connection.execute(update(nights).where(nights.c.id == night.id), _columns(night))


def get(connection: Connection, night_id: int) -> Night | None:
    found = _nights(connection, select(nights).where(nights.c.id == night_id))
    return found[0] if found else None


def open_nights(connection: Connection) -> dict[str, Night]:
    """By plan."""
    query = select(nights).where(nights.c.state == "open").order_by(nights.c.id)
    return {night.plan: night for night in _nights(connection, query)}


def at_job(connection: Connection, job_id: int) -> Night | None:
    """The open night in which it is this job's turn."""
    return next((one for one in open_nights(connection).values() if one.job_id == job_id), None)


def between_jobs(connection: Connection) -> list[str]:
    """The plans whose open night has no job at work."""
    return list(connection.scalars(_BETWEEN_JOBS))


def latest(connection: Connection, plan: str, count: int, skip: int = 0) -> list[Night]:
    """A plan's newest nights, newest first."""
    query = _NEWEST_FIRST.where(nights.c.plan == plan).limit(count).offset(skip)
    return _nights(connection, query)


def count_by_plan(connection: Connection) -> dict[str, int]:
    query = select(nights.c.plan, func.count()).group_by(nights.c.plan)
    return {row[0]: row[1] for row in connection.execute(query)}


def _columns(night: Night) -> dict[str, Any]:
    columns = asdict(night) | {"waiting": _encode_targets(night.waiting)}
    del columns["id"]
    return columns


def _encode_targets(targets: list[StockTarget]) -> list[dict[str, Any]]:
    return [{"options": target.recipe.options, "keep": target.keep} for target in targets]


def _decode_targets(stored: list[dict[str, Any]]) -> list[StockTarget]:
    return [StockTarget(Recipe(target["options"]), target["keep"]) for target in stored]


def _plans(connection: Connection, query: Select[Any]) -> list[NightlyPlan]:
    return [
        replace(NightlyPlan(**row._asdict()), targets=_decode_targets(row.targets))
        for row in connection.execute(query)
    ]


def _nights(connection: Connection, query: Select[Any]) -> list[Night]:
    return [
        replace(
            Night(**row._asdict()),
            waiting=_decode_targets(row.waiting),
            turns=[Turn(**turn) for turn in row.turns],
        )
        for row in connection.execute(query)
    ]
