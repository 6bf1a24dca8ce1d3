"""The calculator for one blow at a humanoid, by the functions that the engine fights with."""

from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Invalid
from campaign.interfaces.endpoints import Endpoint, calculates
from campaign.rules.checks import grade
from campaign.rules.dice import Dice
from campaign.rules.house_rules import HouseRules
from campaign.rules.sheets import Characteristics, Location
from ledger.rules.arms import DamageModifier
from sessions.rules.combat.blows import Blow, Defence, Way, land, lands_as
from sessions.rules.combat.fighters import Npc
from sessions.rules.combat.stat_blocks import StatBlock
from sessions.rules.engine.records import CreatureKey


@dataclass(frozen=True)
class BlowAttack:
    chance: int = ask(_("Chance (%)"))
    roll: int = ask("D100", min_value=1, max_value=100)
    damage: str = ask(_("The weapon's dice"), max_length=20)
    impales: bool = ask(_("It can impale"), False)
    missile: bool = ask(_("It is a missile"), False)
    faces: list[int] = ask(_("The faces of the weapon's dice"), list)
    modifier: str | None = ask(_("Damage modifier"), None, max_length=20)
    modifier_faces: list[int] = ask(_("The faces of the modifier's dice"), list)
    location_roll: int | None = ask("D20", None, min_value=1, max_value=20)


@dataclass(frozen=True)
class BlowDefence:
    kind: Literal["parry", "dodge"] = ask(_("Parry or dodge"))
    chance: int = ask(_("Chance (%)"))
    roll: int = ask("D100", min_value=1, max_value=100)
    ap: int = ask("AP", 0, min_value=0)


@dataclass(frozen=True)
class BlowTarget:
    con: int = ask("CON", min_value=1, max_value=999)
    siz: int = ask("SIZ", min_value=1, max_value=999)
    armour: int = ask(_("Armour in every location"), 0, min_value=0)
    wounds: dict[str, int] = ask(_("Damage already taken, by location"), dict)


@dataclass(frozen=True)
class BlowQuestion:
    attack: BlowAttack = ask(_("The attack"))
    target: BlowTarget = ask(_("Who is struck"))
    defence: BlowDefence | None = ask(_("The defence"), None)


@dataclass(frozen=True)
class BlowAnswer:
    lands_as: str | None
    parry_ap: int | None
    location: str | None
    wound: int
    hit_points: int
    knockback: int
    state: str | None


def one_blow(question: BlowQuestion) -> BlowAnswer:
    """RQ3: an attack against a parry or a dodge. Faces are taken from the front as needed."""
    attack, guard, target = question.attack, question.defence, _humanoid(question.target)
    damage, modifier = _dice_of(attack)
    defence = Defence(Way(guard.kind), grade(guard.chance, guard.roll), guard.ap) if guard else None
    ap = guard.ap if guard and guard.kind == "parry" else None
    if (landed := lands_as(grade(attack.chance, attack.roll), defence)) is None:
        return BlowAnswer(None, ap, None, 0, target.hit_points, 0, None)
    blow = Blow(landed, damage, attack.impales, attack.missile)
    rolled = _total(blow.dice, attack.faces, "attack.faces") if blow.dice else 0
    added = 0
    if modifier:
        added = modifier.sign * _total(
            modifier.dice, attack.modifier_faces, "attack.modifier_faces"
        )
    location = target.body.location(attack.location_roll or 1, missile=attack.missile)
    impact = land(blow, rolled, added, defence, target, location, HouseRules())
    if impact.location and not attack.location_roll:
        raise Invalid(gettext("This blow lands, so it needs a D20."), "attack.location_roll")
    target.take(impact.wound, impact.location)
    return BlowAnswer(
        lands_as=landed.name.lower(),
        parry_ap=ap and ap - impact.wears_the_parry,
        location=impact.location,
        wound=impact.wound,
        hit_points=target.hit_points,
        knockback=impact.knockback,
        state=impact.location and target.soundness(impact.location).value,
    )


def _humanoid(target: BlowTarget) -> Npc:
    for location, damage in target.wounds.items():
        if location not in list(Location) or damage < 0:
            message = gettext("Give a location, such as left_arm, and damage of 0 or more.")
            raise Invalid(message, f"target.wounds.{location}")
    body = Characteristics(0, target.con, target.siz, 0, 0, 0, 0)
    block = StatBlock(armour=dict.fromkeys(Location, target.armour))
    wounds = dict(target.wounds)
    return Npc(CreatureKey(""), block, body, characteristics=body, magic_points=0, wounds=wounds)


def _dice_of(attack: BlowAttack) -> tuple[Dice, DamageModifier | None]:
    field = "attack.damage"
    try:
        damage, field = Dice.parse(attack.damage), "attack.modifier"
        return damage, DamageModifier.parse(attack.modifier or "")
    except ValueError:
        raise Invalid(gettext("Write dice such as 1D8+1."), field) from None


def _total(dice: Dice, faces: list[int], field: str) -> int:
    if not dice.can_show(used := tuple(faces[: dice.count])):
        raise Invalid(gettext("This blow needs the faces of %(dice)s.") % {"dice": dice}, field)
    return dice.total(used)


class BlowCalculator(Endpoint):
    post = calculates(one_blow)
