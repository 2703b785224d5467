"""The Celery app, and ringing it. A message holds nothing: it only wakes a process."""

from collections.abc import Iterator
from contextlib import contextmanager

from kombu.exceptions import KombuError
from redis import RedisError

from gridmill.model.terms import ENGINE_VERSION, GRADES_VERSION
from gridmill_db.errors import OutageError
from gridmill_workers.broker_outage import describe_outage
from gridmill_workers.broker_url import parse_broker_url
from gridmill_workers.celery_app import PrivateApp

TASK = "gridmill.run_batches"
# Each takes a round trip, and meanwhile other workers may be ringing for the same processes.
MESSAGES_PER_RING = 16


class Broker:
    def __init__(self, url: str, database_identity: str) -> None:
        # A worker of another database or version never even sees the messages.
        self.queue = f"gridmill.{database_identity}.engine{ENGINE_VERSION}.grades{GRADES_VERSION}"
        self._url = parse_broker_url(url)
        self.name = self._url.name
        self.app = PrivateApp(self._url)
        self.app.conf.update(
            broker_transport_options={
                "socket_timeout": self._url.timeout,
                "socket_connect_timeout": self._url.connect_timeout,
                "socket_keepalive": True,
                # A worker awaits its BRPOP in an event loop, where no socket timeout applies.
                # This often, kombu drops a connection whose reply is this much overdue.
                "health_check_interval": self._url.timeout,
                # Keeping a copy of each message in Redis until it is acknowledged would block
                # that loop for two round trips, on a second connection that nothing watches.
                "ack_emulation": False,
                # A lost message is made up for by the next ring, so sending never waits.
                "max_retries": 0,
            },
            task_publish_retry=False,
            # Workers, though, wait for the broker for ever, even one that refuses commands.
            worker_consumer="gridmill_workers.consumer:Consumer",
            broker_connection_retry_on_startup=True,
            broker_channel_error_retry=True,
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
            # A dead child sends no late result, so its place is free at once.
            worker_lost_wait=0.1,
            worker_enable_remote_control=False,
        )

    def ring(self, processes: int) -> bool:
        """Bring the queue towards one message for each. Returns whether more are still wanted."""
        if not processes:
            return False
        with self._reaching(), self.app.producer_or_acquire() as producer:
            missing: int = processes - producer.channel.client.llen(self.queue)
            for _ in range(min(missing, MESSAGES_PER_RING)):
                self.app.send_task(TASK, producer=producer, ignore_result=True)
        return missing > MESSAGES_PER_RING

    def check(self) -> None:
        with self._reaching(), self.app.producer_or_acquire() as producer:
            producer.channel.client.ping()

    def close(self) -> None:
        self.app.close_connections()

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except (KombuError, RedisError, OSError) as error:
            # Whatever broke this connection has probably broken the idle ones too.
            self.app.forget_connections()
            raise OutageError(describe_outage(self._url, error)) from error
