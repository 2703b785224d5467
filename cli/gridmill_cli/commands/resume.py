import typer

from gridmill_cli.job_options import Detach, Handling, JobArgument, Outputs, Processes, TimeLimit


def command(
    job_id: JobArgument,
    processes: Processes = None,
    time_limit: TimeLimit = None,
    detach: Detach = False,
    outputs: Outputs = None,
) -> None:
    """Go on with a job, or fetch the puzzles of one that is done."""
    from gridmill_cli.following import complete, open_services
    from gridmill_db import jobs
    from gridmill_pipeline.jobs import orders

    database = open_services()
    with database.read() as connection:
        title = jobs.get(connection, job_id).title
    handling = Handling(outputs or [], processes, time_limit, detach, [title])
    with database.write() as connection:
        order = orders.resume(connection, job_id)
    if not complete(database, [order], handling):
        raise typer.Exit(1)
