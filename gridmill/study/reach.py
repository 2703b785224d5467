"""Whether `reach` ever helps."""

from gridmill.kinds.numberlink.experiments import cost_as_it_lies
from gridmill.model.board import Board
from gridmill.study import exact, sampling
from gridmill.study.figures import Figure, Table, mean_share, share
from gridmill.study.plan import StudyPlan, size_name


def reach_against_chain(plan: StudyPlan) -> Table:
    table: list[dict[str, Figure]] = []
    for size in plan.sizes:
        boards = sampling.unique_boards(plan, size)[: plan.samples]
        costs = [both for board in boards if (both := _costs(board, plan))]
        helped = [(chain, reach) for chain, reach in costs if reach < chain]
        settles_more = [
            sampling.left_open(board, "reach", "pure") < sampling.left_open(board, "chain", "pure")
            for board in boards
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
        "Numberlink: does reach help?",
        "Reach is only a test, so it settles no segment of a solvable board; but it can end a "
        "hopeless branch early. Here the same search runs with chain and with reach, on boards of "
        "taut partitions that are unique under fill. Boards that hit the cap are left out.",
        table,
        chart=(("size",), "saves_branches"),
    )


def smallest_witness(plan: StudyPlan) -> Table:
    table: list[dict[str, Figure]] = []
    for height, width in exact.GRIDS:
        unique = [
            board for board, count in exact.solution_counts(height, width).items() if count == 1
        ]
        if height != width:
            unique += [Board(board.kind, list(zip(*board.rows, strict=True))) for board in unique]
        costs = {board: both for board in unique if (both := _costs(board, plan))}
        witnesses = [board for board, (chain, reach) in costs.items() if reach < chain]
        best = min(
            witnesses,
            key=lambda board: (_pairs(board), costs[board][1] - costs[board][0]),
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
        "Numberlink: the smallest witness",
        "Every unique board of the small grids, upright and on its side, until reach saves a "
        "branch. The search branches on the first open segment in row order. The board shown has "
        "the fewest pairs.",
        table,
    )


def _costs(board: Board, plan: StudyPlan) -> tuple[int, int] | None:
    """The branch points with `chain` and with `reach`, unless a search hit the cap."""
    chain = cost_as_it_lies(board, "chain", plan.cap)
    # A search with no branch has none to save.
    reach = cost_as_it_lies(board, "reach", plan.cap) if chain.branches else chain
    return None if chain.capped or reach.capped else (chain.branches, reach.branches)


def _pairs(board: Board) -> int:
    return max(board.clues().values())


def _picture(board: Board) -> str:
    return "\n".join("".join(str(clue or ".") for clue in row) for row in board.rows)
