"""What a pack may ask of a finished Numberlink: its pairs, and its shortest path."""

from collections.abc import Mapping
from typing import Any

from gridmill.model import packing
from gridmill.model.terms import Traits


def measure(cells: bytes, paths: bytes) -> Traits:
    lengths = packing.path_lengths(paths)
    return {"pairs": len(lengths), "shortest_path": min(lengths)}


def satisfy(traits: Traits, options: Mapping[str, Any]) -> bool:
    pairs = traits["pairs"]
    least, most = options.get("pairs") or (pairs, pairs)
    return (
        least <= pairs <= most
        and pairs <= (options.get("max_pairs") or pairs)
        and traits["shortest_path"] >= options.get("min_length", 0)
    )
