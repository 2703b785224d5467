"""The `reach` test: can each pair still meet, and can each cell still be reached?"""

from gridmill.engine.facts import cite
from gridmill.engine.jit import inlined, kernel
from gridmill.engine.sites import SIDES
from gridmill.engine.state import CROSSED, OPEN, State, point_at, turned


@kernel
def first_cut_off(s: State) -> int:
    """A number that cannot meet its partner, or a cell that no number can reach; else 0.

    Cells on no number's line fall into regions. A number passes freely through any region that
    its line's loose end opens onto, so one flood of the board serves every number.
    """
    regions = _mark_regions(s)
    for region in range(regions + 1):
        s.region_visitor[region] = 0
    for number in range(1, s.pair_count + 1):
        first, second = _loose_end(s, s.ends[2 * number]), _loose_end(s, s.ends[2 * number + 1])
        if first != s.ends[2 * number + 1] and not _can_meet(s, number, first, second):
            stuck: int = s.ends[2 * number]
            return stuck
    if s.must_fill:
        for row in range(s.canon_height):
            for column in range(s.canon_width):
                point = point_at(s, row, column)
                if s.value[point] == OPEN and s.region_visitor[s.region[point]] == 0:
                    return point
    return 0


@kernel
def cite_enclosure(s: State, start: int) -> None:
    """Cite the crosses and the other numbers' lines that hem in a number, or an empty cell."""
    for at in range(s.area):
        s.region[at] = 0
    s.region[start], s.flood[0] = 1, start
    size, index = 1, 0
    while index < size:
        point = s.flood[index]
        index += 1
        for direction in range(4):
            segment = point + s.toward[direction]
            onward = segment + s.toward[direction]
            passable = s.value[onward] == OPEN or s.value[onward] == s.value[start]
            if s.value[segment] != CROSSED and passable and s.region[onward] == 0:
                s.region[onward], s.flood[size] = 1, onward
                size += 1
    for index in range(size):
        for direction in range(4):
            segment = s.flood[index] + s.toward[direction]
            onward = segment + s.toward[direction]
            if s.region[onward] == 0:
                cite(s, segment if s.value[segment] == CROSSED else onward)


@inlined
def _mark_regions(s: State) -> int:
    for at in range(s.area):
        s.region[at] = 0
    regions = 0
    for row in range(s.canon_height):
        for column in range(s.canon_width):
            start = point_at(s, row, column)
            if s.value[start] != OPEN or s.region[start] != 0:
                continue
            regions += 1
            s.region[start], s.flood[0] = regions, start
            waiting = 1
            while waiting > 0:
                waiting -= 1
                point = s.flood[waiting]
                for direction in range(4):
                    segment = point + s.toward[direction]
                    onward = segment + s.toward[direction]
                    unclaimed = (s.value[onward] == OPEN) & (s.region[onward] == 0)
                    if s.value[segment] != CROSSED and unclaimed:
                        s.region[onward], s.flood[waiting] = regions, onward
                        waiting += 1
    s.work += s.width * s.height
    return regions


@kernel
def _loose_end(s: State, point: int) -> int:
    back = 0
    while True:
        onward = s.site[point] & SIDES & ~back
        if onward == 0:
            return point
        direction = (onward > 1) + (onward > 2) + (onward > 4)
        point += 2 * s.toward[direction]
        back = 1 << turned(direction, 2)


@inlined
def _can_meet(s: State, number: int, first: int, second: int) -> bool:
    meets = False
    for end, mark in ((first, number), (second, -number)):
        for direction in range(4):
            segment = end + s.toward[direction]
            onward = segment + s.toward[direction]
            if s.value[segment] != OPEN:
                continue
            region = s.region[onward]
            meets |= onward == first or (region != 0 and s.region_visitor[region] == -mark)
            s.region_visitor[region] = mark
    return meets
