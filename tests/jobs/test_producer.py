"""The producer on both stores, with batches run by hand in awkward orders."""

from dataclasses import replace

import pytest
from sqlalchemy import func, select

from gridmill import check
from gridmill.candidates import make_candidates
from gridmill.formats import FoundBoard
from gridmill.model.recipe import Recipe
from gridmill.model.tiers import Band
from gridmill.recipes import parse_recipe
from gridmill_db import batches, job_puzzles, models, stints, totals
from gridmill_pipeline.jobs import batch, orders, producer, sizing
from gridmill_pipeline.jobs.changes import Changes
from gridmill_pipeline.jobs.submitting import submit
from tests.support.by_hand import (
    CROWDED,
    SETTINGS,
    claim,
    deliver,
    job_of,
    place,
    puzzles_of,
    run_waiting,
    step,
    take_stints,
    work,
)
from tests.support.ledger import calm_run, outcome_totals, rows_in
from tests.support.stock import in_stock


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


def test_a_batch_has_one_holder_until_its_lease_runs_out(database):
    place(database)
    step(database, slots=1)
    first = claim(database, pid=1, seconds=60).batch
    assert claim(database, pid=2) is None
    # The reply to a claim can be lost, so a holder may ask again.
    assert claim(database, pid=1, seconds=-1).batch.id == first.id
    taken_over = claim(database, pid=2).batch
    assert (taken_over.id, taken_over.attempts) == (first.id, 0)


def test_a_claim_of_boards_that_are_settled_before_it_reads_them_comes_to_nothing(database):
    [puzzle] = calm_run(count=1)[0]
    boards = [FoundBoard(puzzle.board, variant=puzzle.variant)]
    job_id = submit(database, boards, cap=1000, measure_all=False).job_id
    step(database)
    late = claim(database, pid=99, seconds=-1)
    assert work(database, job_id).accepted == 1
    with database.read() as connection:
        assert batch.assignment_of(connection, late) is None


def test_a_job_is_in_one_stint_at_a_time(database):
    job_id = place(database)
    assert [job.id for job in take_stints(database, seconds=60)] == [job_id]
    assert take_stints(database, seconds=60) == []


@pytest.mark.parametrize("meanwhile", ["stepped", "cancelled"])
def test_a_step_that_comes_late_changes_nothing(database, monkeypatch, meanwhile):
    job_id = place(database)
    step(database)
    deliver(database, run_waiting(database))
    commit = Changes.commit

    def commit_late(changes, database):
        monkeypatch.undo()
        with database.write() as connection:
            if meanwhile == "cancelled":
                orders.cancel(connection, job_id)
            stints.give_up(connection, [job_id])
        step(database)
        commit(changes, database)
        pytest.fail("the late step was written")

    monkeypatch.setattr(Changes, "commit", commit_late)
    step(database)
    job = work(database, place(database))
    assert (puzzles_of(database, job), job.outcomes) == calm_run()
    assert in_stock(database) == 400


@pytest.mark.parametrize("jobs_per_step", [1, 2])
def test_two_jobs_that_make_the_same_puzzles_at_once_bank_each_once(
    database, monkeypatch, jobs_per_step
):
    ids = [place(database, count=60, cap=cap, **CROWDED) for cap in (1000, 2000)]
    commit = Changes.commit

    def commit_after_the_other_job(changes, database):
        monkeypatch.setattr(Changes, "commit", commit)
        producer.step(database, SETTINGS, ids[1:])
        commit(changes, database)

    step(database)
    deliver(database, run_waiting(database))
    if jobs_per_step == 1:
        monkeypatch.setattr(Changes, "commit", commit_after_the_other_job)
        producer.step(database, SETTINGS, ids[:1])
    for job in [work(database, job_id) for job_id in ids]:
        cap = 1000 * job.id
        assert (puzzles_of(database, job), job.outcomes) == calm_run(count=60, cap=cap, **CROWDED)
    assert in_stock(database) == 60


def test_a_job_that_cannot_be_stepped_holds_up_no_other(database):
    broken, sound = place(database, seed=1), place(database, seed=2)
    step(database)
    for own, result in run_waiting(database):
        with database.write_at_once() as connection:
            batches.deliver(connection, own, b"\xc1" if own.job_id == broken else result.pack())
    with pytest.raises(ValueError):
        producer.step(database, SETTINGS)
    step(database)
    assert job_of(database, sound).settled


def test_results_that_have_piled_up_are_settled_a_few_at_a_time(database, monkeypatch):
    monkeypatch.setattr(producer, "RESULT_BYTES_PER_STEP", 1)
    job_id = place(database)
    step(database, slots=5)
    first, *later = run_waiting(database)
    deliver(database, later)
    step(database, slots=1)
    deliver(database, [first])
    # With nobody neglected, only the results that were put off can make the job due.
    patient = replace(SETTINGS, lease_seconds=3600)
    for settled in range(1, 6):
        assert producer.step(database, patient)
        assert job_of(database, job_id).settled == settled
    assert not producer.step(database, patient)


def test_many_jobs_share_the_processes_and_one_alone_has_them_all(database):
    def open_batches():
        step(database, slots=8)
        with database.read() as connection:
            return rows_in(connection, models.batches)

    place(database, seed=0)
    assert open_batches() == 8
    for seed in range(1, 31):
        place(database, seed=seed)
    assert open_batches() == 8 + 30


def test_a_new_jobs_batches_pass_those_of_a_big_one(database, monkeypatch):
    monkeypatch.setattr(sizing, "MAX_CANDIDATES", 8)
    place(database, count=10**6)
    for _ in range(2):
        step(database)
        deliver(database, run_waiting(database))
    step(database)
    small = place(database, count=5, seed=12)
    step(database)
    assert claim(database, pid=1).job.id == small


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
