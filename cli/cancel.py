from cli.console import say
from cli.job_options import JobArgument


def command(job_id: JobArgument) -> None:
    """Stop a job. It keeps its puzzles, and can be resumed."""
    from cli import yields
    from db.database import connect
    from pipeline import orders

    with connect().write() as connection:
        job = orders.cancel(connection, job_id)
    say(yields.headline(job, job.target))
