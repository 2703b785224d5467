"""What each rung decides, and what it costs a search."""

from collections.abc import Iterator, Sequence
from itertools import islice

from gridmill.candidates import ladder_costs, make_candidates
from gridmill.kinds import kind_named
from gridmill.kinds.numberlink.variants import Style
from gridmill.model.board import Board
from gridmill.recipes import parse_recipe
from gridmill.study import sampling
from gridmill.study.figures import Count, Figure, Table, mean_share, median, most, share
from gridmill.study.plan import Size, StudyPlan, size_name

_COST_METHOD = (
    "The branch points that a depth-first search needs to prove a board unique when it "
    "propagates with one rung. A search that hits the cap gives a lower bound, marked ≥."
)


def decided_by_rung(plan: StudyPlan) -> Table:
    table: list[dict[str, Figure]] = []
    rungs = kind_named("numberlink").rungs
    for size in plan.sizes:
        more = sampling.fixed_pairs(size)[1]
        table += [_row(plan, size, None, "pure", rung) for rung in rungs]
        table += [_row(plan, size, None, "classic", rung) for rung in ("chain", "probe")]
        table += [_row(plan, size, more, "pure", rung) for rung in ("chain", "probe")]
    return Table(
        "settled",
        "Numberlink: what each rung settles",
        "Boards of taut partitions that are unique under fill. Each rung includes those before "
        "it, and runs until nothing changes.",
        table,
        chart=(("size", "pairs", "style", "rung"), "segments_settled"),
    )


def _row(
    plan: StudyPlan, size: Size, pairs: tuple[int, int] | None, style: Style, rung: str
) -> dict[str, Figure]:
    boards = sampling.unique_boards(plan, size, pairs)[: plan.samples]
    left = [sampling.left_open(board, rung, style) for board in boards]
    segments = 2 * size[0] * size[1] - sum(size)
    return {
        "size": size_name(size),
        "pairs": sampling.pairs_name(pairs or sampling.usual_pairs(size)),
        "style": style,
        "rung": rung,
        "segments_settled": mean_share([1 - count / segments for count in left]),
        "boards_finished": share([count == 0 for count in left]),
    }


def numberlink_costs(plan: StudyPlan) -> Table:
    table: list[dict[str, Figure]] = []
    for size in plan.sizes:
        sample = sampling.unique_boards(plan, size)[: plan.boards]
        table += _costs("numberlink", sample, size, plan)
    method = f"{_COST_METHOD} The boards are those of taut partitions that are unique under fill."
    return _cost_table("numberlink", method, table)


def slitherlink_costs(plan: StudyPlan) -> Table:
    table: list[dict[str, Figure]] = []
    for size in plan.sizes:
        table += _costs("slitherlink", list(_expert_loops(plan, size)), size, plan)
    method = f"{_COST_METHOD} The boards are generated expert puzzles."
    return _cost_table("slitherlink", method, table)


def _expert_loops(plan: StudyPlan, size: Size) -> Iterator[Board]:
    options = {"kind": "slitherlink", "width": size[0], "height": size[1], "difficulty": "expert"}
    indexes = range(sampling.DRAWS_PER_BOARD * plan.boards)
    made = make_candidates(parse_recipe(options), plan.seed, indexes)
    return islice((each.puzzle.board for each in made if each.puzzle), plan.boards)


def _costs(
    kind: str, boards: Sequence[Board], size: Size, plan: StudyPlan
) -> list[dict[str, Figure]]:
    costs: dict[str, list[Count]] = {rung: [] for rung in kind_named(kind).rungs}
    for board in boards:
        for search in ladder_costs(board, plan.cap):
            costs[search.rung].append(Count(search.branches, search.capped))
    return [
        {
            "size": size_name(size),
            "rung": rung,
            "median_cost": median(counts),
            "highest_cost": most(counts),
            "no_branch": share([count == Count(0) for count in counts]),
            "cap_hits": share([count.lower_bound for count in counts]),
        }
        for rung, counts in costs.items()
    ]


def _cost_table(kind: str, method: str, rows: list[dict[str, Figure]]) -> Table:
    title = f"{kind.capitalize()}: ladder cost"
    return Table(f"{kind}_cost", title, method, rows, chart=(("size", "rung"), "median_cost"))
