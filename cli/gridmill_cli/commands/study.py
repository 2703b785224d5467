"""`gridmill study`: the experiments behind the method."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.table import Table as RichTable

from gridmill.model.errors import InputError
from gridmill.model.terms import DEFAULT_CAP, MAX_SEED
from gridmill_cli.flags.boards import Cap
from gridmill_cli.render.console import out, progress_bar, say
from gridmill_cli.signals import unwinding_on_signals

MIN_SIDE, MAX_SIDE = 5, 12


def command(
    size: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WxH", help="A size to sample; may be repeated. By default 7x7 and 9x9."
        ),
    ] = None,
    samples: Annotated[int, typer.Option(min=1, max=100_000, help="Boards in each sample.")] = 800,
    boards: Annotated[
        int, typer.Option(min=1, max=100_000, help="Boards of each size for ladder costs.")
    ] = 40,
    cap: Cap = DEFAULT_CAP,
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, help="The seed of the samples.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
    outputs: Annotated[
        list[Path] | None,
        typer.Option(
            "-o",
            "--output",
            metavar="FILE",
            help="Also write a page with charts (.html), or .json.",
        ),
    ] = None,
) -> None:
    """Run the experiments behind the method, and print their tables."""
    sizes = tuple(dict.fromkeys(map(_size, size or ["7x7", "9x9"])))
    for path in outputs or []:
        if path.suffix.lower() not in (".html", ".json"):
            raise InputError(f"cannot write {path}: the name must end in .html or .json")

    from gridmill import study
    from gridmill.packs.output import check_outputs
    from gridmill.packs.staging import Staging
    from gridmill.study import page
    from gridmill.study.figures import shown
    from gridmill.study.plan import StudyPlan

    check_outputs(outputs or [])
    plan = StudyPlan(sizes, samples, boards, cap, seed)
    with progress_bar() as bar:
        tables = [run(plan) for run in bar.track(study.EXPERIMENTS, description="Experiments")]
    for path in outputs or []:
        is_page = path.suffix.lower() == ".html"
        content = (
            page.render(tables, study.summary(plan)).encode()
            if is_page
            else study.document(plan, tables)
        )
        with unwinding_on_signals(), Staging() as files, files.open(path) as file:
            file.write(content)
        say(f"wrote {path}")
    if as_json:
        sys.stdout.buffer.write(study.document(plan, tables))
        return
    out.print(study.summary(plan))
    for table in tables:
        printed = RichTable(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
        for heading in table.columns:
            printed.add_column(heading, justify="right", overflow="fold")
        for row in table.rows:
            printed.add_row(*map(shown, row.values()))
        out.print(f"\n{table.title}", style="bold")
        out.print(f"{table.method}\n", printed)


def _size(text: str) -> tuple[int, int]:
    from gridmill.recipes import parse_size

    width, height = parse_size(text)
    if min(width, height) < MIN_SIDE or max(width, height) > MAX_SIDE:
        raise InputError(
            f"size {width}x{height}: a study takes sides from {MIN_SIDE} to {MAX_SIDE}"
        )
    return width, height
