"""Segments, propagation, probing and the capped search, compiled with Numba."""
