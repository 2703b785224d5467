"""The tables of nightly plans. Their fields are described in gridmill_db.nights."""

from sqlalchemy import (
    JSON,
    CheckConstraint,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
    text,
)

from gridmill_db import models
from gridmill_db.schema import metadata

plans = Table(
    "plans",
    metadata,
    Column("name", Text, primary_key=True),
    Column("schedule", Text),
    Column("timezone", Text, nullable=False),
    Column("cpu_budget", Double),
    Column("targets", JSON, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("served_until", Double),
    Column("succeeded_at", Double),
    Column("beat_until", Double, nullable=False, server_default="0"),
)

nights = Table(
    "nights",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("plan", ForeignKey("plans.name"), nullable=False),
    Column("period", Double),
    Column("state", Text, nullable=False),
    Column("cpu_budget", Double),
    Column("deadline", Double),
    Column("waiting", JSON, nullable=False),
    Column("turns", JSON, nullable=False),
    Column("job_id", ForeignKey(models.jobs.c.id)),
    Column("started_at", Double, nullable=False),
    Column("ended_at", Double),
    Column("wanted", JSON, nullable=False, server_default="{}"),
    # A period runs once, whatever the clock does.
    UniqueConstraint("plan", "period"),
    CheckConstraint(
        "state IN ('open', 'filled', 'spent', 'short', 'cancelled')", name="nights_state_known"
    ),
    # Two nights at once would both fill the same gap.
    Index(
        "nights_one_open",
        "plan",
        unique=True,
        postgresql_where=text("state = 'open'"),
        sqlite_where=text("state = 'open'"),
    ),
    sqlite_autoincrement=True,
)
