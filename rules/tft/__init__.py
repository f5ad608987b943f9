"""The Fantasy Trip's combat options. The names in `__all__` are public; the rest is internal."""

from rules.tft.situation import Impossible, Situation
from rules.tft.verdict import judge

__all__ = ["Impossible", "Situation", "judge"]
