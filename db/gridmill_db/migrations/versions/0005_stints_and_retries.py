"""Steps that lock nothing, batches that any process finds, and retries of failed candidates."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column(
        "jobs", sa.Column("revision", sa.BigInteger(), nullable=False, server_default="0")
    )
    op.add_column("jobs", sa.Column("stint_until", sa.Double(), nullable=False, server_default="0"))
    op.add_column("jobs", sa.Column("retries", sa.JSON(), nullable=False, server_default="[]"))
    # An older process that still runs reads this column first, and so can settle nothing.
    op.drop_column("batches", "announced_at")
    for name in ("urgent", "unseen"):
        op.add_column(
            "batches", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    # Until now, faults of machines and networks counted as attempts too.
    op.execute("UPDATE batches SET attempts = 0")
    unfinished = sa.text("result IS NULL")
    op.create_index(
        "batches_unfinished",
        "batches",
        ["urgent", "id"],
        postgresql_where=unfinished,
        sqlite_where=unfinished,
    )
