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
    from gridmill_workers.celery_worker import CeleryWorker
    from gridmill_workers.cores import usable_cores

    database = connect()
    broker = Broker(settings.broker_url, database.identity())
    broker.check()
    worker = CeleryWorker(database, settings, broker, concurrency or usable_cores())
    raise typer.Exit(worker.serve())
