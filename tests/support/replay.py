"""A plain checker of explained steps. It shares no code with the engine.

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

    def replay(self, steps):
        """The drawn segments, once every step has been shown to follow by the rung it names."""
        known = {}
        for number, step in enumerate(steps, 1):
            claims = {(s, True) for s in segments(step.drawn)}
            claims |= {(s, False) for s in segments(step.crossed)}
            assert claims and not any(s in known for s, _ in claims), f"step {number} is idle"
            if step.rung == "probe":
                sound = all(self.refutes({**known, s: not drawn}) for s, drawn in claims)
            else:
                sound = claims <= set(self.rungs[step.rung](known))
            assert sound, f"step {number} does not follow: {step}"
            known.update(claims)
        assert known.keys() == self.segments, "the steps leave segments open"
        return {segment for segment, drawn in known.items() if drawn}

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
        self.rungs = {"deg": self.deg, "chain": self.chain, "reach": self.reach}

    def deg(self, known):
        for cell, near in self.around.items():
            yield from self.counted(known, near, [1 if cell in self.numbers else 2])

    def chain(self, known):
        piece, carried = self.carried(known)
        for one, other in self.segments:
            rivals = len({carried.get(one), carried.get(other)} - {None}) == 2
            if rivals or (piece[one] is piece[other] and (one, other) not in known):
                yield (one, other), False
            if self.classic and carried.get(one, 0) == carried.get(other):
                yield (one, other), True
        for row, column in self.points:
            if self.classic and (row + 1, column + 1) in self.around:
                yield from self.counted(known, block(row, column), [0, 1, 2])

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
