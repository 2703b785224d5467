"""The ladder, the proof and the grade: all that needs only the clues."""
