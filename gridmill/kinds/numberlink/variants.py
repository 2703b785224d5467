"""Numberlink's rules, and the styles in which it is solved."""

from typing import Final, Literal, cast, get_args

from gridmill.model.variant import Variant, VariantOption

Rule = Literal["fill", "free", "both"]
Style = Literal["pure", "classic"]

RULES: Final[tuple[Rule, ...]] = get_args(Rule)
STYLES: Final[tuple[Style, ...]] = get_args(Style)

VARIANTS: Final = {
    "rule": VariantOption(
        RULES, "fill", "By default the board's own, or else fill.", affects_verdict=True
    ),
    "style": VariantOption(
        STYLES,
        None,
        "By default the board's own, or else pure if that ladder finishes it.",
        affects_verdict=False,
    ),
}


def rule_of(variant: Variant) -> Rule:
    return cast(Rule, variant["rule"])


def style_of(variant: Variant) -> Style | None:
    return cast(Style | None, variant.get("style"))


def is_classic(variant: Variant) -> bool:
    return style_of(variant) == "classic"
