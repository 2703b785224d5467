"""A variant: the options under which a board is judged. Only its kind reads their values."""

from collections.abc import Mapping
from typing import Final, NamedTuple

Variant = Mapping[str, str]

# Records, stored recipes and shelves were released with two such keys for every kind. A kind that
# has no choice for one is written down with the value here.
USUAL_VARIANT: Final[Variant] = {"style": "pure", "rule": "both"}
VARIANT_KEYS: Final = tuple(USUAL_VARIANT)


class VariantOption(NamedTuple):
    """One key of a kind's variants. With no default, the kind chooses for each board."""

    choices: tuple[str, ...]
    default: str | None
    help: str
    # Whether it bears on the proof, and not only on the grade and the argument.
    affects_verdict: bool


def recorded_rule(variant: Variant) -> str:
    return variant.get("rule", USUAL_VARIANT["rule"])
