"""The experiments behind the method."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Final

import orjson

from gridmill.model.terms import ENGINE_VERSION, FORMAT_VERSION
from gridmill.study import exact, reach, rungs, uniqueness
from gridmill.study.figures import CONFIDENCE, Table
from gridmill.study.plan import StudyPlan, size_name

EXPERIMENTS: Final[tuple[Callable[[StudyPlan], Table], ...]] = (
    exact.exact_figures,
    uniqueness.tautness,
    rungs.decided_by_rung,
    uniqueness.without_fill,
    rungs.numberlink_costs,
    rungs.slitherlink_costs,
    reach.reach_against_chain,
    reach.smallest_witness,
)


def summary(plan: StudyPlan) -> str:
    return (
        f"Engine {ENGINE_VERSION}, seed {plan.seed}, a cap of {plan.cap:,} branch points. Samples "
        f"hold {plan.samples:,} boards, and {plan.boards:,} for ladder costs. A sampled figure is "
        f"followed by its {CONFIDENCE:.0%} interval."
    )


def document(plan: StudyPlan, tables: Sequence[Table]) -> bytes:
    """The study as JSON: its plan, and each table's rows under the table's key."""
    head = {"format": FORMAT_VERSION, "engine": ENGINE_VERSION, "confidence": CONFIDENCE}
    settings = asdict(plan) | {"sizes": list(map(size_name, plan.sizes))}
    results = {table.key: table.rows for table in tables}
    return orjson.dumps(
        head | settings | results, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
    )
