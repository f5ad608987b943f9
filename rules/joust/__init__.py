"""Joust, Curufea's card game of knights. The names in `__all__` are public; the rest is internal."""

from rules.joust.computer import Level, choose
from rules.joust.notation import IllegalChoice
from rules.joust.position import Position, start
from rules.joust.record import BadRecord, Record
from rules.joust.seats import Seat
from rules.joust.turn import Step, step

__all__ = [
    "BadRecord",
    "IllegalChoice",
    "Level",
    "Position",
    "Record",
    "Seat",
    "Step",
    "choose",
    "start",
    "step",
]
