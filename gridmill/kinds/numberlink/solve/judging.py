"""Verdicts and grades of the board in a state record: the Python face of the kernels."""

from gridmill.engine import jit
from gridmill.engine.scoring import GUESS, score_of
from gridmill.engine.search import CALLED_OFF, HIT_CAP, VERDICTS
from gridmill.engine.state import State, new_state
from gridmill.engine.symmetry import board_id
from gridmill.kinds.numberlink.board import KIND, pairs_of
from gridmill.kinds.numberlink.explain import explaining
from gridmill.kinds.numberlink.generate import partitions, repair
from gridmill.kinds.numberlink.solve import grading, proof, stretching
from gridmill.kinds.numberlink.solve.state import NO_CELL, STATE
from gridmill.kinds.numberlink.tiers import RUNGS, tier_of
from gridmill.kinds.numberlink.variants import Rule, Style
from gridmill.model.board import Board
from gridmill.model.grade import Grade
from gridmill.model.packing import BLANK, unpack_paths
from gridmill.model.terms import Verdict


def ready_state() -> State:
    """A new record, with every kernel loaded."""
    jit.load(
        "Numberlink",
        STATE,
        grading.take_board,
        grading.climb,
        grading.open_after,
        grading.ladder_cost,
        proof.count_routings,
        partitions.draw_partition,
        repair.shake,
        explaining.argue,
    )
    return new_state(STATE)


def take(s: State, board: Board) -> None:
    """Put a board into the record, in its canonical form."""
    ranks = {number: rank for rank, number in enumerate(sorted(pairs_of(board)), 1)}
    cells = [BLANK if clue is None else ranks[clue] for row in board.rows for clue in row]
    s["width"], s["height"] = board.width, board.height
    s["cells"][: len(cells)] = cells
    grading.take_board(s)


def take_as_it_lies(s: State, board: Board) -> None:
    """Put a board into the record without turning it."""
    names = {number: name for name, number in enumerate(pairs_of(board), 1)}
    cells = [BLANK if clue is None else names[clue] for row in board.rows for clue in row]
    s["width"], s["height"] = s["canon_width"], s["canon_height"] = board.width, board.height
    s["canon"][: len(cells)] = cells


def identify(s: State) -> str:
    canon = s["canon"][: s["width"] * s["height"]].tobytes()
    return board_id(KIND, int(s["canon_width"]), canon)


def solution(s: State, slot: int) -> bytes:
    packed: bytes = s["solutions"][slot, : s["solution_size"][slot]].tobytes()
    return packed


def search(s: State, rule: Rule, cap: int, guided: bool = False) -> tuple[Verdict, int, bool]:
    """The verdict, its branch points, and whether any routing was seen, with gaps or without."""
    found = proof.count_routings(s, True, False, guided, cap)
    branches = int(s["branches"])
    routed = found not in (0, HIT_CAP)
    if found == CALLED_OFF or (found == 2 and rule == "fill"):
        if not guided:
            _guide_by_first_routing(s, stretch=rule == "fill")
        found = proof.count_routings(s, False, rule == "fill", True, cap - branches)
        branches += int(s["branches"])
        if found == 1 and rule == "both":
            found = 0
    return VERDICTS[found], branches, routed


def grade(s: State, style: Style, must_fill: bool = True) -> Grade:
    left = grading.climb(s, must_fill, style == "classic")
    if left == 0:
        tier = tier_of(float(s["probe_effort"]), style, int(s["width"] * s["height"]))
        return Grade(style, RUNGS[s["rung"]], tier, score_of(s["effort"]))
    if left == grading.IMPOSSIBLE:
        # The solution breaks the convention, so a person could not have relied on it.
        left = grading.climb(s, must_fill, False)
    return Grade(style, None, "expert", score_of(s["effort"] + GUESS + left))


def _guide_by_first_routing(s: State, stretch: bool) -> None:
    width, height = int(s["width"]), int(s["height"])
    links = stretching.links_of(unpack_paths(solution(s, 0)))
    if stretch:
        stretching.stretch(links, width, height)
    s["link"][: width * height] = NO_CELL
    for (row, column), neighbours in links.items():
        s["link"][row * width + column, : len(neighbours)] = [r * width + c for r, c in neighbours]
