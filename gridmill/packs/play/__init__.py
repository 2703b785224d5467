"""One HTML file in which a whole pack can be played offline."""

from gridmill.packs.play.page import write

__all__ = ["write"]
