"""A variant: the options under which a board is judged. Only its kind reads their values."""

from collections.abc import Mapping
from typing import Final, NamedTuple

Variant = Mapping[str, str]

# Records, recipes and shelves have been released with these two keys for every kind. They are the
# keys that a variant may have, and a kind without one is written down with the value here.
RECORDED: Final[Variant] = {"style": "pure", "rule": "both"}


class VariantOption(NamedTuple):
    """One key of a kind's variants. With no default, the kind chooses for each board."""

    choices: tuple[str, ...]
    default: str | None
    help: str


def stated(**values: str | None) -> dict[str, str]:
    """The variant that has just the values that were given."""
    return {key: value for key, value in values.items() if value is not None}


def recorded_rule(variant: Variant) -> str:
    return variant.get("rule", RECORDED["rule"])
