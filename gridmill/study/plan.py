"""How large a study is."""

from dataclasses import dataclass

from gridmill.model.terms import DEFAULT_CAP

Size = tuple[int, int]


@dataclass(frozen=True, slots=True)
class StudyPlan:
    sizes: tuple[Size, ...] = ((7, 7), (9, 9))
    # Partitions for each line of the uniqueness table, and boards for the other cheap measures.
    samples: int = 800
    # Boards of each size whose ladder cost is measured at every rung.
    boards: int = 40
    cap: int = DEFAULT_CAP
    seed: int = 0


def size_name(size: Size) -> str:
    return f"{size[0]}x{size[1]}"
