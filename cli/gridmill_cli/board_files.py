"""Going through the boards of the files that a command was given."""

from collections import Counter
from collections.abc import Iterator, Sequence

import typer

from gridmill.formats import FoundBoard, Refusal, read_boards
from gridmill.model.validation import given
from gridmill_cli.exit_status import ANSWER_IS_NO, BAD_INPUT, DONE
from gridmill_cli.render.console import complain, say


class BoardFiles:
    """The boards of some files. Each one that cannot be read is reported and counted."""

    def __init__(self, files: Sequence[str], kind: str | None, **variant: str | None) -> None:
        self._files = files
        self._kind = kind
        self._variant = given(**variant)
        self.refused = 0

    def __iter__(self) -> Iterator[FoundBoard]:
        for file in self._files:
            for found in read_boards(file, self._kind):
                if isinstance(found, Refusal):
                    self.refused += 1
                    complain(str(found))
                    continue
                if found.note:
                    say(f"note: {found.place}: {found.note}")
                yield found.under(self._variant)

    def sum_up(self, outcomes: Counter[str]) -> None:
        counts = +(outcomes + Counter(unreadable=self.refused))
        if outcomes and counts.total() > 1:
            parts = ", ".join(f"{count:,} {outcome}" for outcome, count in counts.most_common())
            say(f"{counts.total():,} boards: {parts}")

    def exit(self, *, all_well: bool) -> typer.Exit:
        """Bad input outranks an answer of no."""
        return typer.Exit(BAD_INPUT if self.refused else DONE if all_well else ANSWER_IS_NO)
