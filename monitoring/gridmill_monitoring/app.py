"""The web application. Every route only reads."""

from flask import Flask, Response, abort, render_template, request, send_file
from jinja2 import StrictUndefined
from prometheus_client import CollectorRegistry
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from gridmill.packs import fonts
from gridmill_db import metrics_queries, recipes
from gridmill_db.database import Database
from gridmill_db.errors import ServiceError
from gridmill_monitoring import caps, figures, page
from gridmill_monitoring.collector import LedgerCollector

FONTS = {"regular": fonts.REGULAR_FILE, "bold": fonts.BOLD_FILE}
FONT_CACHE_SECONDS = 86400
HEADERS = {
    # No script runs, and nothing loads from elsewhere. Bars get their lengths from `style`.
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self' 'unsafe-inline'; font-src 'self'; img-src 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
}


def create_app(database: Database) -> Flask:
    app = Flask(__name__)
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(figures.FILTERS)
    # Compiled now, so that the first visit is as quick as the rest.
    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)
    registry = CollectorRegistry()
    registry.register(LedgerCollector(database))

    @app.get("/")
    def dashboard() -> str:
        with database.read() as connection:
            variables = page.gather(connection, request.args.get("page", 1, type=int))
        return render_template("dashboard.html", **variables)

    @app.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    @app.get("/healthz")
    def health() -> Response:
        with database.read() as connection:
            metrics_queries.now(connection)
        return Response("ok\n", mimetype="text/plain")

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
        return Response(f"{error}\n", status=503, mimetype="text/plain")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return app
