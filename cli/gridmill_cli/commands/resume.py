from dataclasses import replace

import typer

from gridmill_cli.flags.jobs import (
    Detach,
    Handling,
    Hints,
    JobArgument,
    Outputs,
    Processes,
    TimeLimit,
)


def command(
    job_id: JobArgument,
    processes: Processes = None,
    time_limit: TimeLimit = None,
    detach: Detach = False,
    hints: Hints = False,
    outputs: Outputs = None,
) -> None:
    """Go on with a job, or fetch the puzzles of one that is done."""
    from gridmill_cli.ordering import finish, finish_night, open_runner
    from gridmill_db import jobs
    from gridmill_workers import night_runner

    with open_runner(processes) as runner:
        with runner.database.read() as connection:
            title = jobs.get(connection, job_id).title
        handling = Handling(outputs or [], time_limit, detach, [title], hints=hints)
        order, night = night_runner.resume(runner, job_id, time_limit)
        if night is None:
            raise typer.Exit(finish(runner, [order], handling))
        if not detach:
            # The time limit is the night's, and the job has its share of that.
            finish(runner, [order], replace(handling, time_limit=None))
        raise typer.Exit(finish_night(runner, night, detach=detach))
