"""The rungs, written plainly. This shares no code with the engine.

A rung is a function that lists what follows directly from the known segments, as pairs of a
segment and whether it is drawn. It raises Contradiction where the rules are already broken.
"""

from itertools import pairwise, product


class Contradiction(Exception):
    pass


def segments(paths):
    return {tuple(sorted(pair)) for path in paths for pair in pairwise(path)}


def block(row, column):
    """The top, right, bottom and left segments of the square below and right of a point."""
    a, b, c, d = (row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)
    return [(a, b), (b, c), (d, c), (a, d)]


class Ladder:
    """Subclasses give `rungs`: the functions below `probe` by name, lowest first."""

    def __init__(self, height, width):
        self.points = list(product(range(height), range(width)))
        self.around = {point: [] for point in self.points}
        for row, column in self.points:
            for other in ((row, column + 1), (row + 1, column)):
                if other in self.around:
                    self.around[row, column].append(((row, column), other))
                    self.around[other].append(((row, column), other))
        self.segments = {segment for near in self.around.values() for segment in near}

    def refutes(self, known):
        try:
            while news := next(
                filter(None, (self.news(r, known) for r in self.rungs.values())), None
            ):
                known.update(news)
        except Contradiction:
            return True
        return False

    def news(self, rung, known):
        news = {}
        for segment, drawn in rung(known):
            if known.get(segment, news.setdefault(segment, drawn)) != drawn:
                raise Contradiction
        return {segment: drawn for segment, drawn in news.items() if segment not in known}

    def counted(self, known, among, allowed):
        """What follows when the number drawn among a few segments must be one of `allowed`."""
        drawn = sum(known.get(segment, 0) for segment in among)
        open_ones = [segment for segment in among if segment not in known]
        more = {count - drawn for count in allowed if 0 <= count - drawn <= len(open_ones)}
        if not more:
            raise Contradiction
        if more in ({0}, {len(open_ones)}):
            return [(segment, more != {0}) for segment in open_ones]
        return []

    def pieces(self, known):
        """For each point, the set of points that drawn segments join it to; and any rings."""
        piece = {point: {point} for point in self.points}
        rings = []
        for (one, other), drawn in known.items():
            if drawn and piece[one] is piece[other]:
                rings.append(piece[one])
            elif drawn:
                small, large = sorted((piece[one], piece[other]), key=len)
                large |= small
                piece.update(dict.fromkeys(small, large))
        return piece, rings


class NumberlinkLadder(Ladder):
    def __init__(self, rows, style):
        super().__init__(len(rows), len(rows[0]))
        self.numbers = {(r, c): rows[r][c] for r, c in self.points if rows[r][c]}
        self.classic = style == "classic"
        self.cells = [(near, [2 - (cell in self.numbers)]) for cell, near in self.around.items()]
        corners = [(r, c) for r, c in self.points if (r + 1, c + 1) in self.around]
        self.blocks = [(block(*corner), [0, 1, 2]) for corner in corners if self.classic]
        self.rungs = {"deg": self.deg, "chain": self.chain, "reach": self.reach}

    def deg(self, known):
        for among, allowed in self.cells:
            yield from self.counted(known, among, allowed)

    def chain(self, known):
        self.carried(known)
        yield from self.joins(known)
        for among, allowed in self.blocks:
            yield from self.counted(known, among, allowed)

    def joins(self, known):
        piece, _ = self.pieces(known)
        carried = {cell: set() for cell in self.points}
        for end, number in self.numbers.items():
            for cell in piece[end]:
                carried[cell].add(number)
        for one, other in self.segments:
            rivals = carried[one] and carried[other] and len(carried[one] | carried[other]) > 1
            if rivals or (piece[one] is piece[other] and (one, other) not in known):
                yield (one, other), False
            if self.classic and carried[one] & carried[other]:
                yield (one, other), True

    def reach(self, known):
        _, carried = self.carried(known)
        reached = set()
        for start, number in self.numbers.items():
            seen, waiting = {start}, [start]
            while waiting:
                for segment in self.around[waiting.pop()]:
                    for cell in set(segment) - seen:
                        if known.get(segment, True) and carried.get(cell, number) == number:
                            seen.add(cell)
                            waiting.append(cell)
            if sum(self.numbers.get(cell) == number for cell in seen) < 2:
                raise Contradiction
            reached |= seen
        if len(reached) < len(self.points):
            raise Contradiction
        return []

    def carried(self, known):
        piece, rings = self.pieces(known)
        carried = {cell: number for end, number in self.numbers.items() for cell in piece[end]}
        if rings or any(carried[end] != number for end, number in self.numbers.items()):
            raise Contradiction
        return piece, carried
