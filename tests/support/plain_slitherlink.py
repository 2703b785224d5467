"""Slitherlink's rungs by their definitions, slowly. The checker of steps is more lenient."""

from itertools import combinations, product

from tests.support.replay import Contradiction
from tests.support.replay_loops import SlitherlinkLadder


def is_corner(pair):
    (a, b), (c, d) = pair
    return (a[0] == b[0]) != (c[0] == d[0])


class ExactLadder(SlitherlinkLadder):
    def argue(self, known, colours):
        """Weigh each site by itself, and with each pair of its sides in turn, until at rest."""
        bounds, decided = {}, set()
        sites = [site for site in self.sites if any(segment not in known for segment in site[0])]
        changed = True
        while changed:
            changed = False
            for among, allowed in sites:
                choices = product(*([known[s]] if s in known else [False, True] for s in among))
                drawings = [dict(zip(among, d, strict=True)) for d in choices if sum(d) in allowed]
                pairs = [
                    p for p in combinations(sorted(among), 2) if is_corner(p) or allowed != [0, 2]
                ]
                for weighed in [(), *pairs]:
                    least, most = bounds.get(weighed, (0, 2))
                    parity = colours.parity(weighed) if colours else None
                    counts = [n for n in range(least, most + 1) if parity in (None, n % 2)]
                    left = [d for d in drawings if sum(d[s] for s in weighed) in counts]
                    if not left:
                        raise Contradiction
                    decided |= set.intersection(*(set(drawing.items()) for drawing in left))
                    for pair in pairs:
                        drawn = {drawing[pair[0]] + drawing[pair[1]] for drawing in left}
                        if is_corner(pair) and not set(pair) & set(weighed):
                            before = bounds.get(pair, (0, 2))
                            bounds[pair] = max(before[0], min(drawn)), min(before[1], max(drawn))
                            changed |= bounds[pair] != before
                        if colours and len({count % 2 for count in drawn}) == 1:
                            changed |= colours.learn(pair, min(drawn) % 2)
        return decided
