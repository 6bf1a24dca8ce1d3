"""A roll before it is made: its dice, its chance and how that was made up."""

from math import ceil

from msgspec import Struct

from campaign.rules.checks import resistance
from campaign.rules.dice import D100, Dice
from campaign.rules.skill_sets import SPELL_BONUSES, SkillSet
from ledger.rules.outings import CharacterId
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.records import Data, FighterKey

Part = tuple[str, int]  # a term and its percent
TOOL = "tool"  # ruling 110: the part that an experience check must do without
CHARACTERISTIC = "characteristic"
_PERCENT_PER_ENC = {"swim": 5, "sneak": 1, "dodge": 1}


class Throw(Struct, frozen=True):
    purpose: str  # a term
    dice: Dice = D100
    character: CharacterId | None = None  # whose dice; else the GM's
    parts: tuple[Part, ...] = ()  # with none it is a plain roll, not a check
    skill: str | None = None
    earns_check: bool = False
    skill_set: SkillSet | None = None
    secret: bool = False  # only the GM learns the result
    basis: str = ""  # of a characteristic's roll, as in "INT×3"
    fighter: FighterKey | None = None  # whom it is for, in a fight

    @property
    def chance(self) -> int | None:
        return sum([amount for _, amount in self.parts]) if self.parts else None

    def data(self) -> Data:
        return {
            "purpose": str(self.purpose),
            "character": self.character,
            "skill": self.skill,
            "dice": str(self.dice),
            "sides": [self.dice.sides] * self.dice.count,
            "chance": self.chance,
            "parts": self.parts,
            "basis": self.basis,
        }


def made_up(delver: Delver, base: Part, *extra: Part, fighting: bool = False) -> tuple[Part, ...]:
    """Rulings 20 and 23: every check loses 1% for each fatigue point below 0."""
    left = delver.fatigue_points(delver.load.combat if fighting else delver.load.travel)
    parts = (base, *[part for part in extra if part[1]]) if extra else (base,)
    return (*parts, ("fatigue", left)) if left < 0 else parts


def skill_check(delver: Delver, purpose: str, skill: str, *extra: Part) -> Throw:
    """RQ3: a load hinders a few skills. By ruling 23, on the map that is the travel load."""
    if skill in _PERCENT_PER_ENC:
        extra = (("travel_enc", -_PERCENT_PER_ENC[skill] * ceil(delver.load.travel)), *extra)
    parts = made_up(delver, ("skill", delver.skill(skill)), *extra)
    return Throw(purpose, D100, delver.id, parts, skill, earns_check=True)


def set_check(delver: Delver, skill_set: SkillSet, *extra: Part) -> Throw:
    """§16, ruling 45."""
    if delver.spells:
        bonuses = SPELL_BONUSES[skill_set]
        extra = (*[(spell, bonuses.get(spell, 0)) for spell in delver.spells], *extra)
    granted = delver.scouting_bonus if skill_set is SkillSet.SCOUTING else delver.consolation_bonus
    if granted:
        extra = (("granted", granted), *extra)
    parts = made_up(delver, ("skill_set", delver.set_chances[skill_set]), *extra)
    return Throw(skill_set, D100, delver.id, parts, skill_set=skill_set)


def characteristic_check(delver: Delver, purpose: str, name: str, times: int) -> Throw:
    chance = getattr(delver.characteristics, name) * times
    parts = made_up(delver, (CHARACTERISTIC, chance))
    return Throw(purpose, D100, delver.id, parts, basis=f"{name}×{times}")


def resistance_check(
    delver: Delver, purpose: str, active: int, passive: int, *, fighting: bool = False
) -> Throw:
    parts = made_up(delver, ("resistance", resistance(active, passive)), fighting=fighting)
    return Throw(purpose, D100, delver.id, parts)
