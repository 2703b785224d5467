"""Ties: pairs of nodes that must lie on one path. They make a shape matter to its solution.

No path of a partition touches itself, so tied neighbours are joined. A warp is then used if its
ends are tied, and a bridge is crossed if each way is tied to its two neighbours. A wall whose
sides are tied keeps a path from a short cut, so that the puzzle needs it under `both`.
"""

from collections import Counter
from collections.abc import Iterable

from gridmill.engine.jit import inlined
from gridmill.engine.state import State
from gridmill.kinds.numberlink.solve.shaping import Graph
from gridmill.kinds.numberlink.solve.state import NO_NODE, next_node
from gridmill.model.terms import Segment


def set_ties(s: State, graph: Graph, wanted: Iterable[Segment]) -> None:
    """Tie some pairs of cells, and whatever the graph's bridges need."""
    width = graph.width
    ties = {(r * width + c, other_r * width + other_c) for (r, c), (other_r, other_c) in wanted}
    for way_down, (row, column) in enumerate(graph.shape.bridges, width * graph.height):
        for node in (row * width + column, way_down):
            neighbours = set(graph.neighbours[node].tolist()) - {NO_NODE}
            ties |= {(min(node, other), max(node, other)) for other in neighbours}
    s["tie_count"] = len(ties)
    if ties:
        counts, tied = Counter[int](), s["tied"]
        for pair in ties:
            for node, other in (pair, pair[::-1]):
                tied[node, counts[node]] = other
                counts[node] += 1
        s["ties_at"][: len(graph.cells)] = 0
        s["ties_at"][list(counts)] = list(counts.values())


@inlined
def ties_broken(s: State, end: int, cell: int, side: int) -> int:
    """How many more ties a move would break than mend."""
    if s.tie_count == 0:
        return 0
    taker, loser, previous = s.owner[end], s.owner[cell], s.link[cell, 1 - side]
    s.walk_count += 1
    broken = 0
    while cell != NO_NODE:
        s.last_walk[cell] = s.walk_count
        for index in range(s.ties_at[cell]):
            other = s.tied[cell, index]
            # A tie that is taken whole was counted as broken at its first end.
            if s.owner[other] == taker or s.last_walk[other] == s.walk_count:
                broken -= 1
            elif s.owner[other] == loser:
                broken += 1
        cell, previous = next_node(s, cell, previous), cell
    return broken
