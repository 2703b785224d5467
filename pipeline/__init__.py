"""Recipes, the producer, what one batch does, stock and nightly plans."""
