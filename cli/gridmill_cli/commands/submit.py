from gridmill.model.errors import InputError
from gridmill.model.terms import DEFAULT_CAP
from gridmill_cli.boards import Boards, CapOption, Files, KindOption, RuleOption, StyleOption
from gridmill_cli.job_options import Detach, Handling, MeasureAll, Outputs, Processes, TimeLimit


def command(
    files: Files,
    kind: KindOption = None,
    rule: RuleOption = None,
    style: StyleOption = None,
    cap: CapOption = DEFAULT_CAP,
    measure_all: MeasureAll = False,
    processes: Processes = None,
    time_limit: TimeLimit = None,
    detach: Detach = False,
    outputs: Outputs = None,
) -> None:
    """Prove, grade and bank your own boards or partitions."""
    from gridmill_cli.following import complete, open_services
    from gridmill_pipeline.jobs.submitting import submit

    handling = Handling(outputs or [], processes, time_limit, detach)
    database = open_services()
    boards = Boards(files, kind)
    order = submit(database, boards, rule=rule, style=style, cap=cap, measure_all=measure_all)
    if order is None and not boards.refused:
        raise InputError("there is no board to submit")
    all_well = order is not None and complete(database, [order], handling)
    raise boards.exit(all_well)
