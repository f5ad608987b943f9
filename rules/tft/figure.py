"""A figure on the board: what lasts from turn to turn, and what it does in this one."""

from dataclasses import dataclass, field, replace

from rules.tft.deeds import Deed
from rules.tft.option import OptionList
from rules.tft.situation import Posture, Situation, Status, Weapon
from rules.tft.verdict import Verdict, verdict

_NEW_WEAPON = {Deed.READY, Deed.CHANGE_WEAPONS, Deed.PICK_UP}


@dataclass(frozen=True, slots=True)
class Figure:
    id: int
    name: str
    owner: int
    side: str
    adjdx: int
    situation: Situation = field(default_factory=Situation)
    out: bool = False
    # It changed weapons, and nobody has said to what.
    new_weapon: bool = False

    # The rest holds for this turn only.
    letter: str | None = None
    # The GM allowed that option, though it is closed.
    allowed: bool = False
    # It has carried that option out, so what comes of it (HTH, a new posture) does not close it.
    taken: bool = False
    dx_change: int = 0
    # What its owner rolled to break a tie in DX.
    tiebreak: tuple[int, ...] = ()
    # Knocked down. Its situation keeps the posture from before its move.
    fell: bool = False
    # Engaged when it moved, so it keeps an engaged figure's options, but free from next turn.
    freed: bool = False

    @property
    def dx(self) -> int:
        return self.adjdx + self.dx_change

    @property
    def able(self) -> bool:
        return not (self.out or self.fell)

    @property
    def engaged(self) -> bool:
        return self.situation.status in (Status.ENGAGED, Status.JUST_ENGAGED) and not self.freed

    def choice(self, options: OptionList) -> Verdict | None:
        """Its option, judged as things stand now."""
        return verdict(self.situation, options, options[self.letter]) if self.letter else None

    def deeds(self, options: OptionList) -> set[Deed]:
        """What its option does. One that closed beforehand does nothing, unless the GM allowed it."""
        choice = self.choice(options)
        return set(choice.option.deeds) if choice and (choice.open or self.allowed or self.taken) else set()

    def guard(self, options: OptionList) -> Deed | None:
        """Defend or Dodge, if attacks on it have to reckon with one."""
        return next(iter(self.deeds(options) & {Deed.DEFEND, Deed.DODGE}), None) if self.able else None

    def marked(self, engaged: bool, moving: bool) -> "Figure":
        """After the GM says whether it is engaged: as the movement ends, or later in the turn."""
        if self.situation.status is Status.HTH or engaged == self.engaged:
            return self
        if engaged and not self.freed:
            return replace(self, situation=replace(self.situation, status=Status.JUST_ENGAGED))
        # Before the actions, the likely story is that its enemy fell last turn and nobody said so.
        if not engaged and moving:
            return replace(self, situation=replace(self.situation, status=Status.DISENGAGED))
        return replace(self, freed=not engaged)

    def carried_over(self, options: OptionList, acted: bool) -> "Figure":
        """As it starts the next turn."""
        now = self.situation
        deeds = self.deeds(options) if acted or self.able else set()
        status = Status.ENGAGED if self.engaged else Status.DISENGAGED
        if now.status is Status.HTH:
            status = Status.HTH

        posture = now.posture
        if self.fell:
            posture = Posture.KNOCKED_DOWN
        elif Deed.DROP in deeds:
            posture = Posture.PRONE
        # Where one option is to stand up or crawl, a figure that moved has crawled.
        elif Deed.STAND in deeds and not (Deed.CRAWL in deeds and now.distance):
            posture = Posture.STANDING

        weapon, new_weapon = now.weapon, self.new_weapon
        if Deed.LAST_SHOT in deeds:
            weapon, new_weapon = Weapon.NONE, False
        elif deeds & _NEW_WEAPON:
            weapon, new_weapon = None, True

        situation = Situation(status, None, now.ma, posture, weapon)
        return Figure(self.id, self.name, self.owner, self.side, self.adjdx, situation, self.out, new_weapon)
