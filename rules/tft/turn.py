"""The course of a turn. Each function gives a new board; `settled` finishes any change to one."""

from dataclasses import replace

from rules.tft.board import Board, Phase, Refused
from rules.tft.deeds import Deed
from rules.tft.dice import Die, roll_off
from rules.tft.figure import Figure


def move_on(board: Board, die: Die) -> Board:
    """To the next phase, whoever has yet to act."""
    if board.phase is Phase.MOVEMENT:
        return replace(board, phase=Phase.ACTIONS)
    if board.phase is Phase.ACTIONS:
        return _end_actions(board)
    if all(figure.out for figure in board.figures):
        raise Refused("Nobody is in the fight. Add a figure with `/turn add`, or finish with `/turn end`.")
    figures = board.figures
    if board.phase is Phase.RETREATS:
        figures = tuple(figure.carried_over(board.options, figure.id in board.acted) for figure in figures)
    sides: dict[str, tuple[int, ...]] = {figure.side: () for figure in figures if not figure.out}
    initiative = sorted(roll_off(sides, die).items(), key=lambda rolled: rolled[1], reverse=True)
    turn = board.turn + 1
    return Board(board.list_name, board.gm, figures, board.added, turn, Phase.MOVEMENT, 0, tuple(initiative))


def has_acted(board: Board, figure: Figure) -> Board:
    acted = (*board.acted, figure.id)
    if figure.id in board.acted and figure.id not in board.first:
        return replace(board, acted=acted, again=_less(board.again, figure.id))
    return replace(board, acted=acted, first=_less(board.first, figure.id))


def rolled_against(board: Board, figure: Figure) -> Board:
    """Defend or Dodge counts as acting once an attack has been rolled against it."""
    if board.phase is not Phase.ACTIONS or not figure.guard(board.options):
        raise Refused("That is for a figure that defends or dodges, once the actions have begun.")
    return board if figure.id in board.acted else has_acted(board, figure)


def back(board: Board) -> Board:
    """Undo the last step of this turn."""
    if board.phase in (Phase.SETUP, Phase.MOVEMENT):
        raise Refused("The turn has only just begun.")
    if board.phase is Phase.RETREATS and board.queue:
        return replace(board, phase=Phase.ACTIONS)
    for at in reversed(range(len(board.acted))):
        if board[last := board.acted[at]].able:
            acted = board.acted[:at] + board.acted[at + 1 :]
            # A defence may have been rolled against out of order, so it goes back to its own place.
            waits = board[last].guard(board.options) and last not in acted
            first = board.first if waits else (last, *board.first)
            return replace(board, phase=Phase.ACTIONS, acted=acted, first=first)
    return replace(board, phase=Phase.MOVEMENT, first=(), again=())


def act_now(board: Board, figure: Figure) -> Board:
    """Ahead of the rest, as a pole weapon does in or against a charge."""
    _check_can_act(board, figure)
    # A figure that has acted takes its second action now, not at the end as well.
    again = _less(board.again, figure.id) if figure.id in board.acted else board.again
    first = (figure.id, *_less(board.first, figure.id))
    return replace(board, phase=Phase.ACTIONS, first=first, again=again)


def act_again(board: Board, figure: Figure, wanted: bool = True) -> Board:
    """Once more after the rest, as for a fast archer's second shot."""
    _check_can_act(board, figure)
    others = _less(board.again, figure.id)
    if not wanted:
        return replace(board, again=others)
    phase = Phase.ACTIONS if board.phase is Phase.RETREATS else board.phase
    return replace(board, phase=phase, again=(*others, figure.id))


def settled(before: Board, after: Board, die: Die) -> Board:
    """Break any new tie, end the actions if nobody is left, note the options taken, and count the beat."""
    if after.phase is Phase.ACTIONS:
        after = _break_ties(after, die) if after.queue else _end_actions(after)
    for figure in after.figures:
        over = figure.id in after.acted or after.phase is Phase.RETREATS
        after = after.put(replace(figure, taken=over and bool(figure.deeds(after.options))))
    return replace(after, beat=before.beat + (_moment(before) != _moment(after)))


def _moment(board: Board) -> object:
    up = board.up
    return board.turn, board.phase, up and (up.id, board.acted.count(up.id))


def _end_actions(board: Board) -> Board:
    # A guess that the GM's list of the engaged then shows, and can put right.
    for figure in board.figures:
        if figure.able and figure.engaged and Deed.DISENGAGE in figure.deeds(board.options):
            board = board.put(replace(figure, freed=True))
    return replace(board, phase=Phase.RETREATS)


def _break_ties(board: Board, die: Die) -> Board:
    """Each owner in a tie rolls once for all their figures in it, so that those act in a row."""
    for dx in dict.fromkeys(figure.dx for figure in board.figures):
        tied = [f for f in board.figures if f.dx == dx and f.able and f.id not in board.acted]
        so_far = {f.owner: max(g.tiebreak for g in tied if g.owner == f.owner) for f in tied}
        rolls = roll_off(so_far, die)
        for figure in tied:
            board = board.put(replace(figure, tiebreak=rolls[figure.owner]))
    return board


def _check_can_act(board: Board, figure: Figure) -> None:
    if board.phase is Phase.SETUP:
        raise Refused("The first turn has not begun yet.")
    if not figure.able:
        raise Refused("That figure is down or out, so it does nothing more this turn.")


def _less(order: tuple[int, ...], figure_id: int) -> tuple[int, ...]:
    """Without that figure's first place in it."""
    at = order.index(figure_id) if figure_id in order else len(order)
    return order[:at] + order[at + 1 :]
