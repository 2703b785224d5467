"""The kernels as the study needs them: partitions, counts of solutions, and single rungs."""

from collections.abc import Iterator
from functools import cache

from gridmill.engine import transfer
from gridmill.engine.propagation import NO_HORIZON
from gridmill.engine.search import HIT_CAP
from gridmill.engine.state import State
from gridmill.kinds.numberlink import kernels
from gridmill.kinds.numberlink.generate import partitions
from gridmill.kinds.numberlink.generate.ties import set_ties
from gridmill.kinds.numberlink.rungs import CHAIN, LADDER, PROBE, REACH
from gridmill.kinds.numberlink.solve import grading, judging
from gridmill.kinds.numberlink.solve.shaping import graph_of, set_graph
from gridmill.kinds.numberlink.solve.state import NO_NODE
from gridmill.kinds.numberlink.variants import Style
from gridmill.model.board import Board
from gridmill.model.results import Search
from gridmill.model.shape import PLAIN, Shape
from gridmill.model.terms import DEFAULT_CAP, Point, Solution


@cache
def _state() -> State:
    return kernels.ready_state()


def all_partitions(width: int, height: int) -> Iterator[Solution]:
    """Every way to cut a small grid into paths of two or more cells, each once."""
    free = {(row, column) for row in range(height) for column in range(width)}

    def walks(path: tuple[Point, ...]) -> Iterator[tuple[Point, ...]]:
        """The path and all its continuations, each holding its cells while it is yielded."""
        yield path
        row, column = path[-1]
        for cell in (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column):
            if cell in free:
                free.remove(cell)
                yield from walks((*path, cell))
                free.add(cell)

    def cut(done: Solution) -> Iterator[Solution]:
        if not free:
            yield done
            return
        start = min(free)
        free.remove(start)
        for head in walks((start,)):
            for tail in walks((start,)) if len(head) > 1 else ():
                if len(tail) == 1 or tail[1] > head[1]:
                    yield from cut((*done, tail[:0:-1] + head))
        free.add(start)

    return cut(())


def sample_partition(
    width: int,
    height: int,
    pairs: tuple[int, int],
    taut: bool,
    seed: int,
    index: int,
    shape: Shape = PLAIN,
) -> Solution | None:
    """A random partition with a count of paths in a range, or None if the sampler found none."""
    s = _state()
    graph = graph_of(width, height, shape)
    set_graph(s, graph)
    set_ties(s, graph, ())
    if not partitions.random_partition(s, seed, index, *pairs, min_length=2, taut=taut):
        return None
    links = s["link"][: len(graph.cells)].tolist()
    paths = []
    for cell in sorted(s["path_end"][1 : s["path_count"] + 1].min(axis=1).tolist()):
        path, previous = [], NO_NODE
        while cell != NO_NODE:
            path.append(divmod(int(graph.cells[cell]), width))
            cell, previous = sum(links[cell]) - previous, cell
        paths.append(tuple(path))
    return tuple(paths)


def count_solutions(board: Board, must_fill: bool, most: int, cap: int = DEFAULT_CAP) -> int | None:
    """The number of solutions, counted up to `most` by the plain search. None if capped."""
    judging.set_board(_state(), board)
    rung = CHAIN if must_fill else REACH
    found = grading.ladder_cost(_state(), rung, must_fill, most, cap)
    return None if found == HIT_CAP else found


def open_segments(board: Board, rung: str, style: Style = "pure") -> int | None:
    """How many segments a rung leaves open under `fill`. None if it finds a contradiction."""
    s, number, taut = _state(), LADDER.names.index(rung), style == "classic"
    judging.set_board(s, board)
    depth = NO_HORIZON if number == PROBE else 0
    left = grading.open_after(s, min(number, REACH), depth, must_fill=True, taut=taut)
    return None if left == grading.IMPOSSIBLE else left


def cost_as_it_lies(board: Board, rung: str, cap: int = DEFAULT_CAP) -> Search:
    """A rung's ladder cost on the board as given, where `ladder_costs` turns it first."""
    judging.set_board_unturned(_state(), board)
    found = grading.ladder_cost(
        _state(), LADDER.names.index(rung), must_fill=True, enough=2, cap=cap
    )
    return transfer.read_cost(_state(), rung, found)
