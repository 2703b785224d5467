"""The web application. Every route only reads."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Flask, Response, abort, render_template, request, send_file
from jinja2 import StrictUndefined
from prometheus_client import CollectorRegistry
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from werkzeug.exceptions import NotFound

from gridmill.kinds import KINDS
from gridmill.packs import fonts
from gridmill_config.settings import Price
from gridmill_db import metrics_queries, recipes
from gridmill_db.database import Database
from gridmill_db.errors import ServiceError
from gridmill_monitoring import caps, figures, history_csv, links, pages
from gridmill_monitoring.collector import LedgerCollector
from gridmill_monitoring.pages.nights import NIGHTS_CHARTED
from gridmill_monitoring.pages.visit import Visit
from gridmill_monitoring.periods import PERIODS
from gridmill_pipeline.jobs.conditions import WORDS

FONTS = {"regular": fonts.REGULAR_FILE, "bold": fonts.BOLD_FILE}
FONT_CACHE_SECONDS = 86400
HEADERS = {
    # Nothing loads from elsewhere. Bars get their lengths from `style`.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'",
    "X-Content-Type-Options": "nosniff",
}


def create_app(database: Database, price: Price | None = None) -> Flask:
    app = Flask(__name__)
    app.jinja_options = {"undefined": StrictUndefined, "lstrip_blocks": True}
    app.jinja_env.filters.update(figures.FILTERS)
    app.jinja_env.globals.update(
        links.GLOBALS,
        price=price,
        periods=PERIODS,
        words=WORDS,
        nights_charted=NIGHTS_CHARTED,
        example_kind=next(iter(KINDS)),
    )
    # Compiled now, so that the first visit is as quick as the rest.
    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)
    registry = CollectorRegistry()
    registry.register(LedgerCollector(database))

    for name, (rule, gather) in pages.BY_NAME.items():
        app.add_url_rule(rule, name, partial(_page, database, name, gather))

    @app.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    @app.get("/healthz")
    def health() -> Response:
        with database.read() as connection:
            metrics_queries.now(connection)
        return Response("ok\n", mimetype="text/plain")

    @app.get("/history.csv")
    def history() -> Response:
        with database.read() as connection:
            text = history_csv.text(connection, price.amount if price else None)
        return Response(text, mimetype="text/csv")

    @app.get("/capped/<int:recipe_id>.jsonl")
    def capped(recipe_id: int) -> Response:
        with database.read() as connection:
            if recipe_id not in recipes.by_id(connection):
                abort(404)
            lines = list(caps.capped_lines(connection, recipe_id))
        return Response(lines, mimetype="application/x-ndjson")

    @app.get("/static/<any(regular, bold):weight>.ttf")
    def font(weight: str) -> Response:
        return send_file(FONTS[weight], mimetype="font/ttf", max_age=FONT_CACHE_SECONDS)

    @app.errorhandler(ServiceError)
    def unavailable(error: ServiceError) -> Response:
        if request.endpoint in pages.BY_NAME:
            return Response(render_template("away.html", cause=str(error)), status=503)
        return Response(f"{error}\n", status=503, mimetype="text/plain")

    @app.errorhandler(NotFound)
    def missing(_: NotFound) -> Response:
        return Response(render_template("missing.html"), status=404)

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return app


def _page(database: Database, name: str, gather: Callable[..., dict[str, Any]], **ids: int) -> str:
    with database.read() as connection:
        visit = Visit(connection, request.args)
        variables = gather(visit, **ids)
    return render_template(f"{name}.html", fleet=visit.fleet, **variables)
