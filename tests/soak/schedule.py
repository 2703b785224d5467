"""Which faults strike whom, and when: a function of the seed and the length alone."""

import random
from typing import NamedTuple

from tests.soak.cluster import WORKERS

SERVERS = ("Postgres", "Redis")
NETWORK_SORTS = ("partition", "one-way partition", "packet loss")
PROCESS_SORTS = ("freeze worker", "freeze parent", "freeze child", "kill worker", "kill child")
SERVER_SORTS = ("crash Postgres", "restart Redis")
SORTS = NETWORK_SORTS + PROCESS_SORTS + SERVER_SORTS
# An outage starts the clock of a stall again, so outages are rare enough for one to show.
DECK = NETWORK_SORTS * 6 + PROCESS_SORTS * 4 + SERVER_SORTS

MEAN_GAP = 4
# Ranges of seconds, with their weights. The last two outlast a lease, and the last a stall's limit.
LENGTHS = {(1, 5): 4, (5, 15): 3, (16, 30): 2, (35, 60): 1}
LONGEST_OUTAGE = 20
# How many workers one fault strikes, with weights.
CROWDS = {1: 8, 2: 2, 4: 1}
# The time for a server or a worker to start, before the like may strike it again.
RESPITE = 5


class Fault(NamedTuple):
    sort: str
    start: float
    end: float
    workers: tuple[int, ...] = ()
    # The servers that are down or, if there are workers, that their packets fail to and from.
    servers: tuple[str, ...] = ()
    directions: tuple[str, ...] = ()
    percent: int = 100

    def __str__(self):
        words = [self.sort]
        if self.workers:
            words.append("worker " + "+".join(map(str, self.workers)))
        if self.directions:
            lost = " and ".join(self.directions)
            words.append(f"{self.percent}% of {lost} of {' and '.join(self.servers)}")
        return ", ".join([*words, f"{self.end - self.start:.1f} s"])

    def clashes_with(self, earlier):
        """Whether the end of one would undo the other. Rules for packets simply add up."""
        if self.start > earlier.end + RESPITE:
            return False
        if self.sort in PROCESS_SORTS and earlier.sort in PROCESS_SORTS:
            return bool(set(self.workers) & set(earlier.workers))
        return self.sort in SERVER_SORTS and self.sort == earlier.sort


def make_schedule(seed, seconds):
    """Faults in the order of their starts. All are over within the seconds."""
    chance = random.Random(seed)
    faults, start = [], 0
    for sort in _dealt(chance):
        start += chance.uniform(0, 2 * MEAN_GAP)
        if start > seconds - 1:
            return faults
        tries = (_fault(chance, sort, start, seconds) for _ in range(20))
        if fault := next((one for one in tries if not any(map(one.clashes_with, faults))), None):
            faults.append(fault)


def _dealt(chance):
    # One of each comes first, so that even a minute's soak has them all.
    yield from chance.sample(SORTS, len(SORTS))
    while True:
        yield from chance.sample(DECK, len(DECK))


def _weighted(chance, weights):
    return chance.choices(list(weights), list(weights.values()))[0]


def _fault(chance, sort, start, seconds):
    end = min(start + chance.uniform(*_weighted(chance, LENGTHS)), seconds)
    if sort in SERVER_SORTS:
        server = SERVERS[SERVER_SORTS.index(sort)]
        return Fault(sort, start, min(end, start + LONGEST_OUTAGE), servers=(server,))
    workers = tuple(sorted(chance.sample(range(1, WORKERS + 1), _weighted(chance, CROWDS))))
    if sort in PROCESS_SORTS:
        return Fault(sort, start, start + 1 if sort == "kill child" else end, workers)
    servers = chance.choice([SERVERS[:1], SERVERS[1:], SERVERS])
    directions = ("requests", "replies")
    if sort == "one-way partition":
        directions = (chance.choice(directions),)
    percent = chance.choice([5, 20, 50]) if sort == "packet loss" else 100
    return Fault(sort, start, end, workers, servers, directions, percent)
