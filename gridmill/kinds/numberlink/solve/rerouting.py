"""Looking for a shorter routing than the one in `owner` and `link`, with no search.

A few paths that lie together are lifted, and laid again one by one, each by its shortest way. If
all fit and a cell is left over, that is another routing. If none is found, nothing is proved.
"""

from typing import Final

from gridmill.engine.jit import entry, inlined, kernel
from gridmill.engine.random import random_below, seed_random
from gridmill.engine.state import State
from gridmill.kinds.numberlink.solve.state import NO_NODE, next_node

_FEWEST_LIFTED: Final = 2
_MOST_LIFTED: Final = 8
# A random walk picks the paths. It may be shut in by walls, so it stops after so many steps a path.
_STEPS_PER_PATH: Final = 8


@entry
def find_shorter_routing(s: State, tries: int) -> bool:
    """If it finds one, that is the second of `routings`."""
    for _ in range(tries):
        _pick_paths(s, _FEWEST_LIFTED + random_below(s, _MOST_LIFTED - _FEWEST_LIFTED + 1))
        if _lay_again(s, _lift(s)) > 0:
            _keep_routing(s)
            return True
    return False


@entry
def route_from_nothing(s: State) -> bool:
    """Try once to lay every path, given only `path_end`. That needs a board with room to spare.

    If it succeeds, that is the second of `routings`.
    """
    s.trial += 1
    s.lifted_count = s.path_count
    for index in range(s.cell_count):
        s.free_in[s.nodes[index]] = s.trial
    for path in range(1, s.path_count + 1):
        s.lifted[path - 1], s.lifted_in[path] = path, s.trial
        s.free_in[s.path_end[path, 0]] = s.free_in[s.path_end[path, 1]] = 0
    if _lay_again(s, s.cell_count - 2 * s.path_count) < 0:
        return False
    _keep_routing(s)
    return True


@entry
def seed_rerouting(s: State) -> None:
    """For a user's board, whose verdict must not depend on what the state did before."""
    seed_random(s, 0, 0)


@inlined
def _pick_paths(s: State, wanted: int) -> None:
    s.trial += 1
    s.lifted_count, node = 0, s.nodes[random_below(s, s.cell_count)]
    for _ in range(_STEPS_PER_PATH * wanted):
        path = s.owner[node]
        if s.lifted_in[path] != s.trial:
            s.lifted_in[path] = s.trial
            s.lifted[s.lifted_count] = path
            s.lifted_count += 1
            if s.lifted_count == wanted:
                return
        onward = s.neighbour[node, random_below(s, s.degree)]
        node = node if onward == NO_NODE else onward


@inlined
def _lift(s: State) -> int:
    """Free all cells of the paths in `lifted` but their ends, and count them."""
    freed = 0
    for index in range(s.lifted_count):
        first, last = s.path_end[s.lifted[index], 0], s.path_end[s.lifted[index], 1]
        previous, node = first, next_node(s, first, NO_NODE)
        while node != last:
            s.free_in[node] = s.trial
            freed += 1
            previous, node = node, next_node(s, node, previous)
    return freed


@kernel
def _lay_again(s: State, free: int) -> int:
    """In a random order. Returns how many free cells are left, or -1 if a path is shut in."""
    for index in range(s.lifted_count):
        chosen = index + random_below(s, s.lifted_count - index)
        s.lifted[index], s.lifted[chosen] = s.lifted[chosen], s.lifted[index]
        first, last = s.path_end[s.lifted[index], 0], s.path_end[s.lifted[index], 1]
        if not _flood(s, last, first):
            return -1
        node = s.came_from[first]
        while node != last:
            s.free_in[node] = 0
            free -= 1
            node = s.came_from[node]
    return free


@inlined
def _flood(s: State, start: int, goal: int) -> bool:
    """Breadth first, through free cells. Each flood prefers other sides, so that tries differ."""
    s.flood_count += 1
    s.free_in[goal] = s.trial
    first_side = random_below(s, s.degree)
    s.flood[0], size, index = start, 1, 0
    while index < size and s.flooded_in[goal] != s.flood_count:
        node = s.flood[index]
        index += 1
        for turn in range(s.degree):
            side = first_side + turn
            onward = s.neighbour[node, side - s.degree * (side >= s.degree)]
            if (s.free_in[onward] == s.trial) & (s.flooded_in[onward] != s.flood_count):
                s.flooded_in[onward], s.came_from[onward] = s.flood_count, node
                s.flood[size] = onward
                size += 1
    s.free_in[goal] = 0
    return bool(s.flooded_in[goal] == s.flood_count)


@kernel
def _keep_routing(s: State) -> None:
    """The lifted paths as they were laid again, and the others as they lie."""
    size = 0
    for path in range(1, s.path_count + 1):
        previous, node = NO_NODE, s.path_end[path, 0]
        while node != s.path_end[path, 1]:
            s.routings[1, size] = node
            size += 1
            linked = next_node(s, node, previous)
            previous, node = node, s.came_from[node] if s.lifted_in[path] == s.trial else linked
        s.routings[1, size], s.routings[1, size + 1] = node, NO_NODE
        size += 2
    s.solution_size[1] = size
