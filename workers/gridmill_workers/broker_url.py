"""Reading the broker's URL. No message quotes a value from it, since any may be a password."""

import re
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from redis import CredentialProvider

from gridmill.model.errors import InputError

DEFAULT_TIMEOUT_SECONDS = 5.0
MALFORMED = (
    "GRIDMILL_BROKER_URL is not a URL like redis://:password@host:6379/0 "
    "(in a password, write / ? # [ ] as %2F %3F %23 %5B %5D)"
)


@dataclass(frozen=True)
class BrokerUrl:
    host: str
    port: int
    database: int
    user: str = field(repr=False)
    password: str = field(repr=False)
    credential_provider: CredentialProvider | None
    timeout: float
    connect_timeout: float
    # Arguments for redis-py's SSLConnection. Empty for a plain connection.
    tls: dict[str, Any] = field(repr=False)

    @property
    def name(self) -> str:
        """The address alone, for messages."""
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{'rediss' if self.tls else 'redis'}://{host}:{self.port}/{self.database}"


def parse_broker_url(url: str) -> BrokerUrl:
    try:
        # Bytes that are not UTF-8 reach us from the environment, but cannot be sent on.
        parts = urlsplit(url.encode().decode())
        host = unquote(parts.hostname or "").encode("idna").decode()
        port = parts.port or 6379
        database = int(parts.path.strip("/") or "0")
        user = unquote(parts.username or "")
        password = unquote(parts.password or "")
    except ValueError:
        raise InputError(MALFORMED) from None
    texts = dict(parse_qsl(parts.query))
    # After a raw ? or # in a password, its pieces would pass for the host or an option.
    password_was_cut = "@" in parts.fragment or (
        "@" in parts.query
        and not any("@" in text for name, text in texts.items() if name in READERS)
    )
    is_address = re.fullmatch(r"[\w.:%-]+", host) and database >= 0
    if parts.scheme not in ("redis", "rediss") or not is_address or password_was_cut:
        raise InputError(MALFORMED)

    options = {name: _read_option(name, text) for name, text in texts.items() if name not in IDLE}
    tls = {name: value for name, value in options.items() if name.startswith("ssl_")}
    # As in any Celery app, an ssl option asks for TLS even after redis://.
    if tls or parts.scheme == "rediss":
        tls = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True} | tls
        _try_tls_options(tls)
    timeout = options.get("socket_timeout", DEFAULT_TIMEOUT_SECONDS)
    return BrokerUrl(
        host=host,
        port=port,
        database=database,
        user=user,
        password=password,
        credential_provider=options.get("credential_provider"),
        timeout=timeout,
        connect_timeout=options.get("socket_connect_timeout", timeout),
        tls=tls,
    )


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d*\.?\d+", text) or not 0.1 <= float(text) <= 3600:
        raise ValueError("it must be a number of seconds from 0.1 to 3600")
    return float(text)


def _verify_mode(text: str) -> ssl.VerifyMode:
    try:
        return ssl.VerifyMode["CERT_" + text.upper().removeprefix("CERT_")]
    except KeyError:
        raise ValueError("it must be required, optional or none") from None


def _credential_provider(text: str) -> CredentialProvider:
    try:
        provider = resolve_name(text)()
    except (ImportError, AttributeError, TypeError, ValueError):
        provider = None
    if not isinstance(provider, CredentialProvider):
        raise ValueError("it must name a subclass of redis.CredentialProvider")
    return provider


READERS: dict[str, Callable[[str], Any]] = {
    "socket_timeout": _seconds,
    "socket_connect_timeout": _seconds,
    "ssl_cert_reqs": _verify_mode,
    "ssl_check_hostname": lambda text: text.lower() != "false",
    "ssl_ca_certs": str,
    "ssl_ca_path": str,
    "ssl_ca_data": str,
    "ssl_certfile": str,
    "ssl_keyfile": str,
    "ssl_password": str,
    "ssl_ciphers": str,
    "credential_provider": _credential_provider,
}
# Celery takes these in any broker's URL, though they mean nothing to Redis.
IDLE = ("heartbeat", "insist", "login_method")


def _read_option(name: str, text: str) -> Any:
    if name not in READERS:
        raise InputError(
            f"GRIDMILL_BROKER_URL has an unknown option {name!r}: choose from {', '.join(READERS)}"
        )
    with _blaming(name):
        return READERS[name](text)


def _try_tls_options(tls: dict[str, Any]) -> None:
    """Found only on connecting, a bad file would pass for an outage."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    uses: dict[str, Callable[[str], None]] = {
        "ssl_ca_certs": lambda path: context.load_verify_locations(cafile=path),
        "ssl_ca_path": lambda path: context.load_verify_locations(capath=path),
        "ssl_ca_data": lambda text: context.load_verify_locations(cadata=text),
        "ssl_ciphers": context.set_ciphers,
    }
    for name, use in uses.items():
        if name in tls:
            with _blaming(name):
                use(tls[name])
    if "ssl_certfile" in tls or "ssl_keyfile" in tls:
        with _blaming("ssl_certfile, ssl_keyfile or ssl_password"):
            # With no password at all, OpenSSL would ask for one at the terminal.
            context.load_cert_chain(
                tls.get("ssl_certfile", ""), tls.get("ssl_keyfile"), tls.get("ssl_password", "")
            )


@contextmanager
def _blaming(option: str) -> Iterator[None]:
    try:
        yield
    except (OSError, TypeError, ValueError) as error:
        raise InputError(f"GRIDMILL_BROKER_URL has a bad {option}: {error}") from None
