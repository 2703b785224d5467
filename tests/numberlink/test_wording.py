"""What `explain` says. That its steps follow is tested in tests/explain."""

import gridmill
from gridmill import Board
from tests.support.plain_numberlink import grid

BOARD = Board("numberlink", grid("...... .12.2. 3.435. 4..... .1..5. ......"))


def test_a_block_is_named_by_its_corners():
    reasons = [step.reason for step in gridmill.explain(BOARD, style="classic")]
    assert (
        "A third line in the block from r5c5 to r6c6 would make a path run beside itself. So cross "
        "off r5c5–r6c5 and r5c5–r5c6."
    ) in reasons


def test_two_numbers_are_kept_apart_by_their_own_names():
    kept_apart = 0
    for puzzle in gridmill.generate("numberlink", 7, 7, count=20, seed=3, style="classic"):
        rows = [[number and 50 - number for number in row] for row in puzzle.rows]
        numbers = {cell: rows[path[0][0]][path[0][1]] for path in puzzle.solution for cell in path}
        for step in gridmill.explain(Board("numberlink", rows), style="classic"):
            if step.reason.startswith("Joining") and "ring." not in step.reason:
                [(first, second)] = step.crossed
                assert f"would join {numbers[first]} to {numbers[second]}." in step.reason
                kept_apart += 1
    assert kept_apart > 50
