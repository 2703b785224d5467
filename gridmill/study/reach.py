"""Whether `reach` ever helps."""

from gridmill.kinds.numberlink.experiments import cost_as_it_lies
from gridmill.model.terms import Rows
from gridmill.study import exact, sampling
from gridmill.study.figures import Figure, Table, mean_share, share
from gridmill.study.plan import Plan, size_name


def reach_against_chain(plan: Plan) -> Table:
    table: list[dict[str, Figure]] = []
    for size in plan.sizes:
        boards = sampling.unique_boards(plan, size)[: plan.samples]
        costs = [both for rows in boards if (both := _costs(rows, plan))]
        helped = [(chain, reach) for chain, reach in costs if reach < chain]
        settles_more = [
            sampling.left_open(rows, "reach", "pure") < sampling.left_open(rows, "chain", "pure")
            for rows in boards
        ]
        table.append(
            {
                "size": size_name(size),
                "settles_more": sum(settles_more),
                "saves_branches": share([reach < chain for chain, reach in costs]),
                "saving_where_it_helps": mean_share([1 - reach / chain for chain, reach in helped]),
                "chain_branches": sum(chain for chain, _ in costs),
                "reach_branches": sum(reach for _, reach in costs),
                "cap_hits": len(boards) - len(costs),
            }
        )
    return Table(
        "reach",
        "Does reach help?",
        "Reach is only a test, so it settles no segment of a solvable board; but it can end a "
        "hopeless branch early. Here the same search runs with chain and with reach, on boards of "
        "taut partitions that are unique under fill. Boards that hit the cap are left out.",
        table,
        chart=(("size",), "saves_branches"),
    )


def smallest_witness(plan: Plan) -> Table:
    table: list[dict[str, Figure]] = []
    for height, width in exact.GRIDS:
        unique = [
            rows for rows, count in exact.solution_counts(height, width).items() if count == 1
        ]
        if height != width:
            unique += [tuple(zip(*rows, strict=True)) for rows in unique]
        costs = {rows: both for rows in unique if (both := _costs(rows, plan))}
        witnesses = [rows for rows, (chain, reach) in costs.items() if reach < chain]
        best = min(
            witnesses,
            key=lambda rows: (_pairs(rows), costs[rows][1] - costs[rows][0]),
            default=None,
        )
        table.append(
            {
                "grid": f"{height}x{width}",
                "unique_boards": len(costs),
                "witnesses": len(witnesses),
                "board": _picture(best) if best else None,
                "chain_branches": costs[best][0] if best else None,
                "reach_branches": costs[best][1] if best else None,
            }
        )
        if best:
            break
    return Table(
        "witness",
        "The smallest witness",
        "Every unique board of the small grids, upright and on its side, until reach saves a "
        "branch. The search branches on the first open segment in row order. The board shown has "
        "the fewest pairs.",
        table,
    )


def _costs(rows: Rows, plan: Plan) -> tuple[int, int] | None:
    """The branch points with `chain` and with `reach`, unless a search hit the cap."""
    chain = cost_as_it_lies(rows, "chain", plan.cap)
    # A search with no branch has none to save.
    reach = cost_as_it_lies(rows, "reach", plan.cap) if chain.branches else chain
    return None if chain.capped or reach.capped else (chain.branches, reach.branches)


def _pairs(rows: Rows) -> int:
    return max(clue or 0 for row in rows for clue in row)


def _picture(rows: Rows) -> str:
    return "\n".join("".join(str(clue or ".") for clue in row) for row in rows)
