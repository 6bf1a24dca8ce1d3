"""One blow by RuneQuest 3, from its rolls to the wound. The engine and the calculator share it."""

from enum import StrEnum

from msgspec import Struct

from campaign.rules.checks import Grade
from campaign.rules.dice import Dice
from campaign.rules.house_rules import HouseRules
from campaign.rules.sheets import divide_up
from sessions.rules.combat.fighters import Fighter
from sessions.rules.combat.stat_blocks import Trait

POINTS_PER_METRE = 5


class Way(StrEnum):
    PARRY = "parry"
    DODGE = "dodge"


class Defence(Struct, frozen=True):
    way: Way
    grade: Grade
    ap: int = 0  # of what parries


class Blow(Struct, frozen=True):
    grade: Grade  # as it lands
    damage: Dice
    impales: bool = False  # on a special or a critical
    missile: bool = False
    times: int = 100  # percent of the weapon's own damage
    bonus: int = 0  # from spells
    fiery: bool = False  # its dice are a spell's, not the weapon's
    greatest: bool = False  # its dice are not rolled, but do their most
    thrown: bool = False  # by hand, and not shot
    conjured: bool = False  # a spell's copy of a missile, which has its point but cannot impale

    @property
    def is_impale(self) -> bool:
        return self.impales and self.grade >= Grade.SPECIAL and not self.conjured

    @property
    def dice(self) -> Dice | None:
        """What is rolled for the weapon. An impale counts both its dice and its add twice."""
        damage = self.damage
        if self.grade is Grade.CRITICAL or self.greatest or not damage.count:
            return None
        return Dice(2 * damage.count, damage.sides, 2 * damage.bonus) if self.is_impale else damage


class Impact(Struct, frozen=True):
    damage: int  # before anything stops it
    knockback: int  # metres
    absorbed: int = 0  # by the parry
    location: str | None = None  # none if nothing got past the parry
    armour: int = 0
    wound: int = 0

    @property
    def wears_the_parry(self) -> bool:
        return 0 < self.absorbed < self.damage


def lands_as(attack: Grade, defence: Defence | None) -> Grade | None:
    """The result matrix. A parry that is not critical only absorbs; a dodge must match."""
    if defence and defence.way is Way.DODGE:
        if defence.grade is Grade.FUMBLE:
            return max(attack, Grade.SUCCESS)
        if defence.grade >= attack:
            return None
    elif defence and defence.grade is Grade.CRITICAL:
        return None
    return attack if attack.succeeded else None


def land(
    blow: Blow,
    rolled: int,
    modifier: int,
    defence: Defence | None,
    target: Fighter,
    location: str,
    rules: HouseRules,
    cover: int = 0,
) -> Impact:
    """`rolled` is the total of `blow.dice`, and `cover` a shield's share of the armour."""
    if not blow.dice:
        doubled = blow.is_impale and rules.critical_impales
        rolled = blow.damage.highest * (2 if doubled else 1)
    damage = max(0, rolled * blow.times // 100 + modifier + blow.bonus)
    knockback = _knockback(blow, damage, target) if rules.knockback else 0
    parried = defence and defence.way is Way.PARRY and defence.grade.succeeded
    absorbed = min(damage, defence.ap) if defence and parried else 0
    if damage == absorbed:
        return Impact(damage, knockback, absorbed)
    armour = 0 if blow.grade is Grade.CRITICAL else target.armour_at(location) + cover
    through = max(0, damage - absorbed - armour)
    if through and target.traits:
        through = _on_the_unnatural(blow, through, rolled, target, location)
    wound = target.most_taken(location, through)
    return Impact(damage, knockback, absorbed, location, armour, wound)


def _knockback(blow: Blow, damage: int, target: Fighter) -> int:
    if blow.missile or blow.is_impale or Trait.WEAPONPROOF in target.traits:
        return 0
    unmoved_by = 0 if blow.grade >= Grade.SPECIAL else target.characteristics.SIZ
    return max(0, damage - unmoved_by) // POINTS_PER_METRE


def _on_the_unnatural(blow: Blow, through: int, rolled: int, target: Fighter, location: str) -> int:
    if Trait.WEAPONPROOF in target.traits:
        return max(0, min(through, blow.bonus + rolled * blow.fiery))
    if Trait.ZOMBIE in target.traits and blow.impales:
        return 1 if blow.missile and not blow.thrown else divide_up(through, 2)
    if Trait.SKELETON in target.traits:
        glances = blow.impales and blow.grade < Grade.SPECIAL
        return 0 if glances else max(through, target.location_points[location])
    return through
