"""Putting clues back, until a board has enough of them and is easy enough.

Each try is graded in full. So that a large board needs few, a try takes several groups of clues,
and fewer after one that took the score below the band.
"""

import math
from typing import Final

from gridmill.engine.state import State
from gridmill.kinds.slitherlink.generate.groups import Groups
from gridmill.kinds.slitherlink.solve import grading, judging
from gridmill.model.grade import Grade
from gridmill.model.packing import BLANK
from gridmill.model.tiers import Band

# The first try puts back at least one in so many of the clues that were dropped.
_FIRST_SHARE: Final = 64
# Less than this is a share of a step that many squares have, and one clue may save the whole step.
_LEAST_TELLING_EFFORT: Final = 1.0


def clue_count(s: State) -> int:
    return int((s["cells"][: s["width"] * s["height"]] != BLANK).sum())


def restore_clues(s: State, grade: Grade, band: Band, least_clues: int, groups: Groups) -> Grade:
    """The grade of the board that is left in `cells`. Its score never falls below the band."""
    restorer = _Restorer(s, grade, band, groups)
    restorer.add_clues(least_clues - clue_count(s))
    restorer.lower_score()
    grading.canonicalise_board(s)
    return restorer.grade


class _Restorer:
    """Works on the board that was last graded."""

    def __init__(self, s: State, grade: Grade, band: Band, groups: Groups) -> None:
        self._s, self.grade, self._band, self._groups = s, grade, band, groups
        self._cells = cells = s["cells"]
        shuffled = s["removal_order"][: len(groups.members)]
        self._spare: list[int] = shuffled[cells[shuffled] == BLANK].tolist()
        self._first_step = 1 + len(self._spare) // _FIRST_SHARE
        self._step_limit = self._first_step

    def add_clues(self, missing: int) -> None:
        """At random, and twice as many after each success."""
        while self._spare and missing > 0:
            if given := self._try(math.ceil(missing / self._groups.usual_size), math.inf):
                missing -= given
                self._step_limit *= 2

    def lower_score(self) -> None:
        """Where the person spent most effort, and keeping only what makes the board easier."""
        self._step_limit = len(self._spare)
        changed = True
        while self._spare and self.grade.score > self._band.most:
            if changed:
                efforts = self._groups.totals(self._s["effort_around"])
                self._spare.sort(key=efforts.__getitem__, reverse=True)
            step = max(self._first_step, self._count_within_excess(efforts))
            changed = self._try(step, self.grade.score) > 0

    def _count_within_excess(self, efforts: list[float]) -> int:
        """How many groups could each save all its effort, and still leave the board too hard."""
        excess, count = 2**self.grade.score - 2**self._band.most, 0
        for group in self._spare:
            if not _LEAST_TELLING_EFFORT < efforts[group] <= excess:
                break
            excess, count = excess - efforts[group], count + 1
        return count

    def _try(self, step: int, score_to_beat: float) -> int:
        """Put back the first spare groups. Returns how many clues stay: all of theirs, or none."""
        s, tried = self._s, self._spare[: min(step, self._step_limit)]
        given = [cell for group in tried for cell in self._groups.members[group]]
        self._cells[given] = s["every_clue"][given]
        grading.canonicalise_board(s)
        grade = judging.grade(s)
        if grade.score < self._band.least and len(tried) > 1:
            self._step_limit = len(tried) // 2
        else:
            del self._spare[: len(tried)]
        if not self._band.least <= grade.score < score_to_beat:
            self._cells[given] = BLANK
            return 0
        self.grade = grade
        return len(given)
