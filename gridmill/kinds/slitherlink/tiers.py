"""Where Slitherlink's tiers begin."""

from typing import Final

from gridmill.model.tiers import Tiers

# By the number of squares, the least score of a medium, a hard and an expert puzzle. Publishers'
# labels set the first two. The last is about where the sparsest boards that need no probe end.
TIERS: Final = Tiers(
    {
        1: (1.5, 2.5, 3.5),
        9: (1.5, 2.5, 3.5),
        16: (2.0, 4.2, 5.0),
        25: (2.3, 4.3, 5.2),
        100: (3.3, 4.6, 6.0),
        400: (3.9, 5.3, 7.4),
        4096: (4.8, 6.2, 10.1),
    }
)
