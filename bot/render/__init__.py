"""Positions and verdicts as words, grids and controls."""
