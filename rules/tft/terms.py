"""The entries that are not options: the game's terms, and each list's own rule and source."""

from dataclasses import dataclass

from rules.tft.option import OptionList


@dataclass(frozen=True, slots=True)
class Term:
    key: str
    name: str
    words: tuple[str, ...]
    text: str

    def __str__(self) -> str:
        return self.name


_TERMS = (
    Term(
        "engaged",
        "Engaged",
        ("disengaged", "engagement", "front hex"),
        "A figure is engaged while it is in a front hex of an armed enemy, and must stop moving on entering "
        "one. Otherwise it is disengaged. One that was engaged when it moved, and has been freed since, "
        "still counts as engaged for this turn's options.",
    ),
    Term(
        "just-engaged",
        "Just engaged",
        (),
        "Disengaged when its turn to move came, and engaged now. Its move is over, "
        "and how far it went decides what it may still do.",
    ),
    Term(
        "shift",
        "Shift",
        (),
        "An engaged figure's move: one hex, staying next to every enemy that engages it.",
    ),
    Term(
        "ma",
        "MA",
        ("movement allowance", "half", "half ma"),
        "Movement allowance: how many hexes a figure may move in a turn, taken as 10 unless you give it. "
        "Ruling: half MA is not rounded up, so with MA 9 it is 4 hexes at most.",
    ),
    Term(
        "hth",
        "HTH",
        ("hand to hand", "hand to hand combat"),
        "Hand-to-hand combat: figures fighting in one hex, with bare hands or daggers "
        "(In the Labyrinth p. 116). It has three options of its own, and no others are open.",
    ),
    Term(
        "down",
        "Down",
        ("knocked down", "posture"),
        "Kneeling, prone or knocked down. Give the posture as it was before this turn's move. "
        "A figure that is knocked down does nothing more that turn.",
    ),
    Term(
        "nothing",
        "Doing nothing",
        ("nothing", "wait", "pass", "stand still", "stay put"),
        "Always allowed, however far the figure has moved.",
    ),
    Term(
        "reloading",
        "Reloading",
        ("reload",),
        "Only a disengaged figure reloads: see Missile attack. An engaged one has at most One last shot.",
    ),
    Term(
        "retreats",
        "Forced retreats",
        ("forced retreat",),
        "The last step of a turn, after every action, when a figure may be made to give ground. "
        "It is not an option: to step away by choice, see Disengage.",
    ),
)


def terms(options: OptionList) -> tuple[Term, ...]:
    changing = Term("changing", "Changing options", ("switch", "switch options"), options.changing)
    source = Term("source", "About this list", ("source", "credit", options.name), options.source)
    return (changing, *_TERMS, source)
