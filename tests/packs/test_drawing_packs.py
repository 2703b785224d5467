"""The bookkeeping of packs, in both stores."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError

from gridmill import ShortfallError
from gridmill_db import banking, packs
from gridmill_pipeline.packs import draws, exports
from gridmill_pipeline.packs.sections import parse_section
from tests.support.stock import NoRestocking, OutOfStock, deposit, draw, in_stock, token


def numbers(listed):
    return [entry.puzzle.origin.index for entry in listed]


def test_the_oldest_are_drawn_and_ordered_by_score(database):
    stock = [token(number, score=score) for number, score in enumerate([3, 1, 2, 0, 0])]
    deposit(database, stock)
    first = draw(database, "a", {"count": 3})
    assert [entry.puzzle for entry in first] == [stock[1], stock[2], stock[0]]
    assert numbers(draw(database, "b", {"count": 2})) == [3, 4]
    assert draw(database, "a", {"count": 3}) == draw(database, "a", {"count": 1}) == first


def test_other_styles_rules_and_submitted_boards_enter_only_on_request(database):
    deposit(database, [token(0, rule="fill", style="classic")], "submitted")
    deposit(database, [token(1, style="classic"), token(2, rule="fill"), token(3)])
    requests = [{}, {"style": "classic"}, {"rule": "fill"}, {"submitted": True}]
    drawn = [numbers(draw(database, str(more), {"count": 1, **more})) for more in requests]
    assert drawn == [[3], [1], [2], [0]]
    with pytest.raises(ShortfallError, match="only 0 unused submitted boards"):
        draw(database, "more", {"count": 1, "submitted": True})


def test_a_section_of_any_tier_leaves_the_hard_puzzles_to_the_section_that_needs_them(database):
    deposit(database, [token(0, difficulty="hard"), token(1)])
    assert numbers(draw(database, "a", {"count": 1}, {"count": 1, "difficulty": "hard"})) == [1, 0]


def test_short_stock_reserves_nothing_and_asks_for_just_the_rest(database):
    deposit(database, [token(0), token(1)])
    with pytest.raises(OutOfStock) as short:
        draw(database, "a", {"count": 5}, {"count": 2, "kind": "slitherlink", "difficulty": "hard"})
    asked = short.value.args[0].items()
    asked = {(r.kind, r.width, r.height, r.options["difficulty"]): count for r, count in asked}
    assert asked == {("numberlink", 3, 2, None): 3, ("slitherlink", 7, 7, "hard"): 2}
    assert in_stock(database) == 2
    with database.read() as connection:
        assert packs.every(connection) == []


def test_draws_at_once_share_no_puzzle_unless_they_share_a_name(database):
    deposit(database, [token(number) for number in range(100)])
    with ThreadPoolExecutor(8) as threads:
        drawn = list(threads.map(lambda n: numbers(draw(database, n, {"count": 20})), "abcd" * 2))
    assert drawn[:4] == drawn[4:]
    assert sorted(number for pack in drawn[:4] for number in pack) == list(range(80))
    assert in_stock(database) == 20


def test_the_database_itself_refuses_a_puzzle_in_two_packs(database):
    deposit(database, [token(0)])
    draw(database, "a", {"count": 1})
    with pytest.raises(IntegrityError), database.write() as connection:
        row = connection.execute(select(packs.pack_puzzles)).one()._asdict()
        other = packs.add(connection, "b")
        connection.execute(insert(packs.pack_puzzles), row | {"pack_id": other.id})


def test_regrading_leaves_a_pack_as_issued(database):
    deposit(database, [token(0)])
    issued = draw(database, "a", {"count": 1})
    newer = token(0, difficulty="hard", score=9.0, origin=token(0).origin._replace(grades=2))
    with database.write() as connection:
        assert banking.replace_grades(connection, [newer]) == 1
    assert draw(database, "a", {"count": 1}) == issued


def test_an_export_notices_that_its_pack_was_deleted(database):
    deposit(database, [token(0)])
    pack = draws.draw(database, "a", [parse_section({"count": 1})], NoRestocking(), warn=print)
    [section] = exports.sections_of(database, pack)
    with database.write() as connection:
        packs.remove(connection, pack)
    assert numbers(draw(database, "a", {"count": 1})) == [0]
    with pytest.raises(ShortfallError, match="deleted meanwhile"):
        list(section.puzzles())
