from gridmill.model.errors import InputError
from gridmill.model.terms import DEFAULT_CAP
from gridmill_cli.board_files import BoardFiles
from gridmill_cli.exit_status import DONE
from gridmill_cli.flags.boards import Cap, Files
from gridmill_cli.flags.declared import board_flags, with_flags
from gridmill_cli.flags.jobs import (
    Detach,
    Handling,
    Hints,
    MeasureAll,
    Outputs,
    Processes,
    TimeLimit,
)


@with_flags(board_flags(), after="files")
def command(
    files: Files,
    cap: Cap = DEFAULT_CAP,
    measure_all: MeasureAll = False,
    processes: Processes = None,
    time_limit: TimeLimit = None,
    detach: Detach = False,
    hints: Hints = False,
    outputs: Outputs = None,
    **flags: str | None,
) -> None:
    """Prove, grade and bank your own boards or partitions."""
    from gridmill_cli.ordering import finish, open_runner
    from gridmill_pipeline.jobs.submitting import submit

    handling = Handling(outputs or [], time_limit, detach, hints=hints)
    with open_runner(processes) as runner:
        boards = BoardFiles(files, **flags)
        order = submit(runner.database, boards, cap=cap, measure_all=measure_all)
        if order is None and not boards.refused:
            raise InputError("there is no board to submit")
        all_well = order is not None and finish(runner, [order], handling) == DONE
        raise boards.exit(all_well=all_well)
