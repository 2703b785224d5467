"""Verdicts and grades of the board in a state record: the Python face of the kernels."""

from collections.abc import Iterable

from gridmill.engine import transfer
from gridmill.engine.scoring import tier_and_score
from gridmill.engine.search import CALLED_OFF, HIT_CAP, VERDICTS
from gridmill.engine.state import State
from gridmill.kinds.numberlink.board import pairs_of
from gridmill.kinds.numberlink.rungs import LADDER, NO_RUNG
from gridmill.kinds.numberlink.solve import grading, person, proof, stretching
from gridmill.kinds.numberlink.solve.state import NO_CELL
from gridmill.kinds.numberlink.tiers import TIERS
from gridmill.kinds.numberlink.variants import Rule, Style
from gridmill.model.board import Board
from gridmill.model.grade import Grade
from gridmill.model.packing import unpack_paths
from gridmill.model.terms import Difficulty, Verdict


def set_board(s: State, board: Board) -> None:
    """Put a board into the record, in its canonical form."""
    transfer.write_cells(s, board, _numbered_from_one(sorted(pairs_of(board))))
    grading.canonicalise_board(s)


def set_board_unturned(s: State, board: Board) -> None:
    # The kernels take the pairs to be numbered in reading order.
    transfer.write_cells(s, board, _numbered_from_one(pairs_of(board)))
    transfer.leave_unturned(s)


def search(s: State, rule: Rule, cap: int, *, guided: bool = False) -> tuple[Verdict, int, bool]:
    """The verdict, its branch points, and whether any routing was seen, with gaps or without."""
    found = proof.count_routings(s, reduced_only=True, must_fill=False, guided=guided, cap=cap)
    branches = int(s["branches"])
    routed = found not in (0, HIT_CAP)
    if found == CALLED_OFF or (found == 2 and rule == "fill"):
        if not guided:
            _guide_by_first_routing(s, stretch=rule == "fill")
        found = proof.count_routings(
            s, reduced_only=False, must_fill=rule == "fill", guided=True, cap=cap - branches
        )
        branches += int(s["branches"])
        if found == 1 and rule == "both":
            found = 0
    return VERDICTS[found], branches, routed


def grade(s: State, style: Style, cells_on_paths: int) -> Grade:
    """Only the rung depends on the style."""
    must_fill = cells_on_paths == s["width"] * s["height"]
    rung = grading.lowest_rung(s, bool(must_fill), taut=style == "classic")
    return Grade(style, None if rung == NO_RUNG else LADDER.names[rung], *rate(s, cells_on_paths))


def rate(s: State, cells_on_paths: int) -> tuple[Difficulty, float]:
    """People take for granted that no path runs beside itself, whether they are told so or not."""
    if not person.solve(s, cells_on_paths, taut=True):
        # The solution breaks the convention, so a person could not have relied on it.
        person.solve(s, cells_on_paths, taut=False)
    return tier_and_score(s, TIERS)


def _numbered_from_one(numbers: Iterable[int]) -> dict[int, int]:
    return {number: rank for rank, number in enumerate(numbers, 1)}


def _guide_by_first_routing(s: State, stretch: bool) -> None:
    width, height = int(s["width"]), int(s["height"])
    links = stretching.links_of(unpack_paths(transfer.read_packed_solution(s, 0)))
    if stretch:
        stretching.stretch(links, width, height)
    s["link"][: width * height] = NO_CELL
    for (row, column), neighbours in links.items():
        s["link"][row * width + column, : len(neighbours)] = [r * width + c for r, c in neighbours]
