"""Addresses for the templates. All are relative, so the pages work under any path of a proxy."""

from urllib.parse import urlencode

from flask import request

from gridmill_monitoring.periods import PERIODS


def address(path: str) -> str:
    return ("../" * (request.path.count("/") - 1) or "./") + path


def link(path: str, **query: object) -> str:
    """To another page. A chosen period goes along."""
    period = request.args.get("period")
    return address(path) + _query({"period": period if period in PERIODS else None, **query})


def here(**changes: object) -> str:
    """To this page with another query, in which None removes a key. It starts at the top."""
    return _query({**request.args, "page": None, **changes}) or "?"


def _query(values: dict[str, object]) -> str:
    given = {key: value for key, value in values.items() if value is not None}
    return f"?{urlencode(given)}" if given else ""


GLOBALS = {one.__name__: one for one in (address, link, here)}
