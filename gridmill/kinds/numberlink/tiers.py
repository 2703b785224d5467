"""Where Numberlink's tiers begin, in either style."""

from typing import Final

from gridmill.model.tiers import Tiers

# By the number of cells, the least score of a medium, a hard and an expert puzzle. They are set so
# that both styles reach every tier with their usual pair counts.
TIERS: Final = Tiers(
    {
        1: (1.7, 2.6, 3.2),
        25: (1.7, 2.6, 3.2),
        49: (2.9, 3.8, 4.6),
        100: (4.4, 5.3, 6.1),
        225: (6.2, 6.8, 7.4),
        400: (7.0, 7.5, 8.0),
        900: (7.6, 8.1, 8.6),
        4096: (8.0, 8.5, 9.0),
    }
)
