"""Which candidates a job measures. Where time matters, a made-up clock gives it."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from sqlalchemy import func, select

from gridmill.candidates import make_candidates
from gridmill.kinds.slitherlink.options import SlitherlinkOptions
from gridmill.model.results import Search
from gridmill.model.tiers import SCORE_TICK
from gridmill.recipes import parse_recipe
from gridmill_db import models
from gridmill_db.batches import Batch
from gridmill_db.jobs import Job
from gridmill_pipeline.jobs import batch, sampling
from gridmill_pipeline.jobs.sampling import SHARE, Allowance
from tests.support.by_hand import place, puzzles_of, work
from tests.support.ledger import calm_run

# The ladder stalls on one in twenty of its candidates.
STALLING = {"size": "8x8", "pairs": 4, "cap": 2000}


def recipe_of(size, kind="numberlink", **options):
    return parse_recipe({"kind": kind, "size": size, **options})


@pytest.fixture
def costs(monkeypatch):
    """Sets the seconds that making and measuring take, and the price that is expected."""

    def set_costs(making, measuring, price):
        clock = SimpleNamespace(now=0.0, thread_time=lambda: clock.now)

        def make(*arguments):
            for candidate in make_candidates(*arguments):
                yield replace(candidate, cpu_seconds={"draw": making})

        def measure(board, cap):
            clock.now += measuring
            return [Search("deg", 1, capped=False)]

        monkeypatch.setattr(batch, "time", clock)
        monkeypatch.setattr(batch, "make_candidates", make)
        monkeypatch.setattr(batch, "ladder_costs", measure)
        monkeypatch.setattr(sampling, "price_of", lambda _: price)

    return set_costs


def measured_share(job):
    return job.cpu_seconds.get("measure", 0) / job.cpu_seconds["draw"]


@pytest.mark.parametrize(
    ("slots", "measuring", "price"),
    [(1, 0.002, 0.002), (8, 0.002, 0.002), (3, 0.03, 0.03), (1, 0.05, 0.02), (1, 0.02, 0.05)],
)
def test_a_long_job_spends_its_share_even_at_a_wrong_price(
    database, costs, slots, measuring, price
):
    costs(0.05, measuring, price)
    job = work(database, place(database), slots)
    assert 0.75 * SHARE < measured_share(job) < 1.05 * SHARE
    assert (puzzles_of(database, job), job.outcomes) == calm_run()


@pytest.mark.parametrize("slots", [1, 8])
@pytest.mark.parametrize("seconds", [19, 45])
def test_a_short_job_measures_nothing_dear_that_it_has_not_saved_for(
    database, costs, slots, seconds
):
    costs(1, measuring=1, price=1)
    job = work(database, place(database, count=seconds), slots)
    assert measured_share(job) <= SHARE


@pytest.mark.parametrize(("spent", "saved"), [(1, 4), (7, -2)])
def test_unsettled_batches_divide_the_savings_or_the_debt(spent, saved):
    job = Job("generate", "", 10**6, settled=100, opened=200)
    job.cpu_seconds = {"draw": 60, "proof": 40, "measure": spent}
    parts = [
        Allowance.of(job, Batch(1, 1, *indexes), recipe_of("6x6")).seconds
        for indexes in ((100, 125), (125, 200))
    ]
    assert parts == pytest.approx([saved / 4, saved * 3 / 4])


def test_a_slow_candidate_does_not_pay_for_its_own_measurement(costs):
    costs(making=100, measuring=1, price=1)
    job = Job("generate", "", 10, seed=11, opened=1)
    result = batch.run(batch.Assignment(Batch(1, 1, 0, 1), job, recipe_of("6x6"), []))
    assert result.puzzles
    assert "measure" not in result.cpu_seconds


def test_the_first_puzzle_is_measured_and_all_on_request(database, monkeypatch):
    monkeypatch.setattr(sampling, "SHARE", 0)
    sampled = work(database, place(database, "5x5", 5))
    every = work(database, place(database, "5x5", 5, measure_all=True))
    assert puzzles_of(database, sampled) == puzzles_of(database, every)
    for rung in ("deg", "chain", "reach", "probe"):
        assert (sampled.searches[rung][0], every.searches[rung][0]) == (1, 5)


@pytest.mark.parametrize(
    ("recipe", "mode", "limits", "is_measured"),
    [
        (recipe_of("10x10"), "generate", {}, True),
        (recipe_of("10x10", "slitherlink"), "generate", {"deadline": 0.1}, True),
        (recipe_of("14x14", style="classic", pairs=10), "generate", {}, False),
        (recipe_of("14x14", style="classic", pairs=10, cap=1000), "generate", {}, True),
        (recipe_of("20x20", "slitherlink", difficulty="hard"), "generate", {}, False),
        (recipe_of("5x5"), "aim", {}, False),
        (recipe_of("10x10"), "top_up", {"cpu_budget": 60, "deadline": 60}, True),
        (recipe_of("10x10"), "top_up", {"cpu_budget": 1}, False),
        (recipe_of("10x10"), "top_up", {"deadline": 1}, False),
    ],
)
def test_a_first_puzzle_is_measured_only_where_that_is_cheap(recipe, mode, limits, is_measured):
    assert sampling.affords_first_puzzle(Job(mode, "", 1, **limits), recipe) == is_measured


@pytest.mark.parametrize("measure_all", [False, True])
def test_stalled_candidates_are_searched_but_count_as_no_proofs(database, costs, measure_all):
    costs(making=0.01, measuring=0, price=1 if measure_all else 0)
    job = work(database, place(database, count=100, measure_all=measure_all, **STALLING))
    with database.read() as connection:
        searched = connection.scalar(select(func.sum(models.guess_totals.c.candidates)))
    assert searched == job.outcomes["needs_guess"]
    assert (puzzles_of(database, job), job.outcomes) == calm_run(count=100, **STALLING)
    made = make_candidates(recipe_of(**STALLING), job.seed, range(job.settled))
    assert job.searches["proof"][0] == sum(len(candidate.searches) for candidate in made)


def test_a_band_of_scores_between_two_tiers_has_a_price():
    easy = SlitherlinkOptions.of(recipe_of("10x10", "slitherlink")).band_of("easy")
    between = [easy.most + SCORE_TICK / 3, easy.most + SCORE_TICK / 2]
    assert sampling.price_of(recipe_of("10x10", "slitherlink").changed(score=between)) > 0


def test_no_measurement_runs_past_the_default_cap(database, monkeypatch):
    monkeypatch.setattr(sampling, "DEFAULT_CAP", 50)
    job = work(database, place(database, "8x8", 1, cap=10**9))
    searches, cap_hits, branches = job.searches["deg"]
    assert (searches, cap_hits) == (1, 1)
    assert branches <= 51
    low, high = (recipe_of("12x12", cap=cap) for cap in (50, 10**9))
    assert sampling.price_of(high) == sampling.price_of(low)
