"""Totals over time, the use of stock, and who is at work on a job or a plan."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

COUNTS = (
    *("accepted", "duplicate", "off_target", "needs_guess", "multiple", "none", "capped", "failed"),
    *("repeats", "proofs", "cap_hits"),
)


def upgrade() -> None:
    op.create_table(
        "period_totals",
        sa.Column("span", sa.Integer(), primary_key=True),
        sa.Column("start", sa.BigInteger(), primary_key=True),
        sa.Column("recipe_id", sa.Integer(), sa.ForeignKey("recipes.id"), primary_key=True),
        *(sa.Column(name, sa.BigInteger(), nullable=False) for name in COUNTS),
        sa.Column("cpu_seconds", sa.Double(), nullable=False),
        sa.Column("measure_seconds", sa.Double(), nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("period_totals_by_recipe", "period_totals", ["recipe_id", "span", "start"])
    _count_repeats()
    _count_use()
    _note_what_nights_wanted()
    # A shelf now waits until it is full, and no longer only until its turn begins.
    op.execute(
        "UPDATE nights SET waiting = (SELECT targets FROM plans WHERE name = nights.plan) "
        "WHERE state = 'open'"
    )
    op.add_column("plans", sa.Column("beat_until", sa.Double(), nullable=False, server_default="0"))
    op.add_column("workers", sa.Column("seen_at", sa.Double(), nullable=False, server_default="0"))
    op.execute("UPDATE workers SET seen_at = alive_until")
    op.add_column("jobs", sa.Column("pool", sa.Text()))
    # With no Celery worker on record, an open job is taken to be one that a command has left.
    op.execute(
        "UPDATE jobs SET pool = 'gone' WHERE state = 'open' "
        "AND NOT EXISTS (SELECT 1 FROM workers WHERE NOT local)"
    )


def _count_repeats() -> None:
    op.create_table(
        "repeat_totals",
        sa.Column("recipe_id", sa.Integer(), sa.ForeignKey("recipes.id"), primary_key=True),
        sa.Column("puzzles", sa.BigInteger(), nullable=False),
    )
    # A submitted board has its own recipe. Early releases did not note which board gave a puzzle.
    own = "SELECT min(recipe_id) FROM submissions WHERE job_id = jobs.id"
    op.execute(f"""
        INSERT INTO repeat_totals
        SELECT recipe, count(*) FROM (
            SELECT coalesce(
                jobs.recipe_id, ({own} AND puzzle_id = job_repeats.puzzle_id), ({own})
            ) AS recipe
            FROM job_repeats JOIN jobs ON jobs.id = job_repeats.job_id
        ) AS repeats GROUP BY recipe
    """)


def _count_use() -> None:
    op.create_table(
        "stock_use",
        sa.Column("hour", sa.BigInteger(), primary_key=True),
        sa.Column("shelf_id", sa.Integer(), sa.ForeignKey("shelves.id"), primary_key=True),
        sa.Column("puzzles", sa.BigInteger(), nullable=False),
    )
    # All that is known is when each pack was begun.
    op.execute("""
        INSERT INTO stock_use
        SELECT CAST(packs.created_at AS BIGINT) / 3600 * 3600, puzzles.shelf_id, count(*)
        FROM packs JOIN pack_puzzles ON pack_puzzles.pack_id = packs.id
        JOIN puzzles ON puzzles.id = pack_puzzles.id
        GROUP BY 1, 2
    """)


def _note_what_nights_wanted() -> None:
    """Of the shelves that had a turn. Nothing was kept of the others."""
    op.add_column("nights", sa.Column("wanted", sa.JSON(), nullable=False, server_default="{}"))
    json_columns = (sa.column(name, sa.JSON()) for name in ("turns", "wanted"))
    nights = sa.table("nights", sa.column("id"), sa.column("job_id"), *json_columns)
    connection = op.get_bind()
    top_ups = sa.text("SELECT id, title, target FROM jobs WHERE mode = 'top_up'")
    needs = {job: (title, target) for job, title, target in connection.execute(top_ups)}
    for night in connection.execute(sa.select(nights)).all():
        job_ids = [*(turn["job_id"] for turn in night.turns), night.job_id]
        wanted = dict(needs[job_id] for job_id in job_ids if job_id)
        connection.execute(nights.update().where(nights.c.id == night.id).values(wanted=wanted))
