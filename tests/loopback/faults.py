"""What can go wrong between a bot and Discord."""

import asyncio
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

RESET = "reset"
# The request hangs until the fault is lifted.
HOLD = "hold"


@dataclass(eq=False)
class Fault:
    # A pattern for the request line, such as "POST /channels/*/messages".
    request: str
    # An HTTP status, RESET or HOLD.
    how: int | str
    # Discord has done what was asked by the time it fails.
    after: bool = False
    times: float = 1
    chance: float = 1
    met: int = 0
    lifted: asyncio.Event = field(default_factory=asyncio.Event)

    def strikes(self, line, rng):
        if self.lifted.is_set() or self.met >= self.times or not fnmatchcase(line, self.request):
            return False
        if struck := rng.random() < self.chance:
            self.met += 1
        return struck

    def lift(self):
        self.lifted.set()
