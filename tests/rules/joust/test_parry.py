from itertools import product
from math import dist

import pytest

from rules.joust import IllegalChoice, Seat, step
from rules.joust.chart import Square
from rules.joust.parry import parry
from tests.rules.joust.table import at, knight, turn

# The rulebook's chart and edge table, written out so that the expectation owes nothing to `rules`.
#         up      down    left    right
STEPS = """
    A1    A1      B1      A1      A2
    A2    A1      B1,B2   A1      A3
    A3    A2      B2,B3   A2      A4
    A4    A5      B3,B4   A3      A5
    A5    A5      B4      A4      A5
    B1    A1,A2   C1      A1,A2   B2
    B2    A2,A3   C2      B1      B3
    B3    A3,A4   C3      B2      B4
    B4    A4,A5   C4      B3      A4,A5
    C1    B1      D1,D2   D1,D2   C2
    C2    B2      D2,D3   C1      C3
    C3    B3      D3,D4   C2      C4
    C4    B4      D4,D5   C3      D4,D5
    D1    C1      D1      D1      D2
    D2    C1,C2   D1      D1      D3
    D3    C2,C3   D2      D2      D4
    D4    C3,C4   D5      D3      D5
    D5    C4      D5      D4      D5
"""
UP, DOWN, LEFT, RIGHT = range(4)
ENDS = {s: [end.split(",") for end in ends] for s, *ends in map(str.split, STEPS.strip().splitlines())}
CENTRE = {s: (int(s[1]) - (0.5 if s[0] in "BC" else 1), "ABCD".index(s[0])) for s in ENDS}


def expected(mine, theirs):
    """The outcomes, and whether the opponent picks."""
    if mine == theirs:
        ways = [(UP, DOWN), (DOWN, UP), (LEFT, RIGHT), (RIGHT, LEFT)]
        return {pair for a, b in ways for pair in product(ENDS[mine][a], ENDS[theirs][b])}, False
    (x, y), (their_x, their_y) = CENTRE[mine], CENTRE[theirs]
    if dist(CENTRE[mine], CENTRE[theirs]) < 1.2:
        way = UP if their_y < y else DOWN if their_y > y else LEFT if their_x < x else RIGHT
        return {(theirs, end) for end in ENDS[theirs][way]}, False
    gaps = {s: dist(CENTRE[s], CENTRE[theirs]) for s in ENDS if 0 < dist(CENTRE[s], CENTRE[mine]) < 1.5}
    return {(s, theirs) for s, gap in gaps.items() if gap == pytest.approx(min(gaps.values()))}, True


@pytest.mark.parametrize("mine", Square)
def test_parry_over_every_pair_of_aims(mine):
    for theirs in Square:
        outcomes, opponent_picks = expected(mine, theirs)
        found = parry(mine, theirs)
        assert sorted(found.outcomes) == sorted(outcomes), theirs
        assert found.opponent_picks == opponent_picks, theirs


def parried(play, theirs, start="B2", left=2, reply="steady"):
    """Red plays that Aim card and Parry against a set lance, and the turn ends at range `left`."""
    position = at(left + 8, knight(start), knight(theirs, lance_set=True))
    return turn(position, f"{play} canter parry", f"- canter {reply}").position


def aims(position):
    return "/".join(k.aim for k in position.knights)


def picks(position, seat):
    return {str(pick) for pick in position.choices(seat)}


@pytest.mark.parametrize(("left", "after"), [(1, "A3/A4"), (3, "A3/A4"), (4, "A2/A3")])
def test_parry_works_only_at_range_1_to_3_and_is_spent_either_way(left, after):
    position = parried("up:A2", "A3", left=left)
    assert aims(position) == after
    assert "parry" not in position.knights.red.knight_cards


def test_parry_does_nothing_on_the_turn_of_the_blows():
    assert aims(parried("up:A2", "A3", left=0)) == "A2/A3"


def test_a_parry_with_one_outcome_just_happens_and_moves_a_set_lance():
    position = parried("up:A2", "A3")
    assert (aims(position), position.awaiting) == ("A3/A4", "cards")


def test_on_an_adjacent_aim_the_parrier_picks_the_push():
    position = parried("down:C2", "B2")
    assert (position.owing, picks(position, Seat.RED)) == ((Seat.RED,), {"B2/A2", "B2/A3"})


def test_on_the_same_square_the_parrier_picks_the_direction_and_both_squares():
    position = parried("right:B3", "B3")
    assert picks(position, Seat.RED) == {"C3/A3", "C3/A4", "A3/C3", "A4/C3", "B2/B4", "B4/B2"}


def test_from_afar_the_opponent_picks_and_their_aim_stays():
    position = parried("up:A3", "D3")
    assert (position.owing, picks(position, Seat.BLUE)) == ((Seat.BLUE,), {"B2/D3", "B3/D3"})
    with pytest.raises(IllegalChoice, match="red owes no choice"):
        step(position, {Seat.RED: "B2/D3", Seat.BLUE: "B2/D3"})


def test_from_a_diagonal_the_parrier_joins_their_square():
    assert aims(parried("right:B3", "C2")) == "C2/C2"


def test_while_a_pick_is_awaited_the_aims_stand_and_the_other_knight_card_is_in_effect():
    position = parried("down:C2", "B2", reply="rise")
    assert (aims(position), position.knights.blue.posture) == ("C2/B2", "rise")
    assert aims(step(position, {Seat.RED: "B2/A3"}).position) == "B2/A3"


def test_a_pick_is_written_reds_square_first_whoever_parries():
    position = at(10, knight("B2", lance_set=True), knight("B2"))
    position = turn(position, "- canter steady", "down:C2 canter parry").position
    assert picks(position, Seat.BLUE) == {"A2/B2", "A3/B2"}


def test_two_parries_cancel():
    position = at(10, knight("B2"), knight("B2"))
    assert aims(turn(position, "up:A2 canter parry", "up:A3 canter parry").position) == "A2/A3"


def test_parry_uses_the_aims_as_a_veer_left_them():
    position = at(9, knight("B2"), knight("A3", lance_set=True))
    assert aims(turn(position, "up:A3 canter parry", "- veer-right steady").position) == "A3/A2"


def test_a_parry_onto_the_horse_still_disqualifies():
    position = step(parried("left:B2", "C2", start="B3"), {Seat.RED: "C2/D3"}).position
    result = turn(position, "up:B2 canter steady", "- canter steady").position.result
    assert (result.winner, result.by) == (Seat.RED, "disqualification")


def test_a_veer_onto_the_horse_still_disqualifies():
    result = turn(
        at(1, blue=knight("D1")), "up:A1 veer-right steady", "right:D2 canter steady"
    ).position.result
    assert (result.winner, result.by) == (Seat.RED, "disqualification")
