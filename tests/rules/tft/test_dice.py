import pytest

from rules.tft.dice import BadDice, Roll, roll, roll_off


def loaded(*faces):
    return iter(faces).__next__


@pytest.mark.parametrize(
    "typed", ["3/12", "3d6 vs 12", "3D6 VS. 12", " 3d / 12 ", "3 dice against 12", "3v12"]
)
def test_a_test_is_read_as_people_write_it(typed):
    assert roll(typed, loaded(1, 2, 6)) == Roll((1, 2, 6), target=12)


@pytest.mark.parametrize(
    ("typed", "total"), [("2d+1", 8), ("2d6-1", 6), ("2d6 \u2212 1", 6), ("2d", 7), ("d6", 3), ("1d-4", -1)]
)
def test_damage(typed, total):
    assert roll(typed, loaded(3, 4)).total == total


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "can't read") for typed in ("", "fireball", "3/", "/12", "3d+1 vs 12", "9" * 5000, "3/DX")),
        ("1d20", "six-sided"),
        ("0d6", "from 1 to 30"),
        ("31/12", "from 1 to 30"),
    ],
    ids=lambda text: text[:12],
)
def test_what_cannot_be_rolled_has_a_cause(typed, cause):
    with pytest.raises(BadDice, match=cause):
        roll(typed, loaded())


@pytest.mark.parametrize(
    ("count", "results"),
    [
        (3, {3: "triple", 4: "double", 5: "hit", 16: "miss", 17: "dropped", 18: "broken"}),
        (4, {4: "triple", 5: "double", 20: "miss", 21: "dropped", 22: "dropped", 23: "broken", 24: "broken"}),
        (5, {}),
    ],
)
def test_automatic_results(count, results):
    for total in range(count, 6 * count + 1):
        dice = tuple(total // count + (at < total % count) for at in range(count))
        automatic = Roll(dice, target=10).automatic
        assert results[total] in automatic if total in results else automatic is None


def test_damage_is_never_automatic():
    assert Roll((1, 1, 1), bonus=0).automatic is None


def test_only_those_who_tie_roll_again():
    assert roll_off({"a": (), "b": (), "c": ()}, loaded(4, 4, 6, 2, 5)) == {
        "a": (4, 2),
        "b": (4, 5),
        "c": (6,),
    }


def test_a_latecomer_rolls_against_what_stands():
    assert roll_off({"a": (4, 2), "b": (4, 5), "c": ()}, loaded(4, 3)) == {
        "a": (4, 2),
        "b": (4, 5),
        "c": (4, 3),
    }
