"""The part of a worker that takes messages: Celery's own, but quick and quiet in an outage."""

import logging
import time
from typing import Any

from celery.worker import consumer
from celery.worker.state import maybe_shutdown
from kombu import Connection

from gridmill_workers.broker_outage import describe_outage
from gridmill_workers.celery_app import PrivateApp

# Celery's pauses grow to 30 s, which a worker would sleep through with the broker back.
RETRY_SECONDS = 1

log = logging.getLogger("gridmill")


class Consumer(consumer.Consumer):
    app: PrivateApp
    connection: Connection

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._reported: set[str] = set()

    def ensure_connected(self, conn: Connection) -> Connection:
        return conn.ensure_connection(
            errback=lambda error, _: self._report(error),
            interval_start=RETRY_SECONDS,
            interval_max=RETRY_SECONDS,
            callback=maybe_shutdown,
        )

    def on_connection_error_before_connected(self, exc: Exception) -> None:
        self._report(exc)
        # A server may accept connections and then refuse commands, as a replica does.
        time.sleep(RETRY_SECONDS)

    def on_connection_error_after_connected(self, exc: Exception) -> None:
        self.on_connection_error_before_connected(exc)
        self.connection.collect()

    def on_ready(self) -> None:
        if self._reported:
            log.warning("the broker %s is back", self.app.url.name)
            self._reported.clear()
        super().on_ready()

    def _report(self, error: Exception) -> None:
        """Log each reason once in an outage."""
        message = describe_outage(self.app.url, error)
        if message not in self._reported:
            log.warning("%s", message)
            self._reported.add(message)
