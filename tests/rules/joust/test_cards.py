"""The turn, and what each card does."""

from collections import Counter

import pytest

from rules.joust import IllegalChoice, Seat, start, step
from rules.joust.cards import KnightCard
from rules.joust.chart import Shield
from rules.joust.knight import Knight
from tests.rules.joust.table import at, knight, turn


def red_after(*plays, red=None):
    position = at(red=red or knight(speed=1), blue=knight(speed=1))
    for play, idle in zip(plays, ["up:A1 rein-in steady", "up:A1 canter steady"], strict=False):
        position = turn(position, play, idle).position
    return position.knights.red


def test_a_tilt_starts_at_range_28_and_speed_0_with_the_shield_outward():
    position = start()
    assert (position.tilts, position.range, position.awaiting) == (1, 28, "placement")
    assert [(k.speed, k.shield, k.aim) for k in position.knights] == [(0, "outward", None)] * 2


@pytest.mark.parametrize("tilts", [0, 2, 4, 7])
def test_a_match_is_of_1_3_or_5_tilts(tilts):
    with pytest.raises(ValueError, match="1, 3 or 5"):
        start(tilts)


def test_the_three_decks():
    hand = start().knights.red
    assert Counter(hand.aim_cards) == {"up": 2, "down": 2, "left": 2, "right": 2, "feint": 1}
    assert Counter(hand.horse_cards) == {
        "spur": 2,
        "canter": 3,
        "rein-in": 1,
        "veer-left": 1,
        "veer-right": 1,
    }
    singles = ["parry", "set-lance", "lean", "rise", "sit-forward", "move-shield", "brace-shield"]
    assert Counter(hand.knight_cards) == {**dict.fromkeys(singles, 1), "steady": 2}


def test_both_knights_place_their_aim_on_a_corner_at_once():
    assert start().owing == (Seat.RED, Seat.BLUE)
    assert start().choices(Seat.BLUE) == ("A1", "A5", "D1", "D5")
    placed = step(start(), {Seat.RED: "A1", Seat.BLUE: "D5"}).position
    assert ([k.aim for k in placed.knights], placed.awaiting) == (["A1", "D5"], "cards")


def test_a_played_card_is_gone():
    red = red_after("feint:A2 rein-in rise")
    assert not {"feint", "rein-in", "rise"} & {*red.aim_cards, *red.horse_cards, *red.knight_cards}
    with pytest.raises(IllegalChoice, match="already spent"):
        red_after("feint:A2 canter steady", "feint:A3 canter steady")


@pytest.mark.parametrize("play", ["- canter steady", "up:A1 - steady", "up:A1 canter -"])
def test_there_is_no_passing(play):
    with pytest.raises(IllegalChoice, match="cannot play '-'"):
        turn(at(), play)


def test_a_knight_with_no_playable_card_in_a_deck_plays_none():
    red = knight(braced=True, knight_cards=(KnightCard.MOVE_SHIELD,))
    assert red.knight_plays() == (None,)
    assert red_after("up:A1 canter -", red=red).knight_cards == red.knight_cards


def test_the_range_falls_by_the_sum_of_the_new_speeds():
    assert turn(at(20, knight(speed=2), knight(speed=3)), "up:A1 spur steady").position.range == 12


@pytest.mark.parametrize(("distance", "meet"), [(9, False), (8, True), (7, True)])
def test_the_blows_land_at_range_0_or_less(distance, meet):
    assert (turn(at(distance)).blows is not None) is meet


def test_knight_cards_come_too_late_on_the_turn_of_the_blows():
    blow = turn(at(8, knight("A2")), "right:A3 canter rise", "up:A1 canter move-shield:up").blows.red
    assert (blow.impact, blow.balance) == (6, 7)


def test_an_aim_card_takes_one_step_and_a_feint_goes_to_any_adjacent_or_diagonal_square():
    plays = {str(play) for play in knight("B2").aim_plays()}
    feints = {f"feint:{square}" for square in ["A2", "A3", "B1", "B3", "C1", "C2", "C3"]}
    assert plays == {"up:A2", "up:A3", "down:C2", "left:B1", "right:B3"} | feints


def test_an_aim_must_move_except_off_the_chart_from_a_corner():
    staying = {str(play) for s in ("A1", "A3", "B1") for play in knight(s).aim_plays() if play.square == s}
    assert staying == {"up:A1", "left:A1"}


@pytest.mark.parametrize(
    ("card", "speed"), [("spur", 5), ("canter", 4), ("rein-in", 2), ("veer-left", 3), ("veer-right", 3)]
)
def test_horse_cards_change_the_speed(card, speed):
    assert red_after(f"up:A1 {card} steady", red=knight(speed=3)).speed == speed


@pytest.mark.parametrize(
    ("before", "card", "after"), [(0, "rein-in", 1), (0, "veer-left", 1), (1, "rein-in", 1), (5, "spur", 6)]
)
def test_speed_is_brought_within_1_to_6(before, card, after):
    assert red_after(f"up:A1 {card} steady", red=knight(speed=before)).speed == after


@pytest.mark.parametrize(("card", "end"), [("veer-left", "B1"), ("veer-right", "B3")])
def test_a_veer_slides_the_opponents_aim_after_their_aim_card(card, end):
    taken = turn(at(blue=knight("A3")), f"up:A1 {card} steady", "down:B2 canter steady")
    assert [k.aim for k in taken.position.knights] == ["A1", end]


def test_a_veer_leaves_an_aim_at_the_rows_end_without_the_edge_table():
    taken = turn(at(blue=knight("B2")), "up:A1 veer-left steady", "left:B1 canter steady")
    assert taken.position.knights.blue.aim == "B1"


def test_a_veer_cannot_move_a_set_lance():
    taken = turn(at(blue=knight("A3", lance_set=True)), "up:A1 veer-left steady", "- canter steady")
    assert taken.position.knights.blue.aim == "A3"


def test_a_veer_comes_before_the_same_turns_set_lance():
    blue = turn(
        at(blue=knight("A2")), "up:A1 veer-right steady", "right:A3 spur set-lance"
    ).position.knights.blue
    assert (blue.aim, blue.lance_set) == ("A4", True)


@pytest.mark.parametrize("play", ["up:A1 canter steady", "- canter parry"])
def test_a_set_lance_allows_no_aim_card_and_no_parry(play):
    with pytest.raises(IllegalChoice, match="the lance is set"):
        red_after("up:A1 canter set-lance", play)


@pytest.mark.parametrize(("first", "later"), [("rise", "sit-forward"), ("sit-forward", "rise")])
def test_of_rise_and_sit_forward_the_later_one_stands(first, later):
    assert red_after(f"up:A1 canter {first}", f"up:A1 canter {later}").posture == later


@pytest.mark.parametrize("side", ["left", "right"])
def test_a_knight_card_lasts_for_the_tilt(side):
    assert red_after(f"up:A1 canter lean:{side}", "up:A1 canter steady").lean == side


@pytest.mark.parametrize("place", Shield)
def test_move_shield_goes_to_any_place_even_the_present_one(place):
    assert red_after(f"up:A1 canter move-shield:{place}").shield is place


def test_a_braced_shield_cannot_be_moved():
    with pytest.raises(IllegalChoice, match="the shield is braced"):
        red_after("up:A1 canter brace-shield", "up:A1 canter move-shield:up")


def test_steady_does_nothing():
    red = red_after("up:A1 canter steady")
    hands = {deck: getattr(red, deck) for deck in ("aim_cards", "horse_cards", "knight_cards")}
    assert red == Knight(aim=red.aim, speed=2, **hands)
