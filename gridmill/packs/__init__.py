"""Puzzles ready to publish: books, a playable page, game data."""
