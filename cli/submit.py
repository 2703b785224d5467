from cli.boards import Boards, CapOption, Files, KindOption, RuleOption, StyleOption
from cli.job_options import Detach, Handling, MeasureAll, Outputs, Processes, TimeLimit
from gridmill.errors import InputError
from gridmill.terms import DEFAULT_CAP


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
    from cli.waiting import complete, open_services
    from pipeline.submitting import submit

    handling = Handling(outputs or [], processes, time_limit, detach)
    database = open_services()
    boards = Boards(files, kind)
    order = submit(database, boards, rule=rule, style=style, cap=cap, measure_all=measure_all)
    if order is None and not boards.refused:
        raise InputError("there is no board to submit")
    all_well = order is not None and complete(database, [order], handling)
    raise boards.exit(all_well)
