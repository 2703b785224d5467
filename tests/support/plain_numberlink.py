"""Numberlink's `pure` ladder and its solutions, written straight from the definitions."""

from itertools import pairwise, product


class Contradiction(Exception):
    pass


def grid(text):
    return [[None if mark == "." else int(mark) for mark in row] for row in text.split()]


def segments_of(solution):
    return {frozenset(step) for path in solution for step in pairwise(path)}


class PlainBoard:
    """Drawings are dicts from a segment, a pair of cells, to whether it is drawn."""

    def __init__(self, rows):
        self.number = {(r, c): n for r, row in enumerate(rows) for c, n in enumerate(row)}
        self.sides = {
            (r, c): [
                frozenset({(r, c), other})
                for other in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c))
                if other in self.number
            ]
            for r, c in self.number
        }
        self.segments = list(dict.fromkeys(side for sides in self.sides.values() for side in sides))

    def deduce(self, drawing, rung):
        """The drawing once a rung rests. Raises Contradiction."""
        drawing = dict(drawing)
        while True:
            known = len(drawing)
            self._deg(drawing)
            if len(drawing) == known and rung != "deg":
                self._chain(drawing)
            if len(drawing) == known and rung in ("reach", "probe"):
                self._reach(drawing)
            if len(drawing) == known and rung == "probe":
                self._probe(drawing)
            if len(drawing) == known:
                return drawing

    def cost(self, rung):
        """The solutions, and the branch points of a search in row order."""
        solutions, branches, waiting = [], 0, [{}]
        while waiting:
            try:
                drawing = self.deduce(waiting.pop(), rung)
                undecided = [segment for segment in self.segments if segment not in drawing]
                if not undecided:
                    self._chain(drawing)
            except Contradiction:
                continue
            if undecided:
                branches += 1
                waiting += [{**drawing, undecided[0]: drawn} for drawn in (False, True)]
            else:
                solutions.append({segment for segment in drawing if drawing[segment]})
        return solutions, branches

    def _deg(self, drawing):
        for cell, sides in self.sides.items():
            missing = (1 if self.number[cell] else 2) - sum(drawing.get(s, 0) for s in sides)
            undecided = [side for side in sides if side not in drawing]
            if not 0 <= missing <= len(undecided):
                raise Contradiction
            if missing in (0, len(undecided)):
                drawing.update(dict.fromkeys(undecided, missing > 0))

    def pieces(self, drawing):
        piece = {cell: {cell} for cell in self.number}
        for first, second in (segment for segment in drawing if drawing[segment]):
            if second in piece[first]:
                raise Contradiction
            joined = piece[first] | piece[second]
            piece.update(dict.fromkeys(joined, joined))
        carried = {cell: {self.number[c] for c in piece[cell]} - {None} for cell in piece}
        if any(len(numbers) > 1 for numbers in carried.values()):
            raise Contradiction
        return piece, carried

    def _chain(self, drawing):
        piece, carried = self.pieces(drawing)
        for segment in self.segments:
            first, second = segment
            if second in piece[first] or len(carried[first] | carried[second]) > 1:
                drawing.setdefault(segment, False)

    def _reach(self, drawing):
        _, carried = self.pieces(drawing)
        reached = set()
        for number in set(self.number.values()) - {None}:
            start, goal = (cell for cell in self.number if self.number[cell] == number)
            flood = [start]
            for cell in flood:
                for side in self.sides[cell]:
                    [other] = side - {cell}
                    if drawing.get(side, True) and carried[other] <= {number}:
                        flood += [other] * (other not in flood)
            if goal not in flood:
                raise Contradiction
            reached.update(flood)
        if len(reached) < len(self.number):
            raise Contradiction

    def _probe(self, drawing):
        for segment, drawn in product(self.segments, (True, False)):
            if segment not in drawing:
                try:
                    self.deduce({**drawing, segment: drawn}, "reach")
                except Contradiction:
                    drawing[segment] = not drawn
                    return
