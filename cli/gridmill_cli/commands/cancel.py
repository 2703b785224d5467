from gridmill_cli.flags.jobs import JobArgument
from gridmill_cli.render.console import say


def command(job_id: JobArgument) -> None:
    """Stop a job. It keeps its puzzles, and can be resumed."""
    from gridmill_cli.render import yields
    from gridmill_db.database import connect
    from gridmill_pipeline.stock import nightly

    with connect().write() as connection:
        job, night = nightly.cancel(connection, job_id)
    say(yields.headline(job, job.target))
    if night and night.state == "cancelled":
        say(f"{night.plan}: the top-up was cancelled with it")
