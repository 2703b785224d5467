"""The patterns as arrays, for the kernels.

A form's *marks* are its clues, then the segments that it needs, those that follow, and the squares
that its own ring touches. Each lies so many rows and columns from the form's first clue.

    marks   | clues, needs | follows      | ring      |
            ^              ^              ^           ^
            needs_from     follows_from   ring_from   end

A *trigger* is a mark that a new fact may be. Triggers are listed by the fact's `trigger_key`.
Each key also has *sieves*: the places near the fact at which its triggers most often need a mark.
For each value that may be there, a sieve has the triggers that can still fit, a bit each.
"""

from collections import Counter
from functools import cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from gridmill.engine.state import CROSSED, DRAWN
from gridmill.kinds.slitherlink.patterns import Form, all_forms
from gridmill.kinds.slitherlink.places import Place

MARK: Final = np.dtype([("down", "i2"), ("across", "i2"), ("value", "i2")])
FORM: Final = np.dtype(
    [(name, "i2") for name in ("needs_from", "follows_from", "ring_from", "end")]
)
TRIGGER: Final = np.dtype([("form", "i2"), ("mark", "i2")])
# A place is open, or has a line, a cross, or the label of a clue from 0 to 4.
_VALUES: Final = 6
SIEVE: Final = np.dtype([("down", "i4"), ("across", "i4"), ("passes", "i8", _VALUES)])
SIEVES_PER_KEY: Final = 16

# A fact's key is its value plus one of these.
AT_SQUARE: Final = 0
AT_LEVEL_SEGMENT: Final = 5
AT_UPRIGHT_SEGMENT: Final = 7
_KEYS: Final = AT_UPRIGHT_SEGMENT + CROSSED + 1


@cache
def tables() -> dict[str, NDArray[np.generic]]:
    """The arrays, by the name of their field in the state."""
    marks: list[tuple[int, int, int]] = []
    forms = []
    triggers: list[list[tuple[int, int]]] = [[] for _ in range(_KEYS)]
    needs_nearby: list[list[dict[Place, int]]] = [[] for _ in range(_KEYS)]
    for number, form in enumerate(all_forms()):
        needs = {place: clue + 1 for place, clue in form.clues.items()} | _values(form.needs)
        for mark, (place, value) in enumerate(needs.items(), len(marks)):
            key = _place_key(place) + value
            triggers[key].append((number, mark))
            needs_nearby[key].append(_seen_from(place, needs))
        starts = [len(marks)]
        for part in (needs, _values(form.follows), _own_ring(form)):
            marks += [(row - 1, column - 1, value) for (row, column), value in part.items()]
            starts.append(len(marks))
        forms.append(tuple(starts))
    return {
        "marks": np.array(marks, MARK),
        "forms": np.array(forms, FORM),
        "triggers": np.array([trigger for some in triggers for trigger in some], TRIGGER),
        "triggers_from": np.cumsum([0, *map(len, triggers)]),
        "sieves": np.stack([_sieves(needs) for needs in needs_nearby]),
    }


def _seen_from(origin: Place, needs: dict[Place, int]) -> dict[Place, int]:
    """The other needs, by how far down and across they lie from one of them."""
    return {
        (row - origin[0], column - origin[1]): value
        for (row, column), value in needs.items()
        if (row, column) != origin
    }


def _sieves(triggers: list[dict[Place, int]]) -> NDArray[np.void]:
    """For the needs of one key's triggers, up to 63. Sieves left over let every trigger pass."""
    sieves = np.zeros(SIEVES_PER_KEY, SIEVE)
    sieves["passes"] = (1 << len(triggers)) - 1
    places = Counter(place for needs in triggers for place in needs)
    for sieve, (place, _) in zip(sieves, places.most_common(), strict=False):
        sieve["down"], sieve["across"] = place
        sieve["passes"] = [
            sum(1 << bit for bit, needs in enumerate(triggers) if needs.get(place, value) == value)
            for value in range(_VALUES)
        ]
    return sieves


def _values(segments: dict[Place, bool]) -> dict[Place, int]:
    return {place: DRAWN if drawn else CROSSED for place, drawn in segments.items()}


def _place_key(place: Place) -> int:
    if place[0] % 2 == 0:
        return AT_LEVEL_SEGMENT
    return AT_SQUARE if place[1] % 2 else AT_UPRIGHT_SEGMENT


def _own_ring(form: Form) -> dict[Place, int]:
    """For each square, the sides that a ring round the form's clues gives it, if that matters."""
    touches: Counter[Place] = Counter()
    for row, column in form.clues if form.pattern.spares_own_ring else ():
        for beyond in ((row - 2, column), (row, column + 2), (row + 2, column), (row, column - 2)):
            if beyond not in form.clues:
                touches.update([(row, column), beyond])
    return touches
