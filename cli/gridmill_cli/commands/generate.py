from typing import Annotated, Literal

import typer

from gridmill.model.terms import DEFAULT_CAP, Difficulty, Style
from gridmill_cli.job_options import Detach, Handling, MeasureAll, Outputs, Processes, TimeLimit


def command(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="numberlink or slitherlink.")],
    size: Annotated[str, typer.Option(metavar="WxH", help="Width and height, as in 10x8.")],
    count: Annotated[int, typer.Option(help="The number of distinct puzzles.")],
    difficulty: Annotated[Difficulty | None, typer.Option(help="By default, any.")] = None,
    seed: Annotated[
        int | None, typer.Option(help="By default a fresh one, which is shown.")
    ] = None,
    pairs: Annotated[
        str | None, typer.Option(metavar="N|N-M", help="Numberlink: the number of pairs.")
    ] = None,
    min_length: Annotated[
        int | None, typer.Option(help="Numberlink: the fewest cells on a path. By default 3.")
    ] = None,
    style: Annotated[
        Style | None,
        typer.Option(help="Numberlink: classic assumes that no path runs beside itself."),
    ] = None,
    rule: Annotated[
        Literal["both", "fill"] | None,
        typer.Option(help="Numberlink: both (the default) is unique even if cells may stay empty."),
    ] = None,
    symmetric: Annotated[
        bool, typer.Option("--symmetric", help="Slitherlink: clues in a half-turn pattern.")
    ] = False,
    min_clues: Annotated[
        float | None, typer.Option(help="Slitherlink: the least share of squares with a clue.")
    ] = None,
    cap: Annotated[int, typer.Option(help="The most branch points for one search.")] = DEFAULT_CAP,
    measure_all: MeasureAll = False,
    processes: Processes = None,
    time_limit: TimeLimit = None,
    detach: Detach = False,
    pack: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Reserve the puzzles as a pack, out of the stock."),
    ] = None,
    outputs: Outputs = None,
) -> None:
    """Make puzzles, each proved unique and graded.

    The same recipe and seed again resumes that job or returns its result, and a larger count
    extends it. With no -o, the boards are drawn in the terminal.
    """
    from gridmill_pipeline.jobs.requests import parse_recipe
    from gridmill_pipeline.packs import pack_requests

    flags = {
        "kind": kind,
        "size": size,
        "count": count,
        "difficulty": difficulty,
        "seed": seed,
        "pairs": pairs,
        "min_length": min_length,
        "style": style,
        "rule": rule,
        "symmetric": symmetric or None,
        "min_clues": min_clues,
        "cap": cap,
        "measure_all": measure_all,
    }
    recipe = parse_recipe({key: value for key, value in flags.items() if value is not None})
    if pack is not None:
        pack = pack_requests.parse_name(pack)
        pack_requests.parse_choice({"count": count})
    handling = Handling(outputs or [], processes, time_limit, detach, pack=pack)

    from gridmill_cli.following import make

    make([recipe], handling)
