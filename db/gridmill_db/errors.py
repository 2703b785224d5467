"""Faults of the things that Gridmill stands on."""

from gridmill.model.errors import GridmillError


class ServiceError(GridmillError):
    """The database or the broker cannot be used. The message never holds a password."""


class OutageError(ServiceError):
    """The service is down or busy, so the same request may succeed later."""


class ConflictError(OutageError):
    """Another process changed or locked what a write relied on, so nothing was written."""


class LockedError(ConflictError):
    """A lock was not given in time, and may not be for a while."""
