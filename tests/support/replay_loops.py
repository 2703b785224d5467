"""Slitherlink's rungs, written plainly."""

from functools import reduce
from itertools import combinations, product
from operator import xor

from gridmill.kinds.slitherlink.patterns import all_forms
from tests.support.replay import Contradiction, Ladder, block

OUTSIDE = None


def segment_at(row, column):
    """From a place on the lattice, where dots are two apart."""
    return (row // 2, column // 2), ((row + 1) // 2, (column + 1) // 2)


class SlitherlinkLadder(Ladder):
    def __init__(self, rows, style):
        height, width = len(rows), len(rows[0])
        super().__init__(height + 1, width + 1)
        self.rows = rows
        squares = list(product(range(height), range(width)))
        self.clues = [(block(r, c), [rows[r][c]]) for r, c in squares if rows[r][c] is not None]
        # A site is a few segments, and the numbers of them that may be drawn.
        self.sites = self.clues + [(near, [0, 2]) for near in self.around.values()]
        self.beside = {segment: [OUTSIDE, OUTSIDE] for segment in self.segments}
        for square in squares:
            for segment in block(*square):
                self.beside[segment] = [square, self.beside[segment][0]]
        self.rungs = {
            "count": self.count,
            "loop": self.loop,
            "pattern": self.pattern,
            "corner": self.corner,
            "colour": self.colour,
        }

    def count(self, known):
        for among, allowed in self.sites:
            yield from self.counted(known, among, allowed)

    def loop(self, known):
        piece, rings = self.pieces(known)
        drawn = {segment for segment in known if known[segment]}
        if not drawn and len(known) == len(self.segments):
            raise Contradiction
        for ring in rings:
            own = {segment for segment in drawn if segment[0] in ring}
            is_simple = len(own) == len(ring)
            if is_simple and any([len(own & set(sides))] != clue for sides, clue in self.clues):
                raise Contradiction
            yield from ((s, False) for s in self.segments if s not in drawn or s[0] not in ring)
        for one, other in self.segments - known.keys():
            if piece[one] is piece[other]:
                closed = drawn | {(one, other)}
                alone = all(
                    dot in piece[one] and len(closed.intersection(self.around[dot])) == 2
                    for segment in drawn
                    for dot in segment
                )
                if not alone or any(
                    [len(closed & set(sides))] != clue for sides, clue in self.clues
                ):
                    yield (one, other), False

    def pattern(self, known):
        """Try every form at every square. The table itself is proved in test_patterns.py."""
        for form, (row, column) in product(all_forms(), self.points):
            clues = {(row + r // 2, column + c // 2): clue for (r, c), clue in form.clues.items()}
            if all(self.clue_at(*square) == clue for square, clue in clues.items()):
                needs, follows = (
                    [
                        (segment_at(2 * row + r, 2 * column + c), drawn)
                        for (r, c), drawn in part.items()
                    ]
                    for part in (form.needs, form.follows)
                )
                marks = {s: known.get(s) if s in self.segments else False for s, _ in needs}
                if marks == dict(needs) and not (
                    form.pattern.spares_own_ring and self.is_answer(clues)
                ):
                    if any(drawn and s not in self.segments for s, drawn in follows):
                        raise Contradiction
                    yield from ((s, drawn) for s, drawn in follows if s in self.segments)

    def clue_at(self, row, column):
        on_board = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[0])
        return self.rows[row][column] if on_board else None

    def is_answer(self, squares):
        """Whether the ring round some squares meets every clue."""
        ring = reduce(xor, (set(block(*square)) for square in squares))
        return all([len(ring & set(sides))] == clue for sides, clue in self.clues)

    def corner(self, known):
        return self.argue(known, None)

    def colour(self, known):
        colours = Colours(self.beside)
        for segment, drawn in known.items():
            colours.learn([segment], drawn)
        yield from self.argue(known, colours)
        yield from colours.decided()

    def argue(self, known, colours):
        """Narrow each site's drawings by what is known of its pairs of segments, until at rest."""
        sites = [
            (
                among,
                [
                    dict(zip(among, drawing, strict=True))
                    for drawing in product(
                        *([known[s]] if s in known else [False, True] for s in among)
                    )
                    if sum(drawing) in allowed
                ],
            )
            for among, allowed in self.sites
        ]
        claims = {}
        changed = True
        while changed:
            changed = False
            for among, drawings in sites:
                for pair in combinations(sorted(among), 2):
                    claimed = claims.get(pair, {0, 1, 2})
                    parity = colours.parity(pair) if colours else None
                    allowed = {n for n in claimed if parity in (None, n % 2)}
                    before = len(drawings)
                    drawings[:] = [d for d in drawings if d[pair[0]] + d[pair[1]] in allowed]
                    counts = {d[pair[0]] + d[pair[1]] for d in drawings}
                    if not counts:
                        raise Contradiction
                    # Without colours, only bounds pass from site to site.
                    claims[pair] = counts if colours else set(range(min(counts), max(counts) + 1))
                    changed |= len(drawings) < before or claims[pair] != claimed
                    if colours and len({count % 2 for count in counts}) == 1:
                        changed |= colours.learn(pair, min(counts) % 2)
        for among, drawings in sites:
            for segment in among:
                if len({drawing[segment] for drawing in drawings}) == 1:
                    yield segment, drawings[0][segment]


class Colours:
    """Classes of squares known to be equal or opposite. A line runs between opposite squares."""

    def __init__(self, beside):
        self.beside = beside
        self.parent = {}

    def parity(self, segments):
        """Whether an odd number of the segments is drawn, if the colours say."""
        classes, parity = self.classes(segments)
        return None if classes else parity

    def decided(self):
        for segment in self.beside:
            if (parity := self.parity([segment])) is not None:
                yield segment, bool(parity)

    def differ(self, one, other):
        classes, parity = self.classes_of([one, other])
        return None if classes else bool(parity)

    def learn(self, segments, parity):
        classes, known = self.classes(segments)
        if not classes and known != parity:
            raise Contradiction
        if len(classes) == 2:
            one, other = classes
            self.parent[one] = other, known ^ parity
        return len(classes) == 2

    def classes(self, segments):
        return self.classes_of(square for segment in segments for square in self.beside[segment])

    def classes_of(self, squares):
        classes, parity = set(), 0
        for square in squares:
            while square in self.parent:
                square, opposite = self.parent[square]
                parity ^= opposite
            classes ^= {square}
        return classes, parity
