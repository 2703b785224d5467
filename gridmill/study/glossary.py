"""The words that the study's page uses, for a reader who has only that page."""

from typing import Final

# By heading, each term with its meaning.
GLOSSARY: Final[dict[str, dict[str, str]]] = {
    "General": {
        "segment": "A piece of line between two neighbouring cells, or two neighbouring dots.",
        "rung": "A set of deductions on the ladder. Each includes those before it.",
        "branch point": "A place where a search must try a segment both ways.",
        "cap": "The most branch points that a search may use before it is stopped.",
    },
    "Numberlink": {
        "fill": "The rule that every cell lies on a path.",
        "partition": "A way to cut the grid into paths. Their ends are a board's numbers.",
        "taut": "Of a partition: no path runs beside itself.",
    },
    "Numberlink styles": {
        "pure": "The person solving may assume only that every cell is filled.",
        "classic": "They may also assume that no path runs beside itself.",
    },
    "Numberlink rungs": {
        "deg": "A number has one segment, and any other cell has two.",
        "chain": "No segment closes a ring, or joins two different numbers.",
        "reach": "A test: each pair can still meet, and some number can reach each cell.",
        "probe": "Try a segment each way. If one way fails, keep the other.",
    },
    "Slitherlink rungs": {
        "count": "A square has as many sides as its clue, and a dot has no segment or two.",
        "loop": "No segment closes a ring, unless that ring is the whole answer.",
        "pattern": "Known arrangements of clues, such as two 3s side by side.",
        "corner": "At least one, or at most one, of the two sides at a square's corner is drawn.",
        "colour": "Squares are known to lie on the same or on opposite sides of the loop.",
        "probe": "Try a segment each way. If one way fails, keep the other.",
    },
}
