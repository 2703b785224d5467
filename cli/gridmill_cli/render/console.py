"""Results go to standard output; progress and messages go to standard error.

Neither console reads markup in a string, so users' text stays text. Style with `rich.text.Text`.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TextColumn,
    TimeRemainingColumn,
)

Thing = TypeVar("Thing")

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)


def printable(text: str) -> str:
    """The text on one line, with control characters spelled out so that no terminal obeys them."""
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)


def say(message: str, style: str | None = None) -> None:
    """Write one line to standard error."""
    err.print(printable(message), style=style, soft_wrap=True)


def complain(message: str) -> None:
    """Write one error line to standard error."""
    say(f"error: {message}", "red")


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A Rich progress display that shows only on a terminal, and leaves nothing behind."""
    with Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=err,
        transient=True,
        disable=not err.is_terminal,
        redirect_stdout=False,
        refresh_per_second=4,
    ) as progress:
        yield progress


def counting(things: Iterable[Thing], doing: str, total: int | None = None) -> Iterator[Thing]:
    """Show progress, unless the results themselves scroll by."""
    if out.is_terminal:
        yield from things
        return
    with progress_bar() as bar:
        task = bar.add_task(doing, total=total)
        for thing in things:
            yield thing
            bar.advance(task)
