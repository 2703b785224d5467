"""Slitherlink: draw one loop that agrees with every clue."""
