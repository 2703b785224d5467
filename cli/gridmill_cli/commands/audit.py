"""`gridmill audit`: prove puzzles again with a solver that shares no code with the engine."""

import random
from collections import Counter
from collections.abc import Iterable
from typing import Annotated

import typer

from gridmill import audit
from gridmill.formats import FoundBoard
from gridmill.kinds import kind_named
from gridmill.model.errors import InputError
from gridmill.model.terms import MAX_CAP, MAX_SEED
from gridmill.model.validation import given
from gridmill.model.variant import recorded_rule
from gridmill.sat import DEFAULT_BUDGET
from gridmill_cli.board_files import BoardFiles
from gridmill_cli.flags.boards import AsJson, FilesOrIds, InPack, Only
from gridmill_cli.flags.declared import board_flags, with_flags
from gridmill_cli.render.console import counting, printable, say
from gridmill_cli.render.verdicts import (
    print_record,
    show_two_solutions,
    verdict_line,
)

MAX_SAMPLE = 1_000_000


@with_flags(board_flags(verdict_only=True), after="seed")
def command(
    files: FilesOrIds = None,
    pack: InPack = None,
    only: Only = None,
    sample: Annotated[
        int | None, typer.Option(min=1, max=MAX_SAMPLE, help="Audit this many puzzles of the bank.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(min=0, max=MAX_SEED, help="Draw the same sample again.")
    ] = None,
    budget: Annotated[
        int, typer.Option(min=1, max=MAX_CAP, help="The most SAT conflicts for one board.")
    ] = DEFAULT_BUDGET,
    as_json: AsJson = False,
    **flags: str | None,
) -> None:
    """Prove files, a pack or a sample of the bank again, with a SAT solver."""
    if bool(files) + (pack is not None) + (sample is not None) != 1:
        raise InputError("give one of FILE..., --pack NAME and --sample N")
    kind, variant = flags.pop("kind"), given(**flags)
    if (kind and not files) or (seed is not None and sample is None):
        raise InputError("--kind goes with files, and --seed with --sample")
    audit.require_solver()
    boards = BoardFiles(files, kind, pack, only)
    chosen = boards if sample is None else _sample(sample, seed)
    outcomes = Counter(
        _audit(found.under(variant), budget, as_json=as_json)
        for found in counting(chosen, "Auditing", sample)
    )
    boards.sum_up(outcomes)
    raise boards.exit(all_well=outcomes.keys() <= {"confirmed"})


def _audit(found: FoundBoard, budget: int, *, as_json: bool) -> str:
    variant = kind_named(found.board.kind).with_defaults(found.variant)
    outcome, fault, answer = audit.examine(found.board, variant, found.solution, budget)
    if as_json:
        where = {"place": printable(found.place), "id": found.id, "name": found.name}
        finding = {"outcome": outcome, "verdict": answer.verdict, "fault": fault}
        print_record(where | {"rule": recorded_rule(variant)} | finding)
        return outcome
    hint = "; raise --budget" if outcome == "undecided" else ""
    print(f"{verdict_line(found, outcome, variant)}; {fault or 'it is unique'}{hint}")
    if answer.verdict == "multiple":
        show_two_solutions(found, answer.solutions)
    return outcome


def _sample(count: int, seed: int | None) -> Iterable[FoundBoard]:
    from gridmill_db.database import connect
    from gridmill_pipeline.stored_boards import sample_of_bank

    if seed is None:
        seed = random.SystemRandom().randrange(2**32)
        say(f"Sampling with --seed {seed}")
    return sample_of_bank(connect(), count, seed)
