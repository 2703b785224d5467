"""Nightly plans, and their nights."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "plans",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("schedule", sa.Text()),
        sa.Column("timezone", sa.Text(), nullable=False),
        sa.Column("cpu_budget", sa.Double()),
        sa.Column("targets", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("served_until", sa.Double()),
        sa.Column("succeeded_at", sa.Double()),
    )
    op.create_table(
        "nights",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("plan", sa.Text(), sa.ForeignKey("plans.name"), nullable=False),
        sa.Column("period", sa.Double()),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("cpu_budget", sa.Double()),
        sa.Column("deadline", sa.Double()),
        sa.Column("waiting", sa.JSON(), nullable=False),
        sa.Column("turns", sa.JSON(), nullable=False),
        sa.Column("job_id", sa.Integer(), sa.ForeignKey("jobs.id")),
        sa.Column("started_at", sa.Double(), nullable=False),
        sa.Column("ended_at", sa.Double()),
        sa.UniqueConstraint("plan", "period"),
        sa.CheckConstraint(
            "state IN ('open', 'filled', 'spent', 'short', 'cancelled')", name="nights_state_known"
        ),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "nights_one_open",
        "nights",
        ["plan"],
        unique=True,
        postgresql_where=sa.text("state = 'open'"),
        sqlite_where=sa.text("state = 'open'"),
    )
