"""Numbers as the page writes them. Each function is a template filter of the same name."""

import re

NOTHING = "–"


def whole(count: float) -> str:
    return f"{count:,.0f}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def brief(count: float) -> str:
    """For an axis: 300k."""
    for suffix, size in (("G", 10**9), ("M", 10**6), ("k", 10**3)):
        if count >= size:
            return f"{count / size:.3g}{suffix}"
    return f"{count:.3g}"


def percent(part: float, of: float = 1) -> str:
    """Never 0% for a little, nor 100% for nearly all."""
    if not of:
        return NOTHING
    share = 100 * part / of
    if 0 < share < 0.1:
        return "<0.1%"
    if 99.9 < share < 100:
        return ">99.9%"
    return f"{share:,.1f}".removesuffix(".0") + "%"


def span(seconds: float, shared_by: float = 1) -> str:
    """A length of time, in the unit that keeps it short."""
    if not shared_by:
        return NOTHING
    seconds /= shared_by
    units = ("d", 86400, 2), ("h", 3600, 1), ("min", 60, 2), ("s", 1, 1), ("ms", 1e-3, 1)
    unit, size = next(((u, s) for u, s, least in units if seconds >= least * s), ("µs", 1e-6))
    amount = seconds / size
    digits = f"{amount:,.1f}".removesuffix(".0") if amount < 100 else f"{amount:,.0f}"
    return f"{digits}\N{NO-BREAK SPACE}{unit if seconds else 's'}"


def extent(part: float, of: float) -> str:
    """A bar's length in CSS. Anything above nothing stays visible."""
    return f"max(2px, {min(100, 100 * part / of):.2f}%)" if part and of else "0"


def titled(recipe: str) -> str:
    """A recipe's description, set as a title."""
    return re.sub(r"(?<=\d)x(?=\d)", "×", recipe[:1].upper() + recipe[1:])


FILTERS = {one.__name__: one for one in (whole, counted, brief, percent, span, extent, titled)}
