"""`python -m bench [--full] [NAME...]` runs the benchmarks named.

With no name it runs those that need no server or, with `--full`, all of them.
"""

from importlib import import_module
from typing import Annotated

import typer

WITHOUT_SERVERS = (
    "generation",
    "layouts",
    "look",
    "proofs",
    "large_boards",
    "shapes",
    "loopy",
    "grades",
    "corpus_files",
    "ordering",
    "books",
)
# Each of these takes a minute or more, even on its small samples.
WITH_SERVERS = ("pipeline", "fleet", "bank", "dashboard")
NAMES = WITHOUT_SERVERS + WITH_SERVERS


def main(
    names: Annotated[list[str] | None, typer.Argument(help=", ".join(NAMES))] = None,
    full: Annotated[bool, typer.Option(help="Use the sizes that docs/speed.md reports.")] = False,
) -> None:
    if unknown := set(names or ()) - set(NAMES):
        raise typer.BadParameter(f"no benchmark is called {min(unknown)!r}")
    for name in names or (NAMES if full else WITHOUT_SERVERS):
        import_module(f"bench.{name}").run(full)
    if not (names or full):
        print(f"These run only by name, or with --full: {', '.join(WITH_SERVERS)}.")


typer.run(main)
