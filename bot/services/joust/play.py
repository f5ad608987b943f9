"""Choosing, sealing and resolving a step."""

from dataclasses import replace

from bot.errors import Refusal
from bot.model.draft import Deck
from bot.model.match import Asker, Ending, Hand, Kind, Stage
from bot.render.joust import buttons, words
from bot.render.text import listed
from bot.services.joust import clocks, endings, letters, matches
from bot.services.joust.letters import Note, Post
from bot.store.database import Tx
from bot.store.matches import MatchRow
from rules.joust import IllegalChoice, Seat, step
from rules.joust.cards import Cards, Choice, HorseCard
from rules.joust.notation import read_choice

COMPUTER = Seat.BLUE
# In the lesson the page rides slowly, so that the tilt lasts long enough for every idea.
LESSON_HORSE = (HorseCard.CANTER, HorseCard.REIN_IN, HorseCard.CANTER, HorseCard.VEER_LEFT)


def draft(tx: Tx, asker: Asker, match_id: int, number: int, deck: Deck, play: str) -> Hand:
    row, hand = _asked(tx, asker, match_id, number)
    if hand.note:
        return hand
    if not hand.draft or play not in map(str, hand.draft.open.get(deck, ())):
        raise Refusal("You can't play that now.", [buttons.my_hand(row.id)])
    row.change(hand.seat, draft={**row.rider(hand.seat).draft, deck: play})
    return row.hand(hand.seat, tx.now)


def commit(tx: Tx, asker: Asker, match_id: int, number: int) -> Hand:
    row, hand = _asked(tx, asker, match_id, number)
    if hand.note:
        return hand
    if not hand.draft:
        raise Refusal("There are no cards to commit now.", [buttons.my_hand(row.id)])
    if missing := hand.draft.missing:
        raise Refusal(
            f"Not sealed yet: choose from {listed(f'**{words.title(deck)}**' for deck in missing)} first."
        )
    return _seal(tx, row, hand, hand.draft.cards)


def choose(tx: Tx, asker: Asker, match_id: int, number: int, written: str) -> Hand:
    """Seal a placement or a Parry pick."""
    row, hand = _asked(tx, asker, match_id, number)
    if hand.note:
        return hand
    try:
        choice = read_choice(hand.match.position, hand.seat, written)
    except IllegalChoice:
        raise Refusal("You can't choose that now.", [buttons.my_hand(row.id)]) from None
    return _seal(tx, row, hand, choice)


def take_back(tx: Tx, asker: Asker, match_id: int, number: int) -> Hand:
    row, seat = matches.seated(tx, asker, match_id)
    hand = row.hand(seat, tx.now)
    if hand.match.stage is not Stage.RIDING or number != len(hand.match.steps):
        return replace(hand, note="Too late to take that back. This is where you stand now:")
    if hand.sealed is None:
        return replace(hand, note="You have nothing sealed to take back.")
    row.change(seat, sealed=None)
    return row.hand(seat, tx.now)


def for_hint(tx: Tx, asker: Asker, match_id: int, number: int) -> Hand:
    _, hand = _asked(tx, asker, match_id, number)
    if not hand.match.level:
        raise Refusal("Hints are only for practice against Herald: try `/joust practice`.")
    return hand


def computer_chooses(tx: Tx, match_id: int, number: int, written: str) -> None:
    row = tx.get(MatchRow, match_id)
    hand = row.hand(COMPUTER, tx.now) if row else None
    if not row or not hand or not hand.owes or number != len(hand.match.steps):
        return
    position = hand.match.position
    choice = read_choice(position, COMPUTER, written)
    teaching = hand.match.kind is Kind.LESSON and position.tilt == 1 and position.turn < len(LESSON_HORSE)
    if teaching and isinstance(choice, Cards):
        choice = replace(choice, horse=LESSON_HORSE[position.turn])
    _seal(tx, row, hand, choice)


def deal(tx: Tx, row: MatchRow) -> None:
    """Start the clock on the next step, and send both knights their hands."""
    match = row.view()
    clocks.restart(tx, row)
    for seat in Seat:
        letters.tell(tx, row, seat, Note.HAND, len(match.steps))
    if match.level and COMPUTER in match.position.owing:
        letters.tell(tx, row, COMPUTER, Note.THINK, len(match.steps))


def _asked(tx: Tx, asker: Asker, match_id: int, number: int) -> tuple[MatchRow, Hand]:
    """The asker's hand, with a note if they owe no choice for that step."""
    row, seat = matches.seated(tx, asker, match_id)
    hand = row.hand(seat, tx.now)
    if hand.match.stage is not Stage.RIDING:
        return row, replace(hand, note="That changed nothing: the match is not being ridden.")
    if number != len(hand.match.steps):
        return row, replace(hand, note="That step is already played. This is where you stand now:")
    if hand.sealed:
        return row, replace(hand, note="Your choice is already sealed. To change it, press **Take back**.")
    return row, hand if hand.owes else replace(hand, note="This pick is theirs.")


def _seal(tx: Tx, row: MatchRow, hand: Hand, choice: Choice) -> Hand:
    row.change(hand.seat, sealed=str(choice))
    sealed = row.hand(hand.seat, tx.now)
    if matches.waiting_for(row):
        return sealed
    position = hand.match.position
    taken = step(position, {seat: str(row.rider(seat).sealed) for seat in position.owing})
    row.append(taken)
    number = len(hand.match.steps) + 1
    letters.post(tx, row, Post.TILT, number)
    if taken.blows:
        letters.post(tx, row, Post.BLOWS, number)
    if taken.position.result:
        endings.finish(tx, row, Ending.PLAYED, taken.position.result.winner)
    else:
        deal(tx, row)
    return replace(sealed, next=row.hand(hand.seat, tx.now))
