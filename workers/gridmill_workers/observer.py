"""What is told to whoever waits for jobs and nights."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from gridmill_db.jobs import Job
from gridmill_db.nights import Night
from gridmill_pipeline.jobs.orders import Order
from gridmill_pipeline.stock.nightly import StockLevel
from gridmill_workers.chores import log

Progress = Callable[[list[Job]], None]


class Observer:
    """Logs the messages and any failures. A terminal shows more, in a subclass."""

    def note(self, message: str) -> None:
        log.info("%s", message)

    def warn(self, message: str) -> None:
        log.warning("%s", message)

    def jobs_begun(self, orders: Sequence[Order]) -> None:
        pass

    @contextmanager
    def waiting_for(self, orders: Sequence[Order]) -> Iterator[Progress]:
        """Lasts as long as the wait. What it yields is called with the jobs, again and again."""
        yield lambda jobs: None

    def jobs_ended(self, orders: Sequence[Order], jobs: Sequence[Job]) -> None:
        pass

    def candidates_failed(self, job: Job, indexes: Sequence[int]) -> None:
        """An order has other puzzles than its seed should give."""
        self.warn(f"job {job.id} left out candidates that failed, at the indexes {indexes}")

    def night_ended(self, night: Night, levels: Sequence[StockLevel]) -> None:
        pass
