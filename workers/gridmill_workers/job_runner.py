"""Running jobs to their end, on Celery if the settings name a broker, and otherwise here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from gridmill_config.settings import Settings
from gridmill_db.database import Database
from gridmill_db.jobs import Job
from gridmill_pipeline.jobs import orders as ordering
from gridmill_pipeline.jobs.orders import Order
from gridmill_pipeline.jobs.requests import JobRequest
from gridmill_workers.job_waiter import Doorbell, JobWaiter
from gridmill_workers.observer import Observer, Progress


@dataclass
class JobRunner:
    database: Database
    settings: Settings
    # With no broker, so many forked processes do the work. With 0, the calling thread does.
    # Only a program with no other thread may fork: a child would inherit that thread's locks.
    processes: int = 0
    observer: Observer = field(default_factory=Observer)
    # Called about once a second while it waits for jobs.
    meanwhile: Callable[[], None] = lambda: None
    _doorbell: Doorbell | None = field(default=None, init=False)

    def reach_broker(self) -> None:
        """Raise if the settings name a broker that is down. Call it before starting a job."""
        if self.settings.broker_url and self._doorbell is None:
            from gridmill_workers.broker import Broker

            broker = Broker(self.settings.broker_url, self.database.identity())
            broker.check()
            self._doorbell = broker

    def place(self, requests: Sequence[JobRequest]) -> list[Order]:
        self.reach_broker()
        with self.database.write() as connection:
            return ordering.place_all(connection, requests)

    def wait_for(
        self, orders: Sequence[Order], time_limit: float | None = None, *, quietly: bool = False
    ) -> list[Job]:
        """The orders' jobs, once all are over. No transaction may be open, as this may fork.

        `quietly` tells the observer of no job unless one falls short.
        """
        self.reach_broker()
        if not quietly:
            self.observer.jobs_begun(orders)
        with self.observer.waiting_for(orders) as show_progress:

            def on_progress(current: list[Job]) -> None:
                show_progress(current)
                self.meanwhile()

            waiter = self._waiter(orders, on_progress, self.observer.warn)
            ended = waiter.wait(self.processes, time_limit)
        if not quietly or any(job.state != "done" for job in ended):
            self.observer.jobs_ended(orders, ended)
        for order, job in zip(orders, ended, strict=True):
            if job.failed_indexes:
                self._report_failures(order, job)
        return ended

    def detach(self, orders: Sequence[Order], time_limit: float | None = None) -> None:
        """Leave the orders to the Celery workers."""
        self.reach_broker()
        self._waiter(orders, lambda _: None, self.observer.note).detach(time_limit)

    def close(self) -> None:
        """Both servers are reached afresh if it is used again."""
        if self._doorbell:
            self._doorbell.close()
        self.database.close()

    def _report_failures(self, order: Order, job: Job) -> None:
        with self.database.read() as connection:
            indexes = ordering.failed_indexes(connection, order, job)
        if indexes:
            self.observer.candidates_failed(job, indexes)

    def _waiter(
        self, orders: Sequence[Order], on_progress: Progress, on_notice: Callable[[str], None]
    ) -> JobWaiter:
        return JobWaiter(
            self.database, self.settings, self._doorbell, orders, on_progress, on_notice
        )
