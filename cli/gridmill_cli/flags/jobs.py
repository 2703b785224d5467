"""The arguments and flags of the commands that run jobs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from gridmill.model.errors import InputError
from gridmill_cli.render.console import say
from gridmill_config.settings import load_settings, require_time_limit

MAX_PROCESSES = 1024

JobArgument = Annotated[int, typer.Argument(metavar="JOB", help="The job's number.")]
Outputs = Annotated[
    list[Path] | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        readable=False,
        help="Write the puzzles here, in the format of the extension. May be repeated.",
    ),
]
Processes = Annotated[
    int | None,
    typer.Option(
        "--jobs", min=1, max=MAX_PROCESSES, help="Local worker processes. By default, one a core."
    ),
]
TimeLimit = Annotated[
    float | None,
    typer.Option(metavar="SECONDS", help="Stop after this long, and keep what was made."),
]
Detach = Annotated[
    bool, typer.Option("--detach", help="Leave the job to the Celery workers, and return at once.")
]
Hints = Annotated[
    bool, typer.Option("--hints", help="Put each puzzle's steps in .jsonl and .json.")
]
MeasureAll = Annotated[
    bool,
    typer.Option(
        "--measure-all", help="Measure every puzzle and stalled board, not a sample. Slow."
    ),
]


@dataclass(frozen=True)
class Handling:
    """How a command is to run its jobs and hand over their puzzles. Checked before any work."""

    outputs: list[Path]
    time_limit: float | None = None
    detach: bool = False
    # One for each section of the output.
    titles: Sequence[str] = ("",)
    # The pack that is to reserve the puzzles of a single job.
    pack: str | None = None
    hints: bool = False

    def __post_init__(self) -> None:
        from gridmill.packs.output import check_outputs, unused_options

        require_time_limit("--time-limit", self.time_limit)
        if self.detach and not load_settings().broker_url:
            raise InputError("--detach needs Celery workers: set GRIDMILL_BROKER_URL")
        if self.detach and self.outputs:
            raise InputError("--detach writes no file: later, use `gridmill resume JOB -o FILE`")
        if self.detach and self.pack is not None:
            raise InputError(
                "--pack reserves the puzzles at the end, so it cannot go with --detach"
            )
        check_outputs(self.outputs, None, self.titles)
        for sentence in unused_options(["hints"] if self.hints else [], self.outputs):
            say(f"warning: {sentence}", "yellow")
