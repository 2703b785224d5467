"""What makes a board unique: taut paths, and the fill rule."""

from itertools import islice
from typing import Final

from gridmill.kinds import solver_for
from gridmill.kinds.numberlink.experiments import count_solutions
from gridmill.model.board import Board
from gridmill.study import sampling
from gridmill.study.figures import Count, Figure, Table, median, most, share
from gridmill.study.plan import StudyPlan, size_name

MOST_ROUTINGS: Final = 500


def tautness(plan: StudyPlan) -> Table:
    table: list[dict[str, Figure]] = []
    for size in plan.sizes:
        for pairs in (sampling.usual_pairs(size), *sampling.fixed_pairs(size)):
            for taut in (True, False):
                boards = islice(sampling.candidates(plan, size, pairs, taut), plan.samples)
                verdicts = [sampling.verdict_of(board, plan) for board in boards]
                table.append(
                    {
                        "size": size_name(size),
                        "pairs": sampling.pairs_name(pairs),
                        "partition": "taut" if taut else "untaut",
                        "unique": share([verdict == "unique" for verdict in verdicts]),
                        "cap_hits": verdicts.count("capped"),
                    }
                )
    return Table(
        "tautness",
        "Numberlink: taut partitions give unique boards",
        "The share of random partitions whose board is unique under fill: over a range of pair "
        "counts, and at three fixed counts. In an untaut partition some path runs beside itself. "
        "A search that hits the cap counts as not unique.",
        table,
        chart=(("size", "pairs", "partition"), "unique"),
    )


def without_fill(plan: StudyPlan) -> Table:
    table: list[dict[str, Figure]] = []
    for size in plan.sizes:
        counts = [
            _routings(board, plan) for board in sampling.unique_boards(plan, size)[: plan.samples]
        ]
        several = [count for count in counts if count.value > 1]
        table.append(
            {
                "size": size_name(size),
                "single_routing": share([count == Count(1) for count in counts]),
                "median_routings": median(counts),
                "median_where_several": median(several),
                "most_routings": most(counts),
                "lower_bounds": sum(count.lower_bound for count in counts),
            }
        )
    return Table(
        "without_fill",
        "Numberlink: without the fill rule",
        "Boards of taut partitions that are unique under fill, solved again with cells allowed "
        f"to stay empty. Counting stops at {MOST_ROUTINGS:,} routings or at the cap.",
        table,
        chart=(("size",), "single_routing"),
    )


def _routings(board: Board, plan: StudyPlan) -> Count:
    verdict = solver_for("numberlink").prove(board, {"rule": "free"}, plan.cap).verdict
    if verdict != "multiple":
        return Count(1, lower_bound=verdict == "capped")
    found = count_solutions(board, must_fill=False, most=MOST_ROUTINGS, cap=plan.cap)
    return Count(found or 2, lower_bound=found in (None, MOST_ROUTINGS))
