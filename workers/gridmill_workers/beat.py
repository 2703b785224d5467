"""Beginning nights when they are due. The schedules and their history are in the database."""

import time
from collections.abc import Sequence
from typing import NoReturn

from gridmill_db import nights, workers
from gridmill_db.errors import ServiceError
from gridmill_db.nights import NightlyPlan
from gridmill_pipeline.jobs import orders
from gridmill_pipeline.stock import nightly, schedule
from gridmill_workers import night_runner
from gridmill_workers.job_runner import JobRunner

# A beat counts as running for so long after its last sign of life. It gives none while it compiles.
SILENCE_SECONDS = 120


class Beat:
    def __init__(self, runner: JobRunner, plans: Sequence[NightlyPlan]) -> None:
        """Store the plans, to serve them. With none, it serves every plan in the database."""
        self._runner, self._database, self._settings = runner, runner.database, runner.settings
        with self._database.write() as connection:
            for plan in plans:
                nightly.register(connection, plan)
        self._names = {plan.name for plan in plans}
        self._watched: set[int] = set()
        self._said: dict[str, str | None] = {}
        self._next_sign_at = 0.0
        runner.meanwhile = self._give_sign_of_life

    def run(self) -> NoReturn:
        while True:
            try:
                self._tick()
                self._note("database", None)
            except ServiceError as error:
                self._note("database", f"{error}; waiting")
            time.sleep(self._settings.tick_seconds)

    def _tick(self) -> None:
        self._give_sign_of_life()
        for plan in filter(nightly.is_due, self._plans()):
            with self._database.write() as connection:
                night = nightly.begin_if_due(connection, plan.name)
            if night:
                began = schedule.local_time(plan, night.started_at)
                self._runner.observer.note(
                    f"{plan.name}: a top-up begins on {began:%a %d %b %Y at %H:%M %Z}"
                )
                self._watched.add(night.id)
        self._follow_nights()
        plans = self._plans()
        nothing = "no plan has a schedule: name a nightly file, as in `gridmill beat nightly.toml`"
        self._note("plans", None if plans else nothing)
        for plan in plans:
            if (due_at := schedule.due_at(plan)) and due_at > plan.now:
                when = f"{schedule.local_time(plan, due_at):%a %d %b %Y at %H:%M %Z}"
                self._note(f"plan {plan.name}", f"{plan.name}: the next top-up is on {when}")

    def _plans(self) -> list[NightlyPlan]:
        with self._database.read() as connection:
            plans = nights.every_plan(connection)
        return [p for p in plans if p.schedule and (not self._names or p.name in self._names)]

    def _give_sign_of_life(self) -> None:
        if time.monotonic() < self._next_sign_at:
            return
        self._next_sign_at = time.monotonic() + self._settings.tick_seconds
        names = [plan.name for plan in self._plans()]
        with self._database.write_at_once() as connection:
            nights.mark_beat(connection, names, max(SILENCE_SECONDS, self._settings.lease_seconds))

    def _follow_nights(self) -> None:
        """Celery workers move a night on by themselves. With no broker, this process must."""
        served = {plan.name for plan in self._plans()}
        with self._database.read() as connection:
            self._watched |= {
                n.id for n in nights.open_nights(connection).values() if n.plan in served
            }
            watched = {number: nights.get(connection, number) for number in sorted(self._watched)}
            manned = any(w.versions == orders.VERSIONS for w in workers.alive(connection))
        for number, night in watched.items():
            if night and night.state == "open" and self._settings.broker_url:
                continue
            if night:
                night_runner.wait_for(self._runner, night)
            self._watched.remove(number)
        nobody = "no worker is alive: start one with `gridmill worker`; waiting"
        self._note("workers", nobody if self._watched and not manned else None)

    def _note(self, topic: str, message: str | None) -> None:
        """Say something once, and again only after it has changed."""
        if message and message != self._said.get(topic):
            self._runner.observer.note(message)
        self._said[topic] = message
