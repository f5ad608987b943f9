"""Reads a written choice, and says why when it is not legal."""

import re
from collections.abc import Sequence
from typing import TypeVar

from rules.joust.cards import AimCard, AimPlay, Cards, Choice, HorseCard, KnightCard, KnightPlay, written
from rules.joust.knight import Knight
from rules.joust.position import Awaiting, Position
from rules.joust.seats import Seat

Play = TypeVar("Play", bound=AimPlay | HorseCard | KnightPlay | None)


class IllegalChoice(ValueError):
    """A choice that the rules do not allow in this position. The message names the cause."""


def read_choice(position: Position, seat: Seat, text: str) -> Choice:
    words = re.sub(r" ?([:/]) ?", r"\1", " ".join(text.lower().split())).split()
    if position.awaiting is Awaiting.CARDS:
        return _read_cards(position.knights[seat], seat, words)
    legal = position.choices(seat)
    for choice in legal:
        if [str(choice).lower()] == words:
            return choice
    what = "place the aim on" if position.awaiting is Awaiting.PLACEMENT else "pick"
    raise IllegalChoice(f"{seat} cannot {what} {text[:40]!r}; the choices are {', '.join(map(str, legal))}")


def _read_cards(knight: Knight, seat: Seat, words: list[str]) -> Cards:
    if len(words) != 3:
        raise IllegalChoice(f"{seat} owes an Aim, a Horse and a Knight card, such as 'down:B1 spur rise'")

    def read(deck: str, word: str, legal: Sequence[Play]) -> Play:
        for play in legal:
            if written(play).lower() == word:
                return play
        raise IllegalChoice(
            f"{seat} cannot play {word[:40]!r} as the {deck} card{_why_not(knight, word)}; "
            f"the plays are {', '.join(map(written, legal))}"
        )

    return Cards(
        read("Aim", words[0], knight.aim_plays()),
        read("Horse", words[1], knight.horse_plays()),
        read("Knight", words[2], knight.knight_plays()),
    )


def _why_not(knight: Knight, word: str) -> str:
    card = word.partition(":")[0]
    if knight.lance_set and card in (*AimCard, KnightCard.PARRY):
        return " (the lance is set)"
    if knight.braced and card == KnightCard.MOVE_SHIELD:
        return " (the shield is braced)"
    held = (*knight.aim_cards, *knight.horse_cards, *knight.knight_cards)
    if card in (*AimCard, *HorseCard, *KnightCard) and card not in held:
        return " (it is already spent)"
    return f" (the aim is on {knight.aim})" if card in tuple(AimCard) else ""
