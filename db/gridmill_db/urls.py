"""Reading a database's URL. No message quotes it: in a bad one, the password could be anywhere."""

import re
from pathlib import Path
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from gridmill.model.errors import InputError

_SETTING = "GRIDMILL_DATABASE_URL"
_MALFORMED = f"{_SETTING} is not a URL like postgresql://host/name or sqlite:///file"
# SQLAlchemy takes neither libpq's list of hosts nor its percent-encoded folder of a socket.
_POSTGRES = re.compile(
    r"postgres(?:ql|ql\+psycopg2)?://(?P<user>[^:/]*(?::[^@]*)?@)?(?P<hosts>[^/?]*)(?P<rest>.*)",
    re.DOTALL,
)
_HOST = re.compile(r"(?:\[(?P<ipv6>.+)\]|(?P<name>[^:]*))(?::(?P<port>[0-9]*))?")


def parse(url: str) -> URL:
    """For Postgres, the hosts and ports go in the query, as lists with commas."""
    if "\0" in unquote(url):
        raise InputError(f"{_SETTING} holds %00, which no name or password can: write a % as %25")
    try:
        found = _POSTGRES.fullmatch(url)
        return _postgres(**found.groupdict("")) if found else _sqlite(make_url(url))
    except InputError:
        raise
    except (ArgumentError, ValueError):
        raise InputError(_MALFORMED) from None


def _postgres(user: str, hosts: str, rest: str) -> URL:
    if "@" in hosts + rest.partition("?")[0]:
        raise InputError(f"{_SETTING}: write an @ in a password as %40")
    address = make_url(f"postgresql+psycopg2://{user}{rest}")
    in_query = ",".join(address.normalized_query.get("host", ()))
    names, ports = zip(*map(_host_and_port, hosts.split(",")), strict=True)
    if in_query:
        names, own_ports = zip(*map(_host_and_port, in_query.split(",")), strict=True)
        ports = own_ports if any(own_ports) else ports
    if "port" in address.query:
        ports = tuple(",".join(address.normalized_query["port"]).split(","))
    ports *= len(names) if len(ports) == 1 else 1
    if len(ports) != len(names) or not all(port.isdecimal() for port in ports if port):
        raise InputError(_MALFORMED)
    return address.update_query_dict({"host": ",".join(names), "port": ",".join(ports)})


def _host_and_port(text: str) -> tuple[str, str]:
    if found := _HOST.fullmatch(text):
        return unquote(found["ipv6"] or found["name"]), found["port"] or ""
    if text.count(":") > 1:
        # In a query, an IPv6 address has no brackets.
        return text, ""
    raise InputError(_MALFORMED)


def _sqlite(address: URL) -> URL:
    if address.drivername not in ("sqlite", "sqlite+pysqlite"):
        raise InputError(f"{_SETTING} must start with postgresql:// or sqlite:///")
    if address.host or address.database in (None, "", ":memory:"):
        raise InputError(f"{_SETTING} must name a file, as in sqlite:///bank.db")
    return URL.create("sqlite", database=str(Path(str(address.database)).expanduser().absolute()))
