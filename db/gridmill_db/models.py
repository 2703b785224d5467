"""The tables of the ledger and the bank. Times are Unix seconds by the database's clock."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
    column,
    false,
)

from gridmill.model.terms import OUTCOMES
from gridmill_db.schema import PuzzleId, Serial, metadata

# The ledger

# What to make, without count or seed. Submitted boards get one for each kind, size and rule.
recipes = Table(
    "recipes",
    metadata,
    Column("id", Integer, primary_key=True),
    # The options as JSON with sorted keys, so that equal recipes share their totals.
    Column("options", Text, nullable=False),
    Column("source", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("width", Integer, nullable=False),
    Column("height", Integer, nullable=False),
    Column("cap", Integer, nullable=False),
    UniqueConstraint("options", "source"),
)

# The fields are described at gridmill_db.jobs.Job.
jobs = Table(
    "jobs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("mode", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("recipe_id", ForeignKey("recipes.id")),
    Column("seed", BigInteger),
    Column("engine", Integer, nullable=False),
    Column("grades", Integer, nullable=False),
    Column("measure_all", Boolean, nullable=False),
    Column("target", BigInteger, nullable=False),
    Column("cpu_budget", Double),
    Column("deadline", Double),
    Column("state", Text, nullable=False),
    Column("reason", Text),
    Column("opened", BigInteger, nullable=False),
    Column("settled", BigInteger, nullable=False),
    Column("accepted", BigInteger, nullable=False),
    Column("surplus", BigInteger, nullable=False),
    Column("outcomes", JSON, nullable=False),
    Column("cpu_seconds", JSON, nullable=False),
    Column("searches", JSON, nullable=False),
    Column("failed_indexes", JSON, nullable=False),
    Column("dry_candidates", BigInteger, nullable=False),
    Column("dry_outcomes", JSON, nullable=False),
    Column("dry_seconds", Double, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("resumed_at", Double, nullable=False),
    Column("resumed_from", BigInteger, nullable=False),
    Column("stepped_at", Double, nullable=False),
    Column("progressed_at", Double, nullable=False),
    Column("ended_at", Double),
    Column("aims", JSON(none_as_null=True)),
    Column("revision", BigInteger, nullable=False, server_default="0"),
    Column("stint_until", Double, nullable=False, server_default="0"),
    Column("retries", JSON, nullable=False, server_default="[]"),
    Column("pool", Text),
    # The same recipe and seed is the same job, even when two commands start it at once.
    UniqueConstraint("recipe_id", "seed", "engine", "grades", "measure_all", "mode"),
    CheckConstraint("state IN ('open', 'done', 'short', 'cancelled')", name="jobs_state_known"),
    CheckConstraint("accepted <= settled AND settled <= opened", name="jobs_counts_in_order"),
    Index(None, "state"),
    sqlite_autoincrement=True,
)

_UNFINISHED = column("result").is_(None)

# A range of indexes. It waits, then has a lease, then a result; settling deletes it.
batches = Table(
    "batches",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("job_id", ForeignKey("jobs.id"), nullable=False),
    Column("recipe_id", ForeignKey("recipes.id"), nullable=False),
    Column("start", BigInteger, nullable=False),
    Column("stop", BigInteger, nullable=False),
    # The times that a process died or raised an exception while running it.
    Column("attempts", Integer, nullable=False, server_default="0"),
    Column("worker", Text),
    Column("pid", Integer),
    Column("lease_until", Double),
    Column("result", LargeBinary),
    # It is claimed before others, since it is short and its job waits for it.
    Column("urgent", Boolean, nullable=False, server_default=false()),
    # It has a result or an attempt that the producer has yet to act on.
    Column("unseen", Boolean, nullable=False, server_default=false()),
    # No index is handed out twice.
    UniqueConstraint("job_id", "start"),
    CheckConstraint("start < stop", name="batches_not_empty"),
    # A claim reads neither the results that pile up, nor the many rows that were deleted.
    Index(
        "batches_unfinished", "urgent", "id", postgresql_where=_UNFINISHED, sqlite_where=_UNFINISHED
    ),
    # A late heartbeat must never find a new batch under an old id.
    sqlite_autoincrement=True,
)

# A job's puzzles as issued, in runs. Regrading the bank leaves them alone.
job_puzzles = Table(
    "job_puzzles",
    metadata,
    Column("job_id", ForeignKey("jobs.id"), primary_key=True),
    # The number of the job's puzzles before this run.
    Column("position", BigInteger, primary_key=True),
    Column("puzzles", LargeBinary, nullable=False),
)

# A job's puzzles that another job banked first. For the rest, the bank names the job.
job_repeats = Table(
    "job_repeats",
    metadata,
    Column("job_id", ForeignKey("jobs.id"), primary_key=True),
    Column("puzzle_id", PuzzleId, primary_key=True),
)

# Boards from files, each with its outcome once it is judged.
submissions = Table(
    "submissions",
    metadata,
    Column("job_id", ForeignKey("jobs.id"), primary_key=True),
    Column("position", BigInteger, primary_key=True),
    Column("recipe_id", ForeignKey("recipes.id"), nullable=False),
    Column("place", Text, nullable=False),
    # Emptied once the bank has the board.
    Column("cells", LargeBinary, nullable=False),
    Column("outcome", Text),
    # Only for a board that is accepted, or a duplicate.
    Column("puzzle_id", PuzzleId),
    # A duplicate finds the board that it repeats.
    Index("submissions_by_puzzle", "job_id", "puzzle_id", "position"),
)

# Celery workers and local pools, by their last heartbeat.
workers = Table(
    "workers",
    metadata,
    Column("name", Text, primary_key=True),
    Column("local", Boolean, nullable=False),
    Column("slots", Integer, nullable=False),
    Column("engine", Integer, nullable=False),
    Column("grades", Integer, nullable=False),
    Column("alive_until", Double, nullable=False),
    Column("seen_at", Double, nullable=False, server_default="0"),
)

# Running totals, by recipe

outcome_totals = Table(
    "outcome_totals",
    metadata,
    Column("recipe_id", ForeignKey("recipes.id"), primary_key=True),
    Column("outcome", Text, primary_key=True),
    Column("candidates", BigInteger, nullable=False),
)

cpu_totals = Table(
    "cpu_totals",
    metadata,
    Column("recipe_id", ForeignKey("recipes.id"), primary_key=True),
    Column("stage", Text, primary_key=True),
    Column("seconds", Double, nullable=False),
)

# A histogram. A row counts the searches with at most `bound` branch points, and more than the
# bound before it in gridmill_db.totals.BRANCH_BOUNDS.
search_totals = Table(
    "search_totals",
    metadata,
    Column("recipe_id", ForeignKey("recipes.id"), primary_key=True),
    Column("rung", Text, primary_key=True),
    Column("bound", BigInteger, primary_key=True),
    Column("searches", BigInteger, nullable=False),
    Column("cap_hits", BigInteger, nullable=False),
    Column("branches", BigInteger, nullable=False),
    Column("seconds", Double, nullable=False),
    # Accepted puzzles whose longest proof is in this row: any lower cap would have lost them.
    Column("puzzles", BigInteger, nullable=False),
)

# What the search said of the sampled candidates on which the ladder stalled.
guess_totals = Table(
    "guess_totals",
    metadata,
    Column("recipe_id", ForeignKey("recipes.id"), primary_key=True),
    Column("verdict", Text, primary_key=True),
    Column("candidates", BigInteger, nullable=False),
)

# Accepted puzzles that the bank held already.
repeat_totals = Table(
    "repeat_totals",
    metadata,
    Column("recipe_id", ForeignKey("recipes.id"), primary_key=True),
    Column("puzzles", BigInteger, nullable=False),
)

# The chief totals again, for the hour or day that lasts `span` seconds from `start`. The fields
# are those of gridmill_db.history.Sums.
period_totals = Table(
    "period_totals",
    metadata,
    Column("span", Integer, primary_key=True),
    Column("start", BigInteger, primary_key=True),
    Column("recipe_id", ForeignKey("recipes.id"), primary_key=True),
    *(
        Column(name, BigInteger, nullable=False)
        for name in (*OUTCOMES, "repeats", "proofs", "cap_hits")
    ),
    Column("cpu_seconds", Double, nullable=False),
    Column("measure_seconds", Double, nullable=False),
    Index("period_totals_by_recipe", "recipe_id", "span", "start"),
    # The rows of a stretch of time then lie together.
    sqlite_with_rowid=False,
)

# Each recipe's latest boards that hit the cap.
capped_boards = Table(
    "capped_boards",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("recipe_id", ForeignKey("recipes.id"), nullable=False, index=True),
    Column("cells", LargeBinary, nullable=False),
)

# The bank

# Puzzles that can stand in for each other, with running counts.
shelves = Table(
    "shelves",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("width", Integer, nullable=False),
    Column("height", Integer, nullable=False),
    Column("difficulty", Text, nullable=False),
    Column("style", Text, nullable=False),
    Column("rule", Text, nullable=False),
    Column("source", Text, nullable=False),
    # What the kind measures of each of them, as JSON with sorted keys.
    Column("traits", Text, nullable=False),
    Column("banked", BigInteger, nullable=False, server_default="0"),
    Column("unused", BigInteger, nullable=False, server_default="0"),
    UniqueConstraint("kind", "width", "height", "difficulty", "style", "rule", "source", "traits"),
    CheckConstraint("unused BETWEEN 0 AND banked", name="shelves_counts_in_order"),
)

# The puzzles that packs took in the hour from `hour`, unless they have been deleted since.
stock_use = Table(
    "stock_use",
    metadata,
    Column("hour", BigInteger, primary_key=True),
    Column("shelf_id", ForeignKey("shelves.id"), primary_key=True),
    Column("puzzles", BigInteger, nullable=False),
)

_IN_STOCK = ~column("reserved", Boolean)

# `shelf_id` and `job_id` have no foreign keys: checking them for each row would double the cost
# of banking in Postgres, and neither shelves nor jobs are ever deleted.
puzzles = Table(
    "puzzles",
    metadata,
    # Rises with the time of banking.
    Column("number", Serial, primary_key=True),
    # A puzzle is held once, however it is turned, mirrored or renumbered.
    Column("id", PuzzleId, nullable=False, unique=True),
    Column("shelf_id", Integer, nullable=False),
    Column("job_id", Integer, nullable=False),
    Column("cells", LargeBinary, nullable=False),
    Column("paths", LargeBinary, nullable=False),
    Column("rung", Text),
    Column("score", Double, nullable=False),
    Column("engine", Integer, nullable=False),
    Column("grades", Integer, nullable=False),
    Column("seed", BigInteger),
    Column("candidate", BigInteger),
    # A pack has it or, if none does, it was replaced in one and is retired.
    Column("reserved", Boolean, nullable=False, server_default=false()),
    # Drawing, by age or by score, never steps over used puzzles.
    *(
        Index(name, "shelf_id", *order, postgresql_where=_IN_STOCK, sqlite_where=_IN_STOCK)
        for name, order in (
            ("puzzles_in_stock", ["number"]),
            ("puzzles_by_score", ["score", "number"]),
        )
    ),
)
