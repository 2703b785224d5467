"""What a pack may ask of a finished Slitherlink: how many clues it has, and their symmetry."""

from collections.abc import Mapping
from typing import Any

from gridmill.kinds.slitherlink.options import least_clues
from gridmill.model import packing
from gridmill.model.terms import Traits


def measure(cells: bytes, paths: bytes) -> Traits:
    blanks = packing.blank_flags(cells)
    return {"clues": blanks.count(0), "symmetric": blanks == blanks[::-1]}


def satisfy(traits: Traits, options: Mapping[str, Any]) -> bool:
    least = least_clues(options.get("min_clues", 0), options["width"] * options["height"])
    return traits["clues"] >= least and bool(traits["symmetric"] or not options.get("symmetric"))
