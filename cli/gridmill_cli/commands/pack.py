"""`gridmill pack`: draw a pack from the bank, or export it again."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gridmill.model.errors import InputError, ShortfallError
from gridmill_cli.job_options import Outputs, Processes
from gridmill_cli.render.console import say

if TYPE_CHECKING:
    from gridmill.model.options import Spec
    from gridmill_db.database import Database
    from gridmill_db.packs import Pack
    from gridmill_pipeline.packs.pack_requests import Plan


def _text(flag: str, metavar: str, help: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=help)


def command(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="The same name again exports the same pack.")
    ],
    kind: Annotated[str | None, _text("--kind", "KIND", "numberlink or slitherlink.")] = None,
    size: Annotated[str | None, _text("--size", "WxH", "Such as 10x10.")] = None,
    difficulty: Annotated[
        str | None, _text("--difficulty", "D", "easy, medium, hard or expert.")
    ] = None,
    style: Annotated[str | None, _text("--style", "S", "pure (the default) or classic.")] = None,
    rule: Annotated[str | None, _text("--rule", "R", "both (the default) or fill.")] = None,
    count: Annotated[int | None, _text("--count", "N", "Puzzles, or a calendar's days.")] = None,
    submitted: Annotated[
        bool | None, typer.Option("--submitted", help="Take submitted boards, not generated ones.")
    ] = None,
    start: Annotated[
        str | None, _text("--start", "DATE", "Make a daily calendar from this date.")
    ] = None,
    until: Annotated[str | None, _text("--until", "DATE", "The calendar's last date.")] = None,
    file: Annotated[
        Path | None, _text("--file", "PACK.toml", "Read sections and titles from a pack file.")
    ] = None,
    title: Annotated[str | None, _text("--title", "TEXT", "The title.")] = None,
    subtitle: Annotated[str | None, _text("--subtitle", "TEXT", "Under the title.")] = None,
    author: Annotated[str | None, _text("--author", "TEXT", "The author.")] = None,
    copyright: Annotated[
        str | None, _text("--copyright", "TEXT", "For the copyright page.")
    ] = None,
    isbn: Annotated[str | None, _text("--isbn", "ISBN", "For the copyright page.")] = None,
    trim: Annotated[
        str | None, _text("--trim", "TRIM", "8.5x11 (the default), 6x9, a4 or a5.")
    ] = None,
    per_page: Annotated[
        int | None, _text("--per-page", "N", "1, 2, 4 or 6. By default, as many as fit well.")
    ] = None,
    large_print: Annotated[
        bool | None, typer.Option("--large-print/--no-large-print", help="16 pt type or more.")
    ] = None,
    hints: Annotated[
        bool | None, typer.Option("--hints/--no-hints", help="Put hint steps in game JSON.")
    ] = None,
    processes: Processes = None,
    outputs: Outputs = None,
) -> None:
    """Reserve unused puzzles as a pack, and write it as a book, a playable page or game data."""
    from gridmill.packs.edition import parse_edition
    from gridmill.packs.output import check_outputs
    from gridmill_cli.render.delivery import deliver
    from gridmill_db import packs
    from gridmill_db.database import connect
    from gridmill_pipeline.packs import draws, exports, pack_requests

    name = pack_requests.parse_name(name)
    selection = _given(kind=kind, size=size, difficulty=difficulty, style=style, rule=rule)
    selection |= _given(count=count, submitted=submitted, start=start, until=until)
    looks = _given(title=title, subtitle=subtitle, author=author, copyright=copyright, isbn=isbn)
    looks |= _given(trim=trim, per_page=per_page, large_print=large_print, hints=hints)
    if file and selection:
        raise InputError(f"--{next(iter(selection))} cannot go with --file: put it in the file")
    filed = pack_requests.read_plan(file) if file else None

    database = connect()
    with database.read() as connection:
        earlier = packs.find(connection, name)
    plan = filed or pack_requests.plan_from_flags(name, selection, earlier)
    edition = parse_edition(plan.edition | looks)
    plan = plan._replace(edition=edition.model_dump(exclude_defaults=True))
    check_outputs(outputs or [], edition, [section.title for section in plan.sections])

    pack = draws.draw(
        database, name, plan.sections, lambda missing: _restock(database, missing, processes)
    )
    pack = exports.retitle(database, pack, plan)
    _report(pack, plan, earlier)
    deliver(outputs or [], exports.sections_of(database, pack), edition)


def _given(**options: object) -> dict[str, Any]:
    return {key: value for key, value in options.items() if value is not None}


def _restock(database: Database, missing: Mapping[Spec, int], processes: int | None) -> None:
    from gridmill_cli.following import open_services, see_through
    from gridmill_pipeline.jobs import orders, requests

    # Only now is the broker needed: a pack from stock is exported without it.
    open_services().close()
    for spec, count in missing.items():
        say(f"stock is short: generating {count:,} more {requests.describe(spec.model_dump())}")
    with database.write() as connection:
        placed = [orders.top_up(connection, spec, count) for spec, count in missing.items()]
    if any(job.state != "done" for job in see_through(database, placed, processes)):
        raise ShortfallError("too few puzzles could be generated, so nothing was reserved")


def _report(pack: Pack, plan: Plan, earlier: Pack | None) -> None:
    from gridmill_pipeline.packs import draws

    contents = draws.describe(pack)
    if not draws.fulfils(pack, plan.sections):
        say(
            f"warning: the pack {pack.name!r} already holds other puzzles than those asked for "
            f"({contents}) and stays as it is: for a new one, use another name",
            "yellow",
        )
    elif earlier and earlier.size == pack.size:
        say(f"the pack {pack.name!r} holds the same puzzles as before: {contents}")
    else:
        say(f"the pack {pack.name!r} now holds {contents}")
