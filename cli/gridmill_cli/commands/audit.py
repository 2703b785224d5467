"""`gridmill audit`: prove puzzles again with a solver that shares no code with the engine."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated

import typer

from gridmill import audit
from gridmill.formats import Entry
from gridmill.kinds import kind_named
from gridmill.model.errors import InputError, ShortfallError
from gridmill.model.puzzle import Puzzle
from gridmill.model.terms import MAX_CAP, MAX_SEED, Rule
from gridmill_cli.boards import (
    FILES_HELP,
    Boards,
    JsonOption,
    KindOption,
    RuleOption,
    counting,
    print_record,
    show_two_solutions,
    title_of,
)
from gridmill_cli.render.console import printable, say

MAX_SAMPLE = 1_000_000


def command(
    files: Annotated[list[str] | None, typer.Argument(metavar="[FILE]...", help=FILES_HELP)] = None,
    pack: Annotated[str | None, typer.Option(metavar="NAME", help="Audit this pack.")] = None,
    sample: Annotated[
        int | None, typer.Option(min=1, max=MAX_SAMPLE, help="Audit this many puzzles of the bank.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(min=0, max=MAX_SEED, help="Draw the same sample again.")
    ] = None,
    kind: KindOption = None,
    rule: RuleOption = None,
    budget: Annotated[
        int, typer.Option(min=1, max=MAX_CAP, help="The most SAT conflicts for one board.")
    ] = audit.DEFAULT_BUDGET,
    as_json: JsonOption = False,
) -> None:
    """Prove files, a pack or a sample of the bank again, with a SAT solver."""
    if bool(files) + (pack is not None) + (sample is not None) != 1:
        raise InputError("give one of FILE..., --pack NAME and --sample N")
    if (kind and not files) or (seed is not None and sample is None):
        raise InputError("--kind goes with files, and --seed with --sample")
    audit.require_solver()
    boards = Boards(files or [], kind)
    entries: Iterable[Entry] = boards
    if pack is not None:
        entries = _of_pack(pack)
    elif sample is not None:
        entries = _of_bank(sample, seed)
    outcomes = Counter(
        _audit(entry, rule, budget, as_json) for entry in counting(entries, "Auditing", sample)
    )
    boards.sum_up(outcomes)
    raise boards.exit(all_well=outcomes.keys() <= {"confirmed"})


def _audit(entry: Entry, rule: Rule | None, budget: int, as_json: bool) -> str:
    rule = rule or entry.rule or kind_named(entry.board.kind).default_rule
    answer, fault = audit.examine(entry.board, rule, entry.style, entry.solution, budget)
    outcome = "confirmed" if not fault else "undecided" if fault == audit.UNDECIDED else "failed"
    if as_json:
        where = {"place": printable(entry.place), "id": entry.id, "name": entry.name, "rule": rule}
        print_record(where | {"outcome": outcome, "verdict": answer.verdict, "fault": fault})
        return outcome
    under = f" under {rule}" if entry.board.kind == "numberlink" else ""
    hint = "; raise --budget" if outcome == "undecided" else ""
    print(f"{title_of(entry)}: {outcome}{under}; {fault or 'it is unique'}{hint}")
    if answer.verdict == "multiple":
        show_two_solutions(entry, answer.solutions)
    return outcome


def _of_pack(name: str) -> Iterator[Entry]:
    from gridmill_db import packs
    from gridmill_db.database import connect
    from gridmill_pipeline.packs.exports import sections_of
    from gridmill_pipeline.packs.pack_requests import parse_name

    name, database = parse_name(name), connect()
    with database.read() as connection:
        pack = packs.find(connection, name)
    if pack is None:
        raise InputError(f"there is no pack named {name!r}")
    if not pack.size:
        raise ShortfallError(f"the pack {name!r} has no puzzles yet")
    puzzles = (puzzle for section in sections_of(database, pack) for puzzle in section.puzzles())
    for number, puzzle in enumerate(puzzles, 1):
        yield _entry(puzzle, f"{name}, puzzle {number}")


def _of_bank(count: int, seed: int | None) -> Iterator[Entry]:
    from gridmill_db import sampling
    from gridmill_db.database import connect

    if seed is None:
        seed = random.SystemRandom().randrange(2**32)
        say(f"Sampling with --seed {seed}")
    puzzle = None
    for puzzle in sampling.sample(connect(), count, seed):
        yield _entry(puzzle, f"puzzle {puzzle.id}")
    if puzzle is None:
        raise ShortfallError("the bank is empty, so there is nothing to audit")


def _entry(puzzle: Puzzle, place: str) -> Entry:
    return Entry(
        puzzle.board,
        source=place,
        rule=puzzle.rule,
        style=puzzle.style,
        solution=puzzle.solution,
        id=puzzle.id,
    )
