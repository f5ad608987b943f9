"""Six-sided dice: tests against an attribute, damage, and rolling off a tie."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

# Rolls one die. The rules own no source of chance.
Die = Callable[[], int]
K = TypeVar("K")

MOST_DICE = 30

_NOTATION = re.compile(
    r"(?P<count>\d{1,6})? ?(?:dice|die|(?P<d>d)(?P<faces>\d{1,6})?)? ?"
    r"(?:(?:/|vs?\.?|versus|against) ?(?P<target>-?\d{1,3})|(?P<sign>[-+]) ?(?P<bonus>\d{1,3}))?",
    re.ASCII,
)
_TRIPLE, _DOUBLE = "hit, triple damage", "hit, double damage"
_DROPPED, _BROKEN = "miss, weapon dropped", "miss, weapon broken"
# By the number of dice, then the total.
_AUTOMATIC = {
    3: {3: _TRIPLE, 4: _DOUBLE, 5: "hit", 16: "miss", 17: _DROPPED, 18: _BROKEN},
    4: {4: _TRIPLE, 5: _DOUBLE, 20: "miss", 21: _DROPPED, 22: _DROPPED, 23: _BROKEN, 24: _BROKEN},
}


class BadDice(ValueError):
    """Dice that cannot be read or rolled. The message names the cause."""


@dataclass(frozen=True, slots=True)
class Roll:
    dice: tuple[int, ...]
    # The attribute, in a test.
    target: int | None = None
    # What is added to damage.
    bonus: int | None = None

    @property
    def total(self) -> int:
        return sum(self.dice) + (self.bonus or 0)

    @property
    def automatic(self) -> str | None:
        """What this test's total means whatever the attribute, if it is an attack."""
        return None if self.target is None else _AUTOMATIC.get(len(self.dice), {}).get(self.total)


def roll(notation: str, die: Die) -> Roll:
    """Roll "3/12" or "3d6 vs 12" as a test, and "2d+1" or "2d6-1" as damage."""
    text = " ".join(unicodedata.normalize("NFKC", notation).lower().split())
    # Phones turn a hyphen into a dash.
    read = _NOTATION.fullmatch(re.sub("[\u2010-\u2015\u2212]", "-", text))
    if not read or not (read["count"] or read["d"]):
        raise BadDice("I can't read those dice.")
    if int(read["faces"] or 6) != 6:
        raise BadDice("The Fantasy Trip uses only six-sided dice.")
    count = int(read["count"] or 1)
    if not 1 <= count <= MOST_DICE:
        raise BadDice(f"I roll from 1 to {MOST_DICE} dice at a time, not {count}.")
    return Roll(
        tuple(die() for _ in range(count)),
        int(read["target"]) if read["target"] else None,
        int(read["sign"] + read["bonus"]) if read["sign"] else None,
    )


def roll_off(so_far: Mapping[K, tuple[int, ...]], die: Die) -> dict[K, tuple[int, ...]]:
    """Those who are still tied roll again, until comparing the rolls in order ranks them all."""
    rolls = dict(so_far)
    while tied := [
        one
        for one, own in rolls.items()
        if any(other != one and theirs[: len(own)] == own for other, theirs in rolls.items())
    ]:
        rolls |= {one: (*rolls[one], die()) for one in tied}
    return rolls
