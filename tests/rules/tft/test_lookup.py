import pytest

from rules.tft.lists import LISTS
from rules.tft.lookup import entries, find, key, nearest, suggest

PLAMBECK, LEGACY = LISTS.values()


def keys(found):
    return " ".join(map(key, found))


@pytest.mark.parametrize(
    ("typed", "plambeck", "legacy"),
    [
        ("k", "k", "k"),
        (" (K) ", "k", "k"),
        ("DODGE", "c", "c"),
        ("attack", "k", "j"),
        ("parry", "i", "k"),
        ("shoot", "l", "f"),
        ("grapple", "r", "o"),
        ("get up", "t", "g p"),
        ("run", "a", "a"),
        ("dodeg", "c", "c"),
        ("disbeleive", "p", "i s"),
        ("defned", "i", "k"),
        ("charg", "b", "b"),
        ("can I parry?", "i", "k"),
        ("disengage", "q h", "n v"),
        ("cast spell", "o", "h r"),
        ("changing options", "changing", "changing"),
        ("engaged", "engaged", "engaged"),
        ("shift", "shift", "shift"),
        ("MA", "ma", "ma"),
        ("hand-to-hand", "hth", "hth"),
        ("stand still", "nothing", "nothing"),
        ("reload", "reloading", "reloading"),
        ("forced retreat", "retreats", "retreats"),
        ("retreat", "q", "n"),
        ("xyzzy", "", ""),
        ("?!", "", ""),
    ],
)
def test_what_is_found(typed, plambeck, legacy):
    assert (keys(find(PLAMBECK, typed)), keys(find(LEGACY, typed))) == (plambeck, legacy)


@pytest.mark.parametrize("options", LISTS.values(), ids=LISTS)
def test_each_suggestion_finds_just_itself(options):
    for entry in entries(options).values():
        assert find(options, str(entry)) == (entry,)


def test_the_nearest_are_offered_where_nothing_fits():
    assert find(PLAMBECK, "dizbeleef") == ()
    assert key(nearest(PLAMBECK, "dizbeleef")[0]) == "p"


def test_a_letter_is_suggested_before_the_names_that_start_with_it():
    assert keys(suggest(PLAMBECK, "d")).startswith("d c ")
