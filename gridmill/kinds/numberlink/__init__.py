"""Numberlink: join each pair of numbers by a path."""
