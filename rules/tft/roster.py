"""Who is on the board, and what each figure has chosen. Every function gives a new board."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import replace

from rules.tft.board import Board, Phase, Refused
from rules.tft.deeds import Deed
from rules.tft.figure import Figure
from rules.tft.situation import Situation
from rules.tft.verdict import verdict

MOST_FIGURES = 25
LONGEST_NAME = 32
LONGEST_SIDE = 20
MOST_DX = 40
MOST_DX_CHANGE = 10
# Letters and symbols that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def add(board: Board, model: Figure, count: int = 1) -> Board:
    """Add figures like this one. Several are numbered, on from any that have the name already."""
    room = MOST_FIGURES - len(board.figures)
    if count < 1:
        raise Refused("The count must be at least 1.")
    if count > room:
        left = f"has room for {room} more" if room else "is full"
        raise Refused(
            f"A board holds {MOST_FIGURES} figures, and this one {left}. `/turn remove` makes room."
        )
    _check(model)
    names = [model.name]
    if count > 1:
        numbered = (re.fullmatch(rf"{re.escape(model.name)} (\d+)", f.name, re.I) for f in board.figures)
        last = max((int(each[1]) for each in numbered if each), default=0)
        names = [f"{model.name} {last + number}" for number in range(1, count + 1)]
    for name in names:
        figure = _fitted(board, replace(model, id=board.added + 1, name=name))
        board = replace(board, figures=(*board.figures, figure), added=figure.id)
    return board


def edit(board: Board, figure: Figure) -> Board:
    """Replace the figure that has this one's id."""
    was = board[figure.id]
    _check(figure)
    if (figure.dx, figure.owner) != (was.dx, was.owner):
        figure = replace(figure, tiebreak=())
    return board.put(_fitted(board, figure))


def remove(board: Board, ids: Collection[int]) -> Board:
    def without(order: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(each for each in order if each not in ids)

    figures = tuple(figure for figure in board.figures if figure.id not in ids)
    sides = {figure.side for figure in figures}
    return replace(
        board,
        figures=figures,
        initiative=tuple(rolled for rolled in board.initiative if rolled[0] in sides),
        acted=without(board.acted),
        first=without(board.first),
        again=without(board.again),
    )


def situate(board: Board, figure: Figure, situation: Situation) -> Board:
    """Raises `Impossible` if no figure can be in that situation."""
    situation.check()
    freed = figure.freed and situation.status is figure.situation.status
    asking = figure.new_weapon and situation.weapon is None
    # No action changes how far a figure moved. That is a correction, so its option is judged again.
    taken = figure.taken and situation.distance == figure.situation.distance
    return board.put(replace(figure, situation=situation, freed=freed, new_weapon=asking, taken=taken))


def mark_engaged(board: Board, ids: Collection[int]) -> Board:
    moving = board.phase in (Phase.SETUP, Phase.MOVEMENT)
    return replace(board, figures=tuple(f if f.out else f.marked(f.id in ids, moving) for f in board.figures))


def choose(board: Board, figure: Figure, letter: str, by_gm: bool) -> Board:
    """Take or switch to an option. The GM may do so for a figure that has acted, and allow a closed one."""
    if letter not in {option.letter for option in board.options.options}:
        raise Refused("This board's list has no such option.")
    judged = verdict(figure.situation, board.options, board.options[letter])
    if board.phase is Phase.SETUP:
        raise Refused("The first turn has not begun yet.")
    if not figure.able:
        raise Refused("That figure does nothing more this turn.")
    if not by_gm and figure.id in board.acted:
        raise Refused("That figure has acted, so it cannot switch. The GM can still change it.")
    if not by_gm and not judged.open:
        raise Refused(f"{judged.option} is closed. {judged.reason} The GM can still allow it.")
    freed = figure.freed and Deed.DISENGAGE not in figure.deeds(board.options) - set(judged.option.deeds)
    return board.put(replace(figure, letter=letter, allowed=not judged.open, taken=False, freed=freed))


def _check(figure: Figure) -> None:
    figure.situation.check()
    if not 1 <= figure.adjdx <= MOST_DX:
        raise Refused(f"Adjusted DX must be from 1 to {MOST_DX}, not {figure.adjdx}.")
    if abs(figure.dx_change) > MOST_DX_CHANGE:
        raise Refused(f"DX can change by {MOST_DX_CHANGE} at most.")
    if not 1 <= len(figure.side) <= LONGEST_SIDE:
        raise Refused(f"A side's name has from 1 to {LONGEST_SIDE} characters.")


def _fitted(board: Board, figure: Figure) -> Figure:
    """With a name of its own, and its side spelt as the others spell it."""
    others = [other for other in board.figures if other.id != figure.id]
    if not 1 <= len(figure.name) <= LONGEST_NAME:
        raise Refused(f"A figure's name has from 1 to {LONGEST_NAME} characters, counting any number.")
    if not (_visible(figure.name) and _visible(figure.side)):
        raise Refused("That name would show as a blank. Put a letter in it.")
    if any(other.name.casefold() == figure.name.casefold() for other in others):
        raise Refused("A figure on the board has that name. Pick another, or change it with `/turn edit`.")
    side = next((o.side for o in others if o.side.casefold() == figure.side.casefold()), figure.side)
    return replace(figure, side=side)


def _visible(name: str) -> bool:
    return any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANKS for c in name)
