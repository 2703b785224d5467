"""A Celery app that shares no settings and no connections with any other in the process."""

import os
from functools import cached_property
from typing import Any

from celery import Celery
from celery.loaders.base import BaseLoader
from kombu import Connection
from kombu.pools import ProducerPool

from gridmill_workers.broker_url import BrokerUrl

# So many threads can send at once. Connections are opened only as they are needed.
MAX_SENDERS = 100


class EmptyLoader(BaseLoader):
    def read_configuration(self, env: str = "") -> dict[str, Any]:
        """Celery's own loaders import whatever CELERY_CONFIG_MODULE names."""
        return {}


class PrivateApp(Celery):
    """CELERY_* variables outrank settings, so this overrides the places where they are read."""

    backend_cls = "disabled"

    def __init__(self, url: BrokerUrl) -> None:
        super().__init__("gridmill", loader=EmptyLoader, set_as_current=False, fixups=[])
        self.url = url
        self._pools_by_pid: dict[int, ProducerPool] = {}

    def connection_for_write(self, url: str | None = None, **_: Any) -> Connection:
        # Given as parts, since kombu would cut a URL at a semicolon.
        return Connection(
            transport="redis",
            hostname=self.url.host,
            port=self.url.port,
            virtual_host=str(self.url.database),
            userid=self.url.user or None,
            password=self.url.password or None,
            credential_provider=self.url.credential_provider,
            ssl=self.url.tls,
            transport_options=self.conf.broker_transport_options,
        )

    connection_for_read = connection_for_write

    @property
    def producer_pool(self) -> ProducerPool:
        """kombu's shared pools ignore TLS options, and using one resizes every other app's."""
        pid = os.getpid()
        pool = self._pools_by_pid.get(pid)
        if pool is None:
            pool = ProducerPool(self.connection_for_write().Pool(MAX_SENDERS), limit=MAX_SENDERS)
            self._pools_by_pid[pid] = pool
        return pool

    def forget_connections(self) -> None:
        """Later sending opens new ones. The old are not closed, as other threads may hold some."""
        self._pools_by_pid.clear()

    def close_connections(self) -> None:
        if pool := self._pools_by_pid.pop(os.getpid(), None):
            pool.connections.force_close_all()

    @property
    def current_worker_task(self) -> None:
        """Else a message sent from a host's task would be recorded as that task's child."""

    @cached_property
    def Worker(self) -> Any:
        """A worker's modules read more variables as they load, but its process is all ours."""
        for name in [name for name in os.environ if name.startswith("CELERY_")]:
            del os.environ[name]
        return super().Worker
