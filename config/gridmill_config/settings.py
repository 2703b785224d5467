"""Settings, read from the environment."""

import os
import re
from dataclasses import dataclass, field
from numbers import Real
from typing import NamedTuple

from platformdirs import user_data_path

from gridmill.model.errors import InputError

DEFAULT_LEASE_SECONDS = 15.0
MAX_TIME_LIMIT = 10**9


@dataclass(frozen=True)
class Settings:
    # Both URLs may hold a password, so neither is part of the repr.
    database_url: str = field(repr=False)
    broker_url: str | None = field(default=None, repr=False)
    # How long a silent worker keeps its batch.
    lease_seconds: float = DEFAULT_LEASE_SECONDS

    @property
    def tick_seconds(self) -> float:
        """The gap between heartbeats: several can be missed before a lease runs out."""
        return self.lease_seconds / 10

    @property
    def stint_seconds(self) -> float:
        """How long others leave a job to a process that has begun a step of the producer."""
        return min(self.lease_seconds, DEFAULT_LEASE_SECONDS) / 3


class Price(NamedTuple):
    """Of a core-hour, with the currency as it was written before or after the amount."""

    amount: float
    before: str = ""
    after: str = ""


def load_settings() -> Settings:
    return Settings(
        _variable("DATABASE_URL") or f"sqlite:///{user_data_path('gridmill') / 'gridmill.db'}",
        _variable("BROKER_URL"),
        _lease_seconds(),
    )


def load_price() -> Price | None:
    """Apart from the rest, since a slip in it should stop no worker."""
    text = _variable("CORE_HOUR_PRICE")
    if text is None:
        return None
    # No core-hour costs thousands, so a comma is a decimal one.
    found = re.fullmatch(r"([^\d.,-]{0,8})(\d{0,9}[.,]?\d{1,9})([^\d.,/]{0,8})", text)
    if not found:
        raise InputError(
            f"GRIDMILL_CORE_HOUR_PRICE must be an amount such as 0.04 or 0.04 EUR, not {text!r:.40}"
        )
    return Price(float(found[2].replace(",", ".")), found[1], found[3])


def require_time_limit(name: str, seconds: float | None) -> None:
    if seconds is not None and not (isinstance(seconds, Real) and 0 < seconds <= MAX_TIME_LIMIT):
        raise InputError(f"{name} must be seconds above 0, up to a billion, not {seconds!r:.40}")


def _variable(name: str) -> str | None:
    return os.environ.get(f"GRIDMILL_{name}", "").strip() or None


def _lease_seconds() -> float:
    text = _variable("LEASE_SECONDS") or str(DEFAULT_LEASE_SECONDS)
    if not (text.replace(".", "", 1).isdecimal() and 1 <= float(text) <= 3600):
        raise InputError(f"GRIDMILL_LEASE_SECONDS must be from 1 to 3600, not {text!r:.40}")
    return float(text)
