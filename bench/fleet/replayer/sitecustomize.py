"""Runs at the start of a real worker, which then sleeps where it would make a candidate.

It gives recorded candidates in turn, each with an id of its own so that none is a duplicate.
"""

import hashlib
import math
import pickle
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from gridmill import candidates
from gridmill.model.recipe import Recipe
from gridmill.model.results import Candidate
from gridmill_pipeline.jobs import sampling
from gridmill_workers import kernels

SECONDS, RECORDED = pickle.loads(Path("recording.pickle").read_bytes())


def replay(recipe: Recipe, seed: int, indexes: Iterable[int]) -> Iterator[Candidate]:
    own = list(indexes)
    time.sleep(SECONDS * len(own))
    for index in own:
        one = RECORDED[index % len(RECORDED)]
        own_id = hashlib.sha256(f"{seed} {index}".encode()).hexdigest()[:24]
        scale = SECONDS / sum(one.cpu_seconds.values())
        cpu_seconds = {stage: scale * seconds for stage, seconds in one.cpu_seconds.items()}
        puzzle = one.puzzle and one.puzzle._replace(id=own_id)
        yield replace(one, puzzle=puzzle, cpu_seconds=cpu_seconds)


candidates.make_candidates = replay
# To measure a candidate, each child would load the engine.
sampling.price_of = lambda recipe: math.inf
kernels.load_for_forks = lambda kinds: None
