"""The page rides by rule of thumb: aim for the body, keep the horse moving, and never look ahead."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from rules.joust.cards import SPEED, AimPlay, Cards, Choice, HorseCard, KnightPlay, Pick
from rules.joust.chart import Part, Square
from rules.joust.outlook import parry_can_work
from rules.joust.position import Awaiting, Position
from rules.joust.seats import Seat

T = TypeVar("T")


def choose(position: Position, seat: Seat, rng: Random) -> Choice:
    def liked(options: Sequence[T], liking: Callable[[T], float]) -> T:
        return max(options, key=lambda option: liking(option) + rng.random())

    if position.parrier:
        picks: Sequence[Pick] = position.picks(position.parrier)
        return liked(picks, lambda pick: _on_target(pick.aims[seat]))
    if position.awaiting is Awaiting.PLACEMENT:
        return rng.choice(position.choices(seat))
    me = position.knights[seat]
    aim: AimPlay | None = liked(me.aim_plays(), lambda play: _on_target(play.square) if play else 0)
    horse: HorseCard | None = liked(
        me.horse_plays(), lambda card: 0.6 * bool(card and SPEED.get(card, 0) > 0)
    )
    square = aim.square if aim else me.square
    pointless = {
        KnightPlay.PARRY: not parry_can_work(position, seat, horse),
        KnightPlay.SET_LANCE: square.part not in (Part.HEAD, Part.CHEST, Part.TORSO),
    }
    return Cards(aim, horse, liked(me.knight_plays(), lambda play: -2 if play and pointless.get(play) else 0))


def _on_target(square: Square) -> float:
    if square.part is Part.HORSE:
        return -100
    return 2 * (square.part is not Part.AIR) - abs(square.x - 2) - abs(square.y - 1.2) / 2
