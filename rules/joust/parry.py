"""Where a Parry leaves the two aims."""

from dataclasses import dataclass
from functools import cache

from rules.joust import chart
from rules.joust.chart import Direction, Square


@dataclass(frozen=True, slots=True)
class Parry:
    # Each outcome is the parrier's square, then the opponent's.
    outcomes: tuple[tuple[Square, Square], ...]
    opponent_picks: bool = False


@cache
def parry(mine: Square, theirs: Square) -> Parry:
    if mine is theirs:
        apart = (
            (my_end, their_end)
            for direction in Direction
            for their_end in chart.steps(theirs, direction)
            for my_end in chart.steps(mine, direction.opposite)
        )
        return Parry(tuple(dict.fromkeys(apart)))
    if direction := chart.direction_to(mine, theirs):
        return Parry(tuple((theirs, pushed) for pushed in chart.steps(theirs, direction)))
    distance = {s: (s.x - theirs.x) ** 2 + (s.y - theirs.y) ** 2 for s in chart.around(mine)}
    nearest = min(distance.values())
    return Parry(tuple((s, theirs) for s in distance if distance[s] == nearest), opponent_picks=True)
