"""A candidate that failed is tried again, and the job comes out as if it never had."""

import pytest

from gridmill.candidates import make_candidates
from gridmill.formats import FoundBoard
from gridmill.recipes import parse_recipe
from gridmill_db import job_puzzles, jobs, submissions
from gridmill_pipeline.jobs import orders
from gridmill_pipeline.jobs.submitting import submit
from tests.support.by_hand import CROWDED, job_of, place, puzzles_of, work
from tests.support.ledger import calm_run, outcome_totals
from tests.support.stock import in_stock

COUNT = 60


def resume(database, job_id, **options):
    with database.write() as connection:
        orders.resume(connection, job_id)
    return work(database, job_id, **options)


def sorts_of_candidate():
    """The first index of each sort, among the candidates of a calm run."""
    recipe = parse_recipe({"kind": "numberlink", **CROWDED})
    candidates = make_candidates(recipe, 11, range(calm_run(count=COUNT, **CROWDED)[1].total()))
    ids = [candidate.puzzle and candidate.puzzle.id for candidate in candidates]
    sorts = {}
    for index, one in enumerate(ids):
        is_later = one in ids[:index]
        sorts.setdefault(
            "later" if is_later else "earlier" if ids.count(one) > 1 else "only", index
        )
    return sorts


@pytest.mark.parametrize("sorts", ["only", "earlier", "later", "only earlier later"])
def test_a_retry_gives_the_puzzles_and_counts_of_a_calm_run(database, sorts):
    failing = sorted(sorts_of_candidate()[sort] for sort in sorts.split())
    job = work(database, place(database, count=COUNT, **CROWDED), failing=failing)
    assert job.failed_indexes == failing
    job = resume(database, job.id)
    assert (job.state, job.failed_indexes) == ("done", [])
    first = list(job_puzzles.puzzles(database, job.id, COUNT))
    assert first == calm_run(count=COUNT, **CROWDED)[0]
    puzzles, outcomes = calm_run(count=job.accepted, **CROWDED)
    assert (puzzles_of(database, job), job.outcomes) == (puzzles, outcomes)
    assert in_stock(database) == job.accepted
    with database.read() as connection:
        assert outcome_totals(connection) == outcomes


def test_a_candidate_that_fails_again_is_counted_once_and_the_same_order_tries_it_too(database):
    job = work(database, place(database, count=40), failing=[7])
    again = resume(database, job.id, failing=[7])
    assert (again.outcomes, again.failed_indexes) == (job.outcomes, [7])
    assert job_of(database, place(database, count=5)).state == "done"
    job = work(database, place(database, count=80))
    assert (puzzles_of(database, job), job.outcomes) == calm_run(count=80)


def test_a_small_order_leaves_a_cancelled_job_as_it_is(database):
    work(database, place(database, count=20), failing=[2])
    with database.write() as connection:
        job = jobs.lock(connection, 1)
        job.target, job.state = 5000, "cancelled"
        jobs.save(connection, job)
    job = job_of(database, place(database, count=10))
    assert (job.state, job.target) == ("cancelled", 5000)


@pytest.mark.parametrize("failing", [1, 2])
def test_a_submitted_board_is_tried_again(database, failing):
    puzzles = calm_run(count=4)[0]
    given = [*puzzles, puzzles[1]]
    boards = [FoundBoard(one.board, n, "in", variant=one.variant) for n, one in enumerate(given, 1)]
    job_id = submit(database, boards, cap=1000, measure_all=False).job_id
    assert work(database, job_id, failing=[failing]).failed_indexes == [failing]
    job = resume(database, job_id)
    assert [one.id for one in puzzles_of(database, job)] == [one.id for one in puzzles]
    assert job.outcomes == {"accepted": 4, "duplicate": 1}
    [(where, outcome, _, first)] = submissions.set_aside(database, job_id)
    assert (where, outcome, first) == (boards[4].place, "duplicate", boards[1].place)
