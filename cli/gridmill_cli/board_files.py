"""Going through the boards that a command was given: in files, in a pack, or by their ids."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence

import typer

from gridmill.formats import FoundBoard, Refusal, read_boards
from gridmill.formats.found import as_puzzle_id
from gridmill.model.errors import InputError
from gridmill.model.validation import given
from gridmill_cli.exit_status import ANSWER_IS_NO, BAD_INPUT, DONE
from gridmill_cli.render.console import complain, say


class BoardFiles:
    """The boards of some files, or of a pack. Each that cannot be read is reported and counted."""

    def __init__(
        self,
        files: Sequence[str] | None,
        kind: str | None,
        pack: str | None = None,
        only: str | None = None,
        **variant: str | None,
    ) -> None:
        if only is not None and pack is None:
            raise InputError("--only goes with --pack")
        if kind and not files:
            raise InputError("--kind goes with files")
        self._files, self._kind, self._pack, self._only = files or [], kind, pack, only
        self._variant = given(**variant)
        self.refused = 0

    def __iter__(self) -> Iterator[FoundBoard]:
        for found in self._read():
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

    def _read(self) -> Iterator[FoundBoard | Refusal]:
        if self._pack is not None:
            yield from _boards_of_pack(self._pack, self._only)
        for file in self._files:
            if (puzzle_id := as_puzzle_id(file)) and not os.path.lexists(file):
                yield _board_with_id(puzzle_id, self._kind)
            else:
                yield from read_boards(file, self._kind)


def require_files_or_pack(files: Sequence[str] | None, pack: str | None) -> None:
    if bool(files) == (pack is not None):
        raise InputError("give either FILE... or --pack NAME")


# Boards from files need no database, so these import it themselves.


def _boards_of_pack(name: str, only: str | None) -> Iterator[FoundBoard]:
    from gridmill_db.database import connect
    from gridmill_pipeline.packs.requests import parse_name
    from gridmill_pipeline.stored_boards import boards_of_pack

    return boards_of_pack(connect(), parse_name(name), only)


def _board_with_id(puzzle_id: str, kind: str | None) -> FoundBoard | Refusal:
    from gridmill_db.database import connect
    from gridmill_pipeline.stored_boards import board_with_id

    if (found := board_with_id(connect(), puzzle_id)) is None:
        return Refusal("no file has this name, and no puzzle in the bank this id", None, puzzle_id)
    if kind not in (None, found.board.kind):
        return Refusal(f"the board is {found.board.kind}, but --kind is {kind}", None, puzzle_id)
    return found
