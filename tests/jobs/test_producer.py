"""The producer on both stores, with batches run by hand in awkward orders."""

import random

import pytest
from sqlalchemy import func, select

from gridmill import check
from gridmill.candidates import make_candidates
from gridmill.model.recipe import Recipe
from gridmill.model.tiers import Band
from gridmill.recipes import parse_recipe
from gridmill_db import batches, job_puzzles, jobs, models, totals, workers
from gridmill_db.batches import Holder
from gridmill_db.workers import Worker
from gridmill_pipeline.jobs import batch, orders, producer, sizing
from gridmill_pipeline.jobs.producer import Finished
from gridmill_pipeline.jobs.requests import parse_job_request
from tests.support.ledger import calm_run, outcome_totals, rows_in
from tests.support.stock import in_stock

HOLDER = Holder("test", 1)
# A recipe with so few puzzles that they often come up twice.
CROWDED = {"size": "4x4", "pairs": "4-5", "min_length": 2}


def place(database, size="6x6", count=400, seed=11, **options):
    recipe = parse_job_request(
        {"kind": "numberlink", "size": size, "count": count, "seed": seed, **options}
    )
    with database.write() as connection:
        return orders.place(connection, recipe).job_id


def work(database, job_id, slots=3):
    """Run every open batch, and commit the results shuffled and twice over, until the job ends."""
    shuffle = random.Random(5).shuffle
    while True:
        with database.write(redoable=True) as connection:
            workers.sign_in(connection, Worker("test", local=True, slots=slots), 60)
            producer.step(connection, job_id)
            job = jobs.get(connection, job_id)
            if job.state != "open":
                return job
            waiting = [one.id for one in batches.of_job(connection, job_id) if one.waiting]
            claimed = [batch.claim(connection, batch_id, HOLDER, 60) for batch_id in waiting]
        assert 0 < len(claimed) <= sizing.WINDOW_PER_SLOT * slots + 1
        results = [Finished(one.batch.id, batch.run(one)) for one in claimed] * 2
        shuffle(results)
        for finished in results:
            with database.write(redoable=True) as connection:
                producer.step(connection, job_id, finished)


def puzzles_of(database, job):
    return list(job_puzzles.puzzles(database, job.id, job.accepted))


@pytest.mark.parametrize("longest", [7, 5000])
def test_batch_order_and_size_change_nothing(database, monkeypatch, longest):
    monkeypatch.setattr(sizing, "MAX_CANDIDATES", longest)
    puzzles, outcomes = calm_run(count=60, **CROWDED)
    assert outcomes["duplicate"]
    job = work(database, place(database, count=60, **CROWDED))
    assert puzzles_of(database, job) == puzzles
    assert (job.state, job.outcomes, job.settled) == ("done", outcomes, outcomes.total())
    with database.read() as connection:
        assert outcome_totals(connection) == outcomes
        assert rows_in(connection, models.puzzles) == 60
        assert rows_in(connection, models.batches) == 0
        assert connection.scalar(select(func.sum(models.search_totals.c.puzzles))) == 60


def test_what_the_bank_holds_changes_nothing(database):
    work(database, place(database, count=60, seed=12, **CROWDED))
    job = work(database, place(database, count=60, **CROWDED))
    puzzles, outcomes = calm_run(count=60, **CROWDED)
    assert (puzzles_of(database, job), job.outcomes) == (puzzles, outcomes)
    with database.read() as connection:
        repeats = rows_in(connection, models.job_repeats)
        assert repeats > 0
    assert in_stock(database) == 120 - repeats


def test_a_larger_count_extends_the_job(database):
    first = work(database, place(database, count=150))
    job = work(database, place(database, count=400))
    assert job.id == first.id
    assert (puzzles_of(database, job), job.outcomes) == calm_run()
    assert list(job_puzzles.puzzles(database, job.id, 7)) == calm_run()[0][:7]


@pytest.mark.parametrize(("wanted", "counts"), [(4, False), (5, False), (6, True)])
def test_a_failure_after_the_last_puzzle_counts_only_if_more_are_wanted(database, wanted, counts):
    job = work(database, place(database, count=5))
    job.failed_indexes = [job.settled]
    with database.read() as connection:
        failed = orders.failed_indexes(connection, orders.Order(job.id, wanted), job)
    assert failed == (job.failed_indexes if counts else [])


def test_a_top_up_counts_only_puzzles_new_to_the_bank(database):
    work(database, place(database, count=40, **CROWDED))
    with database.write() as connection:
        order = orders.top_up(connection, parse_recipe({"kind": "numberlink", **CROWDED}), 20)
    assert work(database, order.job_id).accepted == 20
    assert in_stock(database, Recipe()) == 60


def test_a_top_up_keeps_to_its_cpu_budget(database):
    with database.write() as connection:
        recipe = parse_recipe({"kind": "numberlink", "size": "9x9"})
        order = orders.top_up(connection, recipe, 10**7, cpu_budget=0.2)
    job = work(database, order.job_id)
    assert job.state == "short"
    assert "CPU budget" in job.reason
    assert job.cpu_total >= 0.2


def test_the_first_puzzle_is_measured_and_all_on_request(database):
    sampled = work(database, place(database, "5x5", 5))
    every = work(database, place(database, "5x5", 5, measure_all=True))
    assert puzzles_of(database, sampled) == puzzles_of(database, every)
    for rung in ("deg", "chain", "reach", "probe"):
        assert (sampled.searches[rung][0], every.searches[rung][0]) == (1, 5)


def test_a_low_cap_shows_as_cap_hits_and_kept_boards(database, monkeypatch):
    monkeypatch.setattr(totals, "CAPPED_BOARDS_KEPT", 3)
    job = work(database, place(database, "9x9", 30, style="classic", cap=1))
    assert job.searches["proof"][1] >= job.outcomes["capped"] > 3
    with database.read() as connection:
        boards = totals.capped(connection, job.recipe_id)
        table = models.search_totals
        hits = connection.scalar(select(func.sum(table.c.cap_hits)).where(table.c.rung == "proof"))
    assert hits == job.searches["proof"][1]
    assert len(boards) == 3
    assert all(check(board).solutions for board in boards)


def test_stalled_candidates_are_searched_at_the_stride(database, monkeypatch):
    monkeypatch.setattr(batch, "measuring_stride_of", lambda _: 1)
    job = work(database, place(database, "7x7", 40, cap=2000))
    with database.read() as connection:
        searched = connection.scalar(select(func.sum(models.guess_totals.c.candidates)))
    assert searched == job.outcomes.get("needs_guess")
    assert (puzzles_of(database, job), job.outcomes) == calm_run(size="7x7", count=40, cap=2000)


def test_a_batch_has_one_holder_at_a_time(database):
    job_id = place(database)
    with database.write() as connection:
        [batch_id, *_] = producer.step(connection, job_id, announce_every=60)
        assert producer.step(connection, job_id, announce_every=60) == []
        assert batches.claim(connection, batch_id, HOLDER, 60)
        assert not batches.claim(connection, batch_id, Holder("test", 2), 60)
        assert batches.claim(connection, batch_id, HOLDER, 60)


def test_a_holder_finds_its_cut_off_claim_before_any_waiting_batch(database):
    job_id = place(database)
    with database.write() as connection:
        workers.sign_in(connection, Worker("test", local=True, slots=2), 60)
        first, second = producer.step(connection, job_id, announce_every=60)
        batches.claim(connection, second, HOLDER, 60)
        assert batches.next_for(connection, [job_id], HOLDER) == second
        assert batches.next_for(connection, [job_id], Holder("test", 2)) == first


def test_little_of_a_job_is_surplus(database):
    job = work(database, place(database, "7x7", 3000), slots=8)
    assert job.surplus < 0.05 * job.settled


def test_an_aimed_job_makes_just_its_candidates_each_for_its_own_band(database):
    recipe = parse_recipe({"kind": "slitherlink", "size": "6x6"})
    tries = [(Band(1, 1.5), 30), (Band(30, 31), 5), (Band(4, 4.5), 20)]
    with database.write() as connection:
        order = orders.aim(connection, recipe, tries)
    job = work(database, order.job_id)
    assert (job.state, job.settled, job.surplus) == ("done", 55, 0)
    bands = [band for band, candidates in tries for _ in range(candidates)]
    made = [
        next(make_candidates(recipe.changed(score=band), job.seed, [index])).puzzle
        for index, band in enumerate(bands)
    ]
    assert puzzles_of(database, job) == list(filter(None, made)) != []
