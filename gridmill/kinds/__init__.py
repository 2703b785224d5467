"""The list of kinds. No other shared module names one."""

import threading
from typing import Final

from gridmill.kinds.numberlink.kind import NUMBERLINK
from gridmill.kinds.protocol import Kind, Solver
from gridmill.kinds.slitherlink.kind import SLITHERLINK
from gridmill.model.board import admit_kind, require_kind

# The first is made when nothing says which.
KINDS: Final = {kind.name: kind for kind in (NUMBERLINK, SLITHERLINK)}

for _kind in KINDS.values():
    admit_kind(_kind.name, _kind.validate)

_thread = threading.local()
# The first solver of a kind loads its kernels, for all threads.
_loading = threading.Lock()


def kind_named(name: object) -> Kind:
    return KINDS[require_kind(name)]


def solver_for(kind: str) -> Solver:
    """This thread's solver for a kind."""
    solvers: dict[str, Solver] = vars(_thread)
    if kind not in solvers:
        with _loading:
            solvers[kind] = kind_named(kind).new_solver()
    return solvers[kind]


def variant_choices() -> dict[str, tuple[str, ...]]:
    """The values that some kind has for each key of a variant."""
    choices: dict[str, tuple[str, ...]] = {}
    for kind in KINDS.values():
        for key, option in kind.variants.items():
            choices[key] = tuple(dict.fromkeys((*choices.get(key, ()), *option.choices)))
    return choices
