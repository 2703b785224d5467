"""Keeping the bank stocked and graded: nightly plans, their schedules, and regrading."""
