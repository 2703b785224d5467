"""What makes a board unique: taut paths, and the fill rule."""

from itertools import islice
from typing import Final

from gridmill import mill
from gridmill.kinds.numberlink.experiments import count_solutions
from gridmill.model.terms import Rows
from gridmill.study import sampling
from gridmill.study.figures import Count, Figure, Table, median, most, share
from gridmill.study.plan import Plan, size_name

MOST_ROUTINGS: Final = 500


def tautness(plan: Plan) -> Table:
    table: list[dict[str, Figure]] = []
    for size in plan.sizes:
        for pairs in (sampling.usual_pairs(size), *sampling.fixed_pairs(size)):
            for taut in (True, False):
                boards = islice(sampling.candidates(plan, size, pairs, taut), plan.samples)
                verdicts = [sampling.verdict_of(rows, plan) for rows in boards]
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
        "Taut partitions give unique boards",
        "The share of random partitions whose board is unique under fill: over a range of pair "
        "counts, and at three fixed counts. In an untaut partition some path runs beside itself. "
        "A search that hits the cap counts as not unique.",
        table,
        chart=(("size", "pairs", "partition"), "unique"),
    )


def without_fill(plan: Plan) -> Table:
    table: list[dict[str, Figure]] = []
    for size in plan.sizes:
        counts = [
            _routings(rows, plan) for rows in sampling.unique_boards(plan, size)[: plan.samples]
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
        "Without the fill rule",
        "Boards of taut partitions that are unique under fill, solved again with cells allowed "
        f"to stay empty. Counting stops at {MOST_ROUTINGS:,} routings or at the cap.",
        table,
        chart=(("size",), "single_routing"),
    )


def _routings(rows: Rows, plan: Plan) -> Count:
    verdict = mill.solver_for("numberlink").prove(rows, "free", plan.cap).verdict
    if verdict != "multiple":
        return Count(1, lower_bound=verdict == "capped")
    found = count_solutions(rows, False, MOST_ROUTINGS, plan.cap)
    return Count(found or 2, lower_bound=found in (None, MOST_ROUTINGS))
