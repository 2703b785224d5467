from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from gridmill.model.puzzle import Origin
from gridmill.model.recipe import Recipe
from gridmill.model.tiers import Band
from gridmill_db import bank, banking, shelves, stock
from gridmill_db.database import connect
from tests.support.stock import deposit, take_oldest, token


def counts(database):
    with database.read() as connection:
        return {
            s.recipe.options["difficulty"]: (s.total, s.unused) for s in shelves.summary(connection)
        }


def test_a_puzzle_is_held_once(database):
    assert deposit(database, [token(1), token(2)], job_id=7) == {}
    assert deposit(database, [token(3), token(2, difficulty="hard")]) == {token(2).id: 7}
    assert counts(database) == {"easy": (3, 3)}


def test_drawing_is_oldest_first_across_shelves(database):
    puzzles = [token(9 - n, difficulty=("easy", "hard")[n % 2]) for n in range(6)]
    deposit(database, puzzles)
    assert take_oldest(database, 3) == puzzles[:3]
    assert take_oldest(database, 9, Recipe({"difficulty": "hard"})) == [puzzles[3], puzzles[5]]
    assert counts(database) == {"easy": (3, 1), "hard": (3, 0)}


def test_stock_is_generated_pure_and_both_unless_asked(database):
    deposit(database, [token(1, style="classic"), token(2, rule="fill"), token(3)])
    submitted = token(4, origin=Origin(1, 1))
    deposit(database, [submitted], source="submitted")
    assert take_oldest(database, 9) == [token(3)]
    assert take_oldest(database, 9, Recipe(submitted=True)) == [submitted]


def test_reserving_and_releasing_count_once(database):
    deposit(database, [token(1), token(2)])
    ids = [token(1).id]
    for change, unused in ((bank.reserve, 1), (bank.release, 2)):
        with database.write() as connection:
            assert change(connection, ids) == set(ids)
            assert change(connection, ids) == set()
        assert counts(database) == {"easy": (2, unused)}


def test_overlapping_deposits_and_draws_lose_and_repeat_nothing(database):
    puzzles = [token(number) for number in range(2000)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda order: deposit(database, puzzles[::order]), (1, -1, 1, -1)))
        packs = list(pool.map(lambda _: take_oldest(database, 300), range(8)))
    assert sorted(puzzle for pack in packs for puzzle in pack) == puzzles
    assert counts(database) == {"easy": (2000, 0)}


def test_new_grades_move_the_counts(database):
    deposit(database, [token(1), token(2), token(3)])
    take_oldest(database, 1)
    harder = [token(n, difficulty="hard", score=9.0, origin=Origin(1, 2)) for n in (1, 2)]
    with database.write() as connection:
        assert banking.replace_grades(connection, harder) == 2
        assert banking.replace_grades(connection, harder) == 0
        assert bank.after(connection, 0, 9, graded_before=2) == [(3, token(3))]
    assert counts(database) == {"easy": (1, 1), "hard": (2, 1)}


# Rows of the table, and entries of its indexes.
ROWS_READ = """
    SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class WHERE relname LIKE 'puzzles%%'
"""


@pytest.mark.parametrize("upkeep", ["ANALYZE", "VACUUM ANALYZE"])
def test_postgres_reads_few_rows_to_pick_from_a_small_shelf_or_a_large_one(postgres, upkeep):
    with closing(connect(postgres.new_database())) as database:
        deposit(
            database, [token(number, score=number * 37 % 999 / 999) for number in range(20_000)]
        )
        with database.borrow() as connection:
            connection.exec_driver_sql(upkeep)
        deposit(database, [hard := token(20_000, difficulty="hard")])
        with database.write() as connection, stock.picking(connection) as picker:
            before = connection.exec_driver_sql(ROWS_READ).scalar_one()
            assert picker.take_oldest(Recipe({"difficulty": "hard"}), 100) == [hard]
            assert len(picker.take_oldest(Recipe(), 100)) == 100
            assert len(picker.take_nearest(Recipe(), 100, Band(), 0.4)) == 100
            assert 0 < connection.exec_driver_sql(ROWS_READ).scalar_one() - before < 2000
