"""The chart of 18 squares, and the ways that an aim moves on it."""

from enum import StrEnum
from functools import cache, cached_property


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"

    @property
    def opposite(self) -> "Direction":
        return _OPPOSITE[self]


class Part(StrEnum):
    HEAD = "head"
    CHEST = "chest"
    TORSO = "torso"
    LEG = "leg"
    HORSE = "horse"
    AIR = "air"


class Square(StrEnum):
    A1, A2, A3, A4, A5 = "A1", "A2", "A3", "A4", "A5"
    B1, B2, B3, B4 = "B1", "B2", "B3", "B4"
    C1, C2, C3, C4 = "C1", "C2", "C3", "C4"
    D1, D2, D3, D4, D5 = "D1", "D2", "D3", "D4", "D5"

    @cached_property
    def x(self) -> float:
        return int(self[1]) - (1 if self[0] in "AD" else 0.5)

    @cached_property
    def y(self) -> int:
        return "ABCD".index(self[0])

    @cached_property
    def part(self) -> Part:
        return _PARTS.get(self, Part.AIR)

    @cached_property
    def side(self) -> Direction | None:
        return None if self.x == 2 else Direction.LEFT if self.x < 2 else Direction.RIGHT


def squares(names: str) -> tuple[Square, ...]:
    return tuple(map(Square, names.split()))


CORNERS = squares("A1 A5 D1 D5")
IMPACT = {Square.A3: 2, Square.B2: 1, Square.C2: 1}
BALANCE = dict.fromkeys(squares("C2 C3 D2 D4"), 1)

_PARTS = {
    Square.A3: Part.HEAD,
    **dict.fromkeys(squares("B2 B3"), Part.CHEST),
    **dict.fromkeys(squares("C2 C3"), Part.TORSO),
    **dict.fromkeys(squares("D2 D4"), Part.LEG),
    Square.D3: Part.HORSE,
}
_OPPOSITE = {
    Direction.UP: Direction.DOWN,
    Direction.DOWN: Direction.UP,
    Direction.LEFT: Direction.RIGHT,
    Direction.RIGHT: Direction.LEFT,
}
# Where a step off the chart goes instead. From a corner it goes nowhere.
EDGE = {
    **dict.fromkeys(squares("A2 A3 D2 D3"), Direction.LEFT),
    **dict.fromkeys(squares("A4 D4"), Direction.RIGHT),
    **dict.fromkeys(squares("B1 B4"), Direction.UP),
    **dict.fromkeys(squares("C1 C4"), Direction.DOWN),
}


class Shield(StrEnum):
    UP = "up"
    DOWN = "down"
    INWARD = "inward"
    OUTWARD = "outward"

    @property
    def covers(self) -> tuple[Square, ...]:
        return _COVERS[self]


_COVERS = {
    Shield.OUTWARD: squares("B1 B2 C1 C2"),
    Shield.INWARD: squares("B2 B3 C2 C3"),
    Shield.UP: squares("A2 A3 B1 B2"),
    Shield.DOWN: squares("C1 C2 D1 D2"),
}


@cache
def direction_to(start: Square, end: Square) -> Direction | None:
    """Which way `end` lies from `start`, if the two are adjacent."""
    across, down = end.x - start.x, end.y - start.y
    if down == 0 and abs(across) == 1:
        return Direction.RIGHT if across > 0 else Direction.LEFT
    if abs(down) == 1 and abs(across) < 1:
        return Direction.DOWN if down > 0 else Direction.UP
    return None


@cache
def adjacent(square: Square, direction: Direction) -> tuple[Square, ...]:
    return tuple(other for other in Square if direction_to(square, other) is direction)


@cache
def around(square: Square) -> tuple[Square, ...]:
    """The adjacent and diagonal squares."""
    return tuple(
        s for s in Square if s is not square and abs(s.x - square.x) <= 1 and abs(s.y - square.y) <= 1
    )


@cache
def steps(square: Square, direction: Direction) -> tuple[Square, ...]:
    """Where one step may end, the edge table included."""
    return adjacent(square, direction) or (adjacent(square, EDGE[square]) if square in EDGE else (square,))


def slide(square: Square, direction: Direction) -> Square:
    """Where a Veer leaves an aim: along its row, and never off the chart."""
    return (adjacent(square, direction) or (square,))[0]
