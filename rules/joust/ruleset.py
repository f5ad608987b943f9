"""The numbers of `standard-1`. Stored matches are replayed with them, so they never change."""

NAME = "standard-1"

TILTS = (1, 3, 5)
EXTRA_TILTS = 2
START_RANGE = 28
MIN_SPEED, MAX_SPEED = 1, 6
PARRY_RANGE = range(1, 4)
BALANCE = 7
SHIELD_IMPACT = -2
# A hit scores its Impact less this, and at least 1.
FREE_IMPACT = 3
