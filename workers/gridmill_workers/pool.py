"""Celery's pool of forked processes, but one that outlives a child killed as the worker starts."""

from celery.concurrency import prefork


class Pool(prefork.TaskPool):
    def did_start_ok(self) -> bool:
        """A worker may wait long for its broker. A child that died meanwhile is simply replaced."""
        return True
