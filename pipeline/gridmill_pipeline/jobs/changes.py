"""All that one step of the producer changes, gathered so that it is written in one message."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from sqlalchemy import Connection

from gridmill.model.board import Board
from gridmill_db import batches, history, job_puzzles, shelves, stints, totals
from gridmill_db.banking import Banking
from gridmill_db.batches import Batch
from gridmill_db.database import Database
from gridmill_db.history import Sums
from gridmill_db.job_puzzles import Run
from gridmill_db.jobs import Job
from gridmill_db.totals import Totals
from gridmill_pipeline.jobs import orders


@dataclass
class Changes:
    # The jobs of this stint, and the ids of those that must be saved.
    jobs: list[Job]
    changed: set[int] = field(default_factory=set)

    seen: list[Batch] = field(default_factory=list)
    # Ready to settle, but left to the next step. They keep their jobs due.
    put_off: list[Batch] = field(default_factory=list)
    dropped: list[Batch] = field(default_factory=list)
    opened: list[Batch] = field(default_factory=list)
    # Rarer writes to a job's own rows, which come before its new runs.
    own_writes: list[Callable[[Connection], None]] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)
    repeats: list[tuple[int, str]] = field(default_factory=list)

    # What other jobs write to as well. The last two are by recipe.
    banking: Banking = field(default_factory=Banking)
    totals: dict[int, Totals] = field(default_factory=lambda: defaultdict(Totals))
    capped: dict[int, list[Board]] = field(default_factory=lambda: defaultdict(list))

    def drop(self, batch: Batch) -> None:
        self.dropped.append(batch)
        self.changed.add(batch.job_id)

    def open(self, batch: Batch) -> Batch:
        self.opened.append(batch)
        self.changed.add(batch.job_id)
        return batch

    def commit(self, database: Database) -> None:
        """Raises ConflictError, and writes nothing, if what was read has changed since."""
        with database.borrow() as connection:
            # No shelf is ever deleted, and a restored database means a new connection.
            shelf_ids = connection.info.setdefault("shelf_ids", {})
        if unknown := self.banking.shelf_keys - shelf_ids.keys():
            with database.write_at_once() as connection:
                shelf_ids |= shelves.add(connection, unknown)
        with database.write_at_once() as connection:
            self._write_jobs(connection)
            self.banking.write(connection, shelf_ids)
            for recipe_id, own in sorted(self.totals.items()):
                totals.add(connection, recipe_id, own)
                history.add(connection, recipe_id, self.jobs[0].now, Sums.of(own))
                if boards := self.capped[recipe_id]:
                    totals.keep_capped(connection, recipe_id, boards)

    def _write_jobs(self, connection: Connection) -> None:
        changed = [job for job in self.jobs if job.id in self.changed]
        orders.save(connection, *sorted(changed, key=lambda job: job.id))
        stints.end(connection, [job.id for job in self.jobs if job.id not in self.changed])
        still_open = {job.id for job in self.jobs if job.state == "open"}
        batches.mark(connection, [batch.id for batch in self.seen], unseen=False)
        batches.mark(connection, [batch.id for batch in self.put_off], unseen=True)
        batches.drop(connection, [batch.id for batch in self.dropped])
        batches.add(connection, [batch for batch in self.opened if batch.job_id in still_open])
        for write in self.own_writes:
            write(connection)
        job_puzzles.add(connection, self.runs)
        job_puzzles.note_repeats(connection, self.repeats)
