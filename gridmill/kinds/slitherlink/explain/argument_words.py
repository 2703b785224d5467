"""An argument about corners or shading, a sentence for each of its claims."""

from typing import Final

from gridmill.engine.places import Place, is_point, listed, name_of
from gridmill.kinds.slitherlink.explain.arguments import Argument, Ending
from gridmill.kinds.slitherlink.explain.claims import Claim
from gridmill.kinds.slitherlink.explain.sheet import OUTSIDE, Sheet

_HOW_MANY: Final = {
    (0,): "neither",
    (1,): "exactly one",
    (2,): "both",
    (0, 1): "at most one",
    (0, 2): "both or neither",
    (1, 2): "at least one",
}


def clauses_of(sheet: Sheet, argument: Argument) -> list[str]:
    """With no capital and no full stop, so that a look ahead can quote them too."""
    links = {link.claims[-1]: link for link in argument.links if link.claims}
    clauses: list[str] = []
    for claim in argument.claims:
        if claim.site:
            clause = _by_site(sheet, claim, claim.site)
        else:
            clause = _by_shading(sheet, claim, said="".join(clauses[-1:]))
        if link := links.get(claim):
            clause += f", so {_sides_of_the_loop(link.squares, link.differ)}"
        clauses.append(clause)
    return list(filter(None, (*clauses, _ending(sheet, argument.ending))))


def _amount(sheet: Sheet, claim: Claim) -> str:
    sides = sheet.segment_names(dict.fromkeys(claim.segments, ""))
    if claim.site and not is_point(claim.site):
        sides = sides.replace("the", "its", 1).removesuffix(f" of {name_of(claim.site)}")
    return f"{_HOW_MANY[tuple(sorted(claim.counts))]} of {sides}"


def _by_site(sheet: Sheet, claim: Claim, site: Place) -> str:
    amount = _amount(sheet, claim)
    if not is_point(site):
        return f"{sheet.site_name(site)} {'then ' * bool(claim.premises)}takes {amount}"
    if claim.premises:
        return f"across the dot, the loop then takes {amount}"
    if sheet.lines_at(site):
        return f"a line reaches {sheet.site_name(site)}, so the loop takes {amount}"
    return f"the loop cannot stop at {sheet.site_name(site)}, so it takes {amount}"


def _by_shading(sheet: Sheet, claim: Claim, said: str) -> str:
    """What the clause before has just said is not said again."""
    sides = _sides_of_the_loop(sheet.beside(claim.segments), differ=1 in claim.counts)
    if len(claim.segments) == 1:
        return "" if said.endswith(sides) else f"by the shading, {sides}"
    if said.endswith(sides):
        return f"the loop then takes {_amount(sheet, claim)}"
    return f"by the shading, {sides}, so the loop takes {_amount(sheet, claim)}"


def _sides_of_the_loop(squares: tuple[Place, Place], differ: bool) -> str:
    first, second = sorted(squares)
    if first == OUTSIDE:
        return f"{name_of(second)} is {'inside' if differ else 'outside'} the loop"
    sides = "opposite sides" if differ else "the same side"
    return f"{listed(map(name_of, (first, second)))} are on {sides} of the loop"


def _ending(sheet: Sheet, ending: Ending) -> str:
    site, premises, decided = ending
    if site is None and decided:
        return ""
    if site is None and len(premises[0].segments) == 1:
        return "the mark between them says otherwise"
    if site is None:
        return "those cannot all hold"
    name = sheet.site_name(site)
    if is_point(site):
        return f"the loop {'can neither stop nor fork' if decided else 'stops or forks'} at {name}"
    if not decided:
        return f"{name} cannot get its count"
    if premises and decided.keys() >= set(premises[0].segments):
        both = decided[premises[0].segments[0]]
        return f"{name} has {'too few sides without them' if both else 'no room for both'}"
    if all(decided.values()):
        return f"{name} must get the rest of its lines elsewhere"
    return f"that gives {name} all its lines"
