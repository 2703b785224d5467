"""How many candidates to make for the aims that the stock cannot meet, and when to give up.

The work goes in rounds. Aims whose bands touch are tried as one *run*, since a candidate finds a
wider band far sooner. What a round leaves missing makes shorter runs for the next.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gridmill.model.recipe import Recipe
from gridmill.model.tiers import SCORE_TICK, Band
from gridmill_pipeline.packs.needs import Aim

# In points of score. Candidates would gather at the near edge of a wider run.
WIDEST_RUN = 0.2
# The candidates for each missing puzzle, before anything is known of the yield.
FIRST_COST = 2
# From one round to the next, that figure grows at most this many times.
GROWTH = 4


@dataclass
class Run:
    """Aims of one recipe, with the puzzles that each lacks."""

    recipe: Recipe
    band: Band
    missing: dict[Aim, int]
    candidates: int = 0


class Effort:
    """What one command has learned of its aims."""

    def __init__(self) -> None:
        # The candidates that a puzzle is expected to take, and those spent since the last gain.
        self._costs: dict[Aim, float] = {}
        self._misses: Counter[Aim] = Counter()
        self._last_round: list[Run] = []

    def has_given_up(self, aim: Aim) -> bool:
        return self._misses[aim] >= aim.max_misses

    def next_round(self, missing: Mapping[Aim, int]) -> list[Run]:
        """From the puzzles that each aim still lacks, the candidates to make now."""
        for run in self._last_round:
            self._learn_from(run, missing)
        left = {aim: count for aim, count in missing.items() if not self.has_given_up(aim)}
        self._last_round = list(_runs_of(left))
        for run in self._last_round:
            costs = (self._costs.get(aim, FIRST_COST) * count for aim, count in run.missing.items())
            # More than this would only add to the proof that the run is hopeless.
            enough = max(aim.max_misses - self._misses[aim] for aim in run.missing)
            least = FIRST_COST * sum(run.missing.values())
            run.candidates = min(math.ceil(sum(costs)), max(enough, GROWTH * least))
        return self._last_round

    def _learn_from(self, run: Run, missing: Mapping[Aim, int]) -> None:
        gained = sum(max(0, count - missing.get(aim, 0)) for aim, count in run.missing.items())
        dearest = GROWTH * run.candidates / sum(run.missing.values())
        for aim in run.missing:
            self._costs[aim] = min(run.candidates / gained, dearest) if gained else dearest
            self._misses[aim] = 0 if gained else self._misses[aim] + run.candidates


def _runs_of(missing: Mapping[Aim, int]) -> Iterator[Run]:
    runs: dict[tuple[Recipe, int], list[Run]] = defaultdict(list)
    for aim in sorted(missing, key=lambda aim: aim.band):
        own = runs[aim.recipe, aim.max_misses]
        if not own or not _continues(own[-1].band, aim.band):
            own.append(Run(aim.recipe, aim.band, {}))
        own[-1].band = Band(own[-1].band.least, max(own[-1].band.most, aim.band.most))
        own[-1].missing[aim] = missing[aim]
    return (run for own in runs.values() for run in own)


def _continues(run: Band, band: Band) -> bool:
    return band.least < run.most + 2 * SCORE_TICK and band.most - run.least <= WIDEST_RUN
