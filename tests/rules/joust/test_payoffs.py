"""The computer's matrix games, against the rules."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from rules.joust import Seat, step
from rules.joust.cards import HorseCard, KnightCard
from rules.joust.computer.matrix import solve
from rules.joust.computer.payoffs import game
from tests.rules.joust.table import at, knight, random_match

RED, BLUE = Seat


def test_a_game_with_a_known_solution():
    value, rows, columns = solve(np.array([[3.0, -1], [-2, 1]]))
    assert [value, *rows, *columns] == pytest.approx([1 / 7, 3 / 7, 4 / 7, 2 / 7, 5 / 7])


@pytest.mark.parametrize("shape", [(1, 1), (1, 30), (30, 1), (12, 40), (60, 60)])
def test_neither_side_gains_by_leaving_the_solution(shape):
    dice = np.random.default_rng(1)
    for payoffs in (dice.uniform(-1, 1, shape), dice.integers(-1, 2, shape) * 1.0, np.zeros(shape)):
        value, rows, columns = solve(payoffs)
        assert [rows.sum(), columns.sum()] == pytest.approx([1, 1])
        assert [(payoffs @ columns).max(), (rows @ payoffs).min()] == pytest.approx([value] * 2, abs=1e-3)


def outcome(result):
    return {RED: 1, BLUE: -1, None: 0}[result.winner] if result else 0


def test_where_the_lances_meet_in_the_last_tilt_the_payoff_is_the_result():
    rng, seen = Random(1), set()
    for last in (taken for _ in range(40) for taken in random_match(rng, 1) if taken.blows):
        turn = game(last.before, RED)
        for _ in range(30):
            row, column = map(rng.randrange, turn.payoffs.shape)
            taken = step(last.before, {RED: turn.mine[row], BLUE: turn.theirs[column]})
            if taken.blows:
                assert turn.payoffs[row, column] == pytest.approx(outcome(taken.position.result), abs=0.02)
                seen.add(taken.position.result and taken.position.result.by)
    assert seen == {None, "points", "unhorsing", "disqualification"}


def test_one_seats_payoffs_are_the_others_losses():
    rng = Random(1)
    for position in (taken.before for _ in range(4) for taken in random_match(rng)):
        if position.awaiting == "cards":
            assert np.allclose(game(position, RED).payoffs, -game(position, BLUE).payoffs.T, atol=1e-4)


@pytest.mark.parametrize("seat", Seat)
def test_the_estimate_sees_a_parry_onto_the_horse(seat):
    horses, cards = (HorseCard.CANTER,) * 2, (KnightCard.PARRY, KnightCard.STEADY)
    parrier = knight("B3", 1, horse_cards=horses, knight_cards=cards)
    leader = replace(parrier, aim=knight("C2").aim, lance_set=True, score=9)
    position = at(6, parrier, leader) if seat is RED else at(6, leader, parrier)
    assert solve(game(position, seat).payoffs).value == pytest.approx(1, abs=0.02)
