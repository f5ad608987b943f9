"""The squire and the champion. Both solve the turn as a matrix game and draw a play from the solution.

The squire trusts the estimated payoffs, and has whims. The champion plays out the cells that matter,
solves the turn that follows each, and corrects the rest of the matrix by what it finds.
"""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rules.joust.cards import Choice
from rules.joust.chart import Square
from rules.joust.computer.lance import Plays
from rules.joust.computer.matrix import Floats, pivot, solve
from rules.joust.computer.payoffs import Game, game
from rules.joust.position import Awaiting, Position
from rules.joust.seats import Seat
from rules.joust.turn import step


class Temper(NamedTuple):
    # The work to spend on looking deeper, in units of about a millisecond. It is counted, never timed.
    effort: float
    # The spread of the random liking for each play, as a payoff.
    whim: float


SQUIRE = Temper(effort=0, whim=0.04)
CHAMPION = Temper(effort=160, whim=0.002)

_ROUNDS = 8
# Solving the turn that follows a cell costs a unit, and another for each so many of its payoffs.
_PAYOFFS_A_UNIT = 20_000
# The share of the effort for the first two turns, which are too far from the blows for it to show much.
_EARLY_SHARE = {0: 0.4, 1: 0.7}
# A play that is about this much worse than the best is still worth a look.
_CURIOSITY = 0.03
# How much more alike the errors of two cells are for sharing an Aim, a Horse or a Knight play.
_KINSHIP = (0.5, 1.5, 1.0) * 2
# The opponent is taken to play at random this often, so that of equal plays the one that punishes slips wins.
_SLIPS = 0.03


def choose(position: Position, seat: Seat, temper: Temper, rng: Random) -> Choice:
    if position.awaiting is Awaiting.PLACEMENT:
        # The low corners are farther from the head and nearer the horse.
        return rng.choice((Square.A1, Square.A5))
    dice = np.random.default_rng(rng.getrandbits(64))
    if position.parrier:
        picks = position.choices(seat)
        worths = [_worth(step(position, {seat: pick}).position, seat)[0] for pick in picks]
        return picks[int(np.argmax(dice.normal(worths, temper.whim)))]
    turn = game(position, seat)
    payoffs = _deepened(position, seat, turn, temper.effort * _EARLY_SHARE.get(position.turn, 1), dice)
    leanings = _SLIPS * payoffs.mean(1) + temper.whim * _whims(turn.mine, dice)
    mix = solve(payoffs + leanings[:, None]).rows
    return turn.mine[int(dice.choice(len(mix), p=mix))]


def _whims(plays: Plays, dice: Generator) -> Floats:
    aims, horses, knights = (dice.normal(size=size) for size in plays.shape)
    return (aims[:, None, None] + horses[:, None] + knights).ravel()


def _worth(position: Position, seat: Seat) -> tuple[float, float]:
    """What a position in mid-tilt is worth to that seat, and the work that it took to say."""
    if position.parrier:
        (picker,) = position.owing
        ends = [_worth(step(position, {picker: pick}).position, seat) for pick in position.choices(picker)]
        worths, work = zip(*ends, strict=True)
        return max(worths) if picker is seat else min(worths), sum(work)
    payoffs = game(position, seat).payoffs
    return solve(payoffs).value, 1 + payoffs.size / _PAYOFFS_A_UNIT


def _deepened(position: Position, seat: Seat, turn: Game, effort: float, dice: Generator) -> Floats:
    payoffs, shape = turn.payoffs, turn.mine.shape + turn.theirs.shape
    estimated = np.broadcast_to(~turn.meets[:, None, None, :, None], shape).reshape(payoffs.shape)
    unseen = estimated.copy()
    errors: dict[int, float] = {}
    spent = 0.0
    for allowance in np.linspace(0, effort, _ROUNDS + 1)[1:]:
        if spent >= allowance or not unseen.any():
            continue
        for cell in _drawn(_interest(payoffs) * unseen, dice):
            row, column = divmod(cell, payoffs.shape[1])
            after = step(position, {seat: turn.mine[row], seat.other: turn.theirs[column]}).position
            worth, work = _worth(after, seat)
            errors[cell] = worth - float(turn.payoffs[row, column])
            unseen[row, column] = False
            if (spent := spent + work) >= allowance:
                break
        payoffs = turn.payoffs + estimated * _corrections(errors, shape).reshape(payoffs.shape)
    return payoffs


def _interest(payoffs: Floats) -> Floats:
    """How much each cell matters: most where both plays are in the solution, or nearly good enough to be."""
    value, rows, columns = solve(payoffs)
    gains = payoffs @ columns - value, value - rows @ payoffs
    near_rows, near_columns = (np.exp(gain.clip(-1, 0) / _CURIOSITY) for gain in gains)
    return np.outer(rows + near_rows / near_rows.sum(), columns + near_columns / near_columns.sum())


def _drawn(odds: Floats, dice: Generator) -> list[int]:
    """Cells drawn at those odds without replacement, more than a round can look at."""
    flat = odds.ravel()
    likely = np.flatnonzero(flat > 1e-4 * flat.max())
    cells: list[int] = likely[np.argsort(dice.exponential(size=len(likely)) / flat[likely])[:50]].tolist()
    return cells


def _corrections(errors: dict[int, float], shape: tuple[int, ...]) -> Floats:
    """The estimate's error in every cell, by kernel regression on the errors found so far."""
    cells = list(errors)
    likeness = np.ones((len(cells), len(cells)))
    for plays, kinship in zip(np.unravel_index(cells, shape), _KINSHIP, strict=True):
        likeness *= 1 + kinship * (plays[:, None] == plays)
    system = np.column_stack([likeness * (1 + 0.01 * np.eye(len(cells))), list(errors.values())])
    # np.linalg.solve would start threads.
    for at in range(len(cells)):
        pivot(system, at, at)
    corrections: Floats = np.zeros(shape, np.float32)
    corrections.flat[cells] = system[:, -1]
    for axis, kinship in enumerate(_KINSHIP):
        corrections = kinship * corrections + corrections.sum(axis, keepdims=True)
    return corrections
