"""The parts from which a kind says how its boards are written: as a grid of text, or a link."""
