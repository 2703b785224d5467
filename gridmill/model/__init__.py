"""What every other part speaks of: boards, recipes, puzzles and results."""
