from typing import Annotated

import typer

from cli.job_options import MAX_PROCESSES
from config.settings import load_settings
from gridmill.errors import InputError


def command(
    concurrency: Annotated[
        int | None,
        typer.Option(min=1, max=MAX_PROCESSES, help="Worker processes. By default, one a core."),
    ] = None,
) -> None:
    """Run batches for every open job, as a Celery worker."""
    settings = load_settings()
    if settings.broker_url is None:
        raise InputError("a worker needs a broker: set GRIDMILL_BROKER_URL")

    from db.database import connect
    from workers.broker import Broker
    from workers.celery_worker import serve
    from workers.local import usable_cores

    broker = Broker(settings.broker_url)
    broker.check()
    raise typer.Exit(serve(connect(), settings, broker, concurrency or usable_cores()))
