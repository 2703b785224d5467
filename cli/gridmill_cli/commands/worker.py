from typing import Annotated

import typer

from gridmill.model.errors import InputError
from gridmill_cli.flags.jobs import MAX_PROCESSES
from gridmill_config.settings import load_settings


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

    from gridmill_db.database import connect
    from gridmill_workers.broker import Broker
    from gridmill_workers.celery_worker import serve
    from gridmill_workers.local_pool import usable_cores

    broker = Broker(settings.broker_url)
    broker.check()
    raise typer.Exit(serve(connect(), settings, broker, concurrency or usable_cores()))
