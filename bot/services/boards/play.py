"""What the controls of a board do, and who may use each."""

from collections.abc import Callable, Collection
from dataclasses import replace

from bot.errors import Refusal
from bot.model.table import Asker, Order, Table
from bot.services import chance
from bot.services.boards.tables import change
from bot.store.database import Tx
from rules.tft import roster, turn
from rules.tft.board import Board
from rules.tft.figure import Figure
from rules.tft.situation import Situation


def move_on(tx: Tx, asker: Asker) -> Table:
    return change(tx, asker, lambda board: turn.move_on(board, chance.die), gm_only=True)


def back(tx: Tx, asker: Asker) -> Table:
    return change(tx, asker, turn.back, gm_only=True)


def mark_engaged(tx: Tx, asker: Asker, ids: Collection[int]) -> Table:
    return change(tx, asker, lambda board: roster.mark_engaged(board, ids), gm_only=True)


def done(tx: Tx, asker: Asker, whole_run: bool) -> Table:
    """The figure that is up has acted; or it and all its owner's that follow in a row."""

    def acted(board: Board) -> Board:
        if board.up is None:
            raise Refusal("Nobody is up.")
        for figure in board.run if whole_run else board.run[:1]:
            board = turn.has_acted(board, board.theirs(asker.member, figure.id))
        return board

    return change(tx, asker, acted)


def choose(tx: Tx, asker: Asker, figure_id: int, letter: str) -> Table:
    return _own(tx, asker, figure_id, lambda b, f: roster.choose(b, f, letter, by_gm=asker.member == b.gm))


def situate(tx: Tx, asker: Asker, figure_id: int, edit: Callable[[Situation], Situation]) -> Table:
    return _own(tx, asker, figure_id, lambda b, f: roster.situate(b, f, edit(f.situation)))


def rolled_against(tx: Tx, asker: Asker, figure_id: int) -> Table:
    return _own(tx, asker, figure_id, turn.rolled_against)


def order(tx: Tx, asker: Asker, figure_id: int, what: Order) -> Table:
    return change(tx, asker, lambda board: _ORDERS[what](board, board[figure_id]), gm_only=True)


def change_dx(tx: Tx, asker: Asker, figure_id: int, by: int) -> Table:
    return change(tx, asker, lambda b: roster.edit(b, replace(b[figure_id], dx_change=by)), gm_only=True)


def _own(tx: Tx, asker: Asker, figure_id: int, edit: Callable[[Board, Figure], Board]) -> Table:
    return change(tx, asker, lambda board: edit(board, board.theirs(asker.member, figure_id)))


_ORDERS: dict[Order, Callable[[Board, Figure], Board]] = {
    Order.NOW: turn.act_now,
    Order.AGAIN: turn.act_again,
    Order.NOT_AGAIN: lambda board, figure: turn.act_again(board, figure, wanted=False),
    Order.DOWN: lambda board, figure: board.put(replace(figure, fell=True)),
    Order.NOT_DOWN: lambda board, figure: board.put(replace(figure, fell=False)),
    Order.OUT: lambda board, figure: board.put(replace(figure, out=True)),
    Order.NOT_OUT: lambda board, figure: board.put(replace(figure, out=False)),
}
