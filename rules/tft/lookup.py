"""From what someone typed to the entries that they may mean: exact, then by prefix, then by likeness."""

import re
import unicodedata
from collections.abc import Callable, Iterator

from rules.tft.deeds import WORDS
from rules.tft.option import Option, OptionList
from rules.tft.terms import Term, terms

Entry = Option | Term
_LONGEST = 100


def entries(options: OptionList) -> dict[str, Entry]:
    every: list[Entry] = [*options.options, *terms(options)]
    return {key(entry): entry for entry in every}


def key(entry: Entry) -> str:
    return entry.letter if isinstance(entry, Option) else entry.key


def find(options: OptionList, typed: str) -> tuple[Entry, ...]:
    """The entries that fit best: one, several or none."""
    return next((found for found in _fits(options, _bare(typed)) if found), ())


def nearest(options: OptionList, typed: str, most: int = 3) -> tuple[Entry, ...]:
    from rapidfuzz import fuzz

    query = _bare(typed)
    ranked = sorted(entries(options).values(), key=lambda e: -max(fuzz.ratio(query, n) for n in _names(e)))
    return tuple(ranked[:most])


def suggest(options: OptionList, typed: str) -> tuple[Entry, ...]:
    """Everything that may be meant by text that is still being typed, the likeliest first."""
    if not (query := _bare(typed)):
        return tuple(entries(options).values())
    fitting = dict.fromkeys(entry for found in _fits(options, query) for entry in found)
    return tuple(fitting) or nearest(options, typed)


def _fits(options: OptionList, query: str) -> Iterator[tuple[Entry, ...]]:
    """The entries that fit in each way, from the surest way to the loosest."""
    if not query:
        return
    named = {entry: _names(entry) for entry in entries(options).values()}

    def having(test: Callable[[str], bool]) -> tuple[Entry, ...]:
        found = [entry for entry, names in named.items() if any(map(test, names))]
        return tuple(sorted(found, key=lambda entry: not test(_bare(entry.name))))

    letter = query.removeprefix("option ")
    yield tuple(o for o in options.options if letter == o.letter or query == _bare(str(o)))
    yield having(lambda name: name == query)
    yield having(lambda name: name.startswith(query))
    yield having(lambda name: len(query) > 1 and f" {query}" in name)
    for slips in range(1, min(len(query) // 3, 2) + 1):
        yield having(_within(slips, query))
    # A sentence, such as "can I parry".
    yield having(lambda name: f" {name} " in f" {query} ")


def _within(slips: int, query: str) -> Callable[[str], bool]:
    # Imported here, so that only a typo pays for it when `herald options` starts.
    from rapidfuzz.distance import OSA

    return lambda name: OSA.distance(name, query) <= slips


def _names(entry: Entry) -> list[str]:
    words = [w for deed in entry.deeds for w in WORDS[deed]] if isinstance(entry, Option) else entry.words
    return [_bare(entry.name), *words]


def _bare(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text[:_LONGEST]).casefold()))
