"""Routings that are quick to find on a large board. To find none proves nothing."""

from itertools import pairwise
from typing import Final

from gridmill.engine.state import State
from gridmill.kinds.numberlink.solve import proof, rerouting
from gridmill.kinds.numberlink.solve.shaping import Graph
from gridmill.kinds.numberlink.solve.state import NO_NODE
from gridmill.model.packing import BLANK

# The nodes of each path, in the order of the numbers, and each from the first of its ends.
Routing = list[list[int]]

# A published board of 48x35 takes a fifth of this.
_MOST_BRANCHES: Final = 30_000
_SHARE_OF_THE_CAP: Final = 4
_TRIES_PER_PATH: Final = 200
_TRIES_FROM_NOTHING: Final = 50


def scout(s: State, graph: Graph, cap: int) -> tuple[list[Routing], int]:
    """Up to two routings, and the branch points spent.

    Setters make boards that are full, with no path beside itself. To assume both leaves so few
    choices that even the largest is solved at once.
    """
    s["solution_size"][:] = 0
    limit = min(cap // _SHARE_OF_THE_CAP, _MOST_BRANCHES)
    proof.count_routings(s, reduced_only=True, must_fill=True, guided=False, cap=limit)
    branches, found = int(s["branches"]), kept_routings(s)
    rerouting.seed_rerouting(s)
    if not found:
        _write_ends(s, _ends(s, graph))
        for _ in range(_TRIES_FROM_NOTHING):
            if len(found) < 2 and rerouting.route_from_nothing(s):
                found += [routing for routing in kept_routings(s) if routing not in found]
    elif len(found) == 1:
        _write_partition(s, found[0])
        if rerouting.find_shorter_routing(s, _TRIES_PER_PATH * len(found[0])):
            found = kept_routings(s)
    return found, branches


def kept_routings(s: State) -> list[Routing]:
    """Those that were found since `solution_size` was cleared."""
    routings = []
    for slot, size in enumerate(s["solution_size"].tolist()):
        nodes = s["routings"][slot, :size].tolist()
        stops = [-1, *(at for at, node in enumerate(nodes) if node == NO_NODE)]
        routings.append([nodes[start + 1 : end] for start, end in pairwise(stops)])
    return list(filter(None, routings))


def _ends(s: State, graph: Graph) -> Routing:
    ends: dict[int, list[int]] = {}
    for node, number in enumerate(s["cells"][: len(graph.cells)].tolist()):
        if number != BLANK:
            ends.setdefault(number, []).append(node)
    return [ends[number] for number in sorted(ends)]


def _write_ends(s: State, routing: Routing) -> None:
    s["path_count"] = len(routing)
    s["path_end"][1 : len(routing) + 1] = [(path[0], path[-1]) for path in routing]


def _write_partition(s: State, routing: Routing) -> None:
    _write_ends(s, routing)
    for number, path in enumerate(routing, 1):
        s["owner"][path] = number
        s["link"][path, 0], s["link"][path, 1] = [NO_NODE, *path[:-1]], [*path[1:], NO_NODE]
