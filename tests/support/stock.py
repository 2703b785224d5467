"""Rows for tests of the bank's bookkeeping. They have a puzzle's shape, and nothing more."""

from gridmill.model import packing
from gridmill.model.puzzle import Origin, Puzzle
from gridmill.model.recipe import Recipe
from gridmill.packs.entries import entries
from gridmill_db import bank, shelves, stock
from gridmill_pipeline.packs import draws, exports
from gridmill_pipeline.packs.sections import parse_section

CELLS = packing.pack_cells([[1, None, 1], [2, None, 2]])
PATHS = packing.pack_paths([[(row, column) for column in range(3)] for row in range(2)])


def token(number, **changes):
    grade = ("both", "pure", "chain", "easy", 0.4)
    origin = Origin(1, 1, 2**63 - 1, number)
    puzzle = Puzzle(f"{number:024x}", "numberlink", 3, 2, CELLS, PATHS, *grade, origin)
    return puzzle._replace(**changes)


def bank_the_new(connection, job_id, source, offered):
    """Bank distinct puzzles. For each that was there already, returns the job that banked it."""
    bank.lock(connection)
    held = bank.owners(connection, [puzzle.id for puzzle in offered])
    bank.add(connection, job_id, source, [puzzle for puzzle in offered if puzzle.id not in held])
    return held


def deposit(database, puzzles, source="generated", job_id=1):
    with database.write() as connection:
        return bank_the_new(connection, job_id, source, puzzles)


def in_stock(database, recipe=None):
    with database.read() as connection:
        if recipe:
            return stock.count(connection, recipe)
        return sum(shelf.unused for shelf in shelves.summary(connection))


def take_oldest(database, count, recipe=None):
    with database.write() as connection, stock.picking(connection) as picker:
        return picker.take_oldest(recipe or Recipe(), count)


class OutOfStock(Exception):
    pass


class NoRestocking:
    """Stops a draw that the stock cannot fill, with what it would have had generated."""

    def top_up(self, missing):
        raise OutOfStock(missing)

    def aim(self, tries, missing):
        raise OutOfStock(tries)


def draw(database, name, *sections, warn=print):
    """A pack's entries, from stock alone."""
    pack = draws.draw(database, name, list(map(parse_section, sections)), NoRestocking(), warn)
    return list(entries(exports.sections_of(database, pack)))
