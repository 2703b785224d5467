"""The Celery app, and ringing it. A message holds nothing: it only wakes a process."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from celery import Celery
from kombu.exceptions import KombuError
from redis import RedisError

from gridmill.model.errors import InputError
from gridmill.model.terms import ENGINE_VERSION, GRADES_VERSION
from gridmill_db.errors import OutageError

TASK = "gridmill.run_batches"
TIMEOUT_SECONDS = 5


class Broker:
    def __init__(self, url: str, database_identity: str) -> None:
        # A worker of another database or version never even sees the messages.
        self.queue = f"gridmill.{database_identity}.engine{ENGINE_VERSION}.grades{GRADES_VERSION}"
        self.name = _name(url)
        self.app = Celery("gridmill", set_as_current=False, fixups=[])
        self.app.conf.update(
            # These two, unlike `broker_url`, outrank another application's CELERY_BROKER_URL.
            broker_read_url=url,
            broker_write_url=url,
            broker_transport_options={
                "socket_timeout": TIMEOUT_SECONDS,
                "socket_connect_timeout": TIMEOUT_SECONDS,
                "socket_keepalive": True,
                # A lost message is sent again by the producer, so sending never waits.
                "max_retries": 0,
            },
            task_publish_retry=False,
            # Workers, though, wait for the broker for ever.
            broker_connection_max_retries=None,
            broker_connection_retry_on_startup=True,
            accept_content=["json"],
            task_serializer="json",
            task_default_queue=self.queue,
            task_ignore_result=True,
            # Leases, not acknowledgements, bring back lost work. And an acknowledgement that
            # fails keeps its place in the prefetch count, so with any such limit an outage of
            # the broker can leave a worker deaf for good.
            task_acks_late=False,
            worker_prefetch_multiplier=0,
            # Instead, a worker takes a message only when it has a process free.
            worker_disable_prefetch=True,
            # This touches only late acknowledgements, but Celery warns until it is set.
            worker_cancel_long_running_tasks_on_connection_loss=True,
            # A dead child sends no late result, so its place is free at once.
            worker_lost_wait=0.1,
            worker_enable_remote_control=False,
        )

    def ring(self, processes: int) -> None:
        """Bring the queue up to one message for each. It never holds more than is of use."""
        if not processes:
            return
        with self._reaching(), self.app.producer_or_acquire() as producer:
            for _ in range(processes - producer.channel.client.llen(self.queue)):
                self.app.send_task(TASK, producer=producer, ignore_result=True)

    def check(self) -> None:
        with self._reaching(), self.app.producer_or_acquire() as producer:
            producer.channel.client.ping()

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except (KombuError, RedisError, OSError) as error:
            raise OutageError(f"cannot reach the broker {self.name}: {error}") from error


def _name(url: str) -> str:
    """The broker's address without its password."""
    try:
        parts = urlsplit(url)
        port = parts.port or 6379
    except ValueError:
        parts = urlsplit("")
    number = parts.path.strip("/") or "0"
    if parts.scheme not in ("redis", "rediss") or not parts.hostname or not number.isdecimal():
        raise InputError("GRIDMILL_BROKER_URL is not a URL like redis://host:6379/0")
    return f"{parts.scheme}://{parts.hostname}:{port}/{number}"
