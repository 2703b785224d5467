"""The public functions: generate, check, grade and explain."""

from collections import Counter
from collections.abc import Iterator
from itertools import count as count_from

from gridmill import mill
from gridmill.kinds import kind_named
from gridmill.model import packing
from gridmill.model.board import Board
from gridmill.model.errors import InputError, ShortfallError
from gridmill.model.options import Spec
from gridmill.model.puzzle import Puzzle
from gridmill.model.results import Grade, Report, Step
from gridmill.model.terms import DEFAULT_CAP, MAX_CAP, MAX_SEED, RULES, STYLES, Rule, Style

# `generate` gives up after this many candidates in a row bring no new puzzle.
PATIENCE = 5_000


def generate(
    kind: str, width: int, height: int, *, count: int, seed: int, **options: object
) -> Iterator[Puzzle]:
    """Yield a recipe's first `count` distinct puzzles, as the command does for the same seed.

    `options` are recipe keys, such as `difficulty="hard"`. Raises ShortfallError, after the
    puzzles that it did find, if the recipe cannot be filled.
    """
    spec = mill.parse_spec({**options, "kind": kind, "width": width, "height": height})
    _require_between("seed", seed, MAX_SEED)
    _require_between("count", count, MAX_SEED)
    return _distinct_puzzles(spec, seed, count)


def check(
    board: Board, *, rule: Rule | None = None, style: Style | None = None, cap: int = DEFAULT_CAP
) -> Report:
    """Decide whether a board has exactly one solution, and if so grade it.

    With no style, it is graded as `pure` if that ladder finishes it, else as `classic`.
    """
    _require_one_of("rule", rule, RULES)
    _require_one_of("style", style, STYLES)
    _require_between("cap", cap, MAX_CAP)
    rule = rule or kind_named(board.kind).default_rule
    solver = mill.solver_for(board.kind)
    verdict, branches, solutions, reason = solver.prove(board.rows, rule, cap)
    graded = None
    if verdict == "unique":
        graded = solver.grade(board.rows, style, packing.pack_paths(solutions[0]))
    board_id = solver.identify(board.rows)
    return Report(board, board_id, rule, verdict, branches, solutions, reason, graded)


def grade(
    board: Board, *, rule: Rule | None = None, style: Style | None = None, cap: int = DEFAULT_CAP
) -> Grade:
    """The grade of a board. Raises ShortfallError unless the board is proved unique."""
    report = check(board, rule=rule, style=style, cap=cap)
    if report.grade is None:
        raise ShortfallError(f"only a unique board has a grade, and this one {report.reason}")
    return report.grade


def explain(board: Board, *, style: Style = "pure") -> list[Step]:
    """The ladder's argument, step by step. It stops short on a board that no rung finishes."""
    _require_one_of("style", style, STYLES)
    return mill.solver_for(board.kind).explain(board.rows, style)


def _distinct_puzzles(spec: Spec, seed: int, count: int) -> Iterator[Puzzle]:
    candidates = mill.candidates(spec, seed, count_from())
    seen: set[str] = set()
    misses: Counter[str] = Counter()
    while len(seen) < count:
        candidate = next(candidates)
        if candidate.puzzle and candidate.puzzle.id not in seen:
            seen.add(candidate.puzzle.id)
            misses.clear()
            yield candidate.puzzle
            continue
        misses["duplicate" if candidate.puzzle else candidate.outcome] += 1
        if misses.total() >= PATIENCE:
            raise ShortfallError(
                f"gave up after {len(seen)} of {count} puzzles: the last {PATIENCE} candidates "
                f"were lost, most of them as {misses.most_common(1)[0][0]}"
            )


def _require_between(name: str, value: int, most: int) -> None:
    if not isinstance(value, int) or not 0 <= value <= most:
        raise InputError(f"{name} must be a whole number from 0 to {most}, not {value!r:.40}")


def _require_one_of(name: str, value: str | None, choices: tuple[str, ...]) -> None:
    if value is not None and value not in choices:
        raise InputError(f"{name} must be {' or '.join(choices)}, not {value!r:.40}")
