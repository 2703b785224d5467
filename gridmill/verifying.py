"""Judging a proposed answer by the rules alone, with no search and nothing to compile."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final

from gridmill.kinds import kind_named
from gridmill.model.board import Board
from gridmill.model.terms import Point, Solution
from gridmill.model.variant import Variant

# Far off any board, and still short enough to print.
_FARTHEST: Final = 10**9


@dataclass(frozen=True, slots=True)
class Verification:
    """Whether an answer solves its board. `reason` says why not, and is empty if it does."""

    valid: bool
    reason: str

    def __bool__(self) -> bool:
        return self.valid


class _MalformedError(Exception):
    pass


def verify_answer(board: Board, answer: object, variant: Variant) -> Verification:
    kind = kind_named(board.kind)
    try:
        paths = _read_paths(answer, most_points=2 * (board.width + 1) * (board.height + 1))
    except _MalformedError as error:
        return Verification(valid=False, reason=str(error))
    fault = kind.formula.fault_in(board, kind.with_defaults(variant), paths)
    return Verification(fault is None, fault or "")


def _read_paths(answer: object, most_points: int) -> Solution:
    if answer is None:
        raise _MalformedError("there is no answer")
    paths, points = [], 0
    for number, listed in enumerate(_as_list(answer, "the answer", "paths"), 1):
        path = _as_list(listed, f"path {number}", "points")
        if len(path) < 2:
            raise _MalformedError(f"path {number} has fewer than two points")
        points += len(path)
        if points > most_points:
            raise _MalformedError("the paths have far more points than the board")
        places = (f"point {index} of path {number}" for index in range(1, len(path) + 1))
        paths.append(tuple(map(_read_point, path, places)))
    return tuple(paths)


def _read_point(point: object, place: str) -> Point:
    pair = _as_list(point, place, "a row and a column")
    malformed = _MalformedError(f"{place} is not [row, column], in whole numbers")
    if len(pair) != 2 or bool in map(type, pair):
        raise malformed
    try:
        row, column = map(operator.index, pair)
    except TypeError:
        raise malformed from None
    if max(abs(row), abs(column)) > _FARTHEST:
        raise _MalformedError(f"{place} is far off the board")
    return row, column


def _as_list(value: object, name: str, contents: str) -> Sequence[Any]:
    if isinstance(value, list | tuple):
        return value
    # Data frames hold nested lists as arrays. NumPy is slow to import, so only this case pays.
    import numpy as np

    if isinstance(value, np.ndarray) and value.ndim:
        return list(value)
    raise _MalformedError(f"{name} must be a list of {contents}, not {type(value).__name__}")
