"""Verdicts in words."""

from gridmill.model.terms import Verdict


def verdict_in_words(verdict: Verdict, cap: int) -> str:
    """What to say of a board, where its kind has nothing to add."""
    return {
        "unique": "has exactly one solution",
        "multiple": "has more than one solution",
        "none": "has no solution",
        "capped": f"was not decided within the cap of {cap:,} branch points",
    }[verdict]
