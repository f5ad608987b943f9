from random import Random

import pytest

from rules.joust import Record, Seat, step
from rules.joust.cards import Pick
from rules.joust.seats import Pair
from tests.rules.joust.table import mirrored, random_match


@pytest.fixture(scope="module", params=[1, 3, 5])
def matches(request):
    rng = Random(request.param)
    return [list(random_match(rng, request.param)) for _ in range(15)]


def test_a_match_ends_within_two_extra_tilts_of_4_to_8_turns(matches):
    for match in matches:
        end = match[-1].position
        assert end.result
        assert end.tilt <= end.tilts + 2
        assert all(4 <= taken.reached.turn <= 8 for taken in match if taken.blows)


def test_whoever_owes_a_choice_has_one_and_nobody_else(matches):
    for position in (taken.position for match in matches for taken in match):
        assert bool(position.owing) == (position.result is None)
        for seat in Seat:
            choices = position.choices(seat)
            assert bool(choices) == (seat in position.owing)
            assert len(set(choices)) == len(choices)


def test_scores_rise_by_the_blows_alone(matches):
    for taken in (taken for match in matches for taken in match):
        for seat in Seat:
            gained = taken.position.knights[seat].score - taken.before.knights[seat].score
            assert gained == (taken.blows[seat].points if taken.blows else 0)


def test_swapping_the_seats_mirrors_the_match(matches):
    for taken in (taken for match in matches for taken in match):
        swapped = {
            seat.other: Pick(Pair(choice.aims.blue, choice.aims.red)) if isinstance(choice, Pick) else choice
            for seat, choice in taken.choices.items()
        }
        assert step(mirrored(taken.before), swapped).position == mirrored(taken.position)


def test_the_record_of_a_match_replays_it(matches):
    for match in matches:
        steps = [{seat: str(choice) for seat, choice in taken.choices.items()} for taken in match]
        assert list(Record.loads(Record(match[0].before.tilts, steps).dumps()).replay()) == match
