"""The chance of an attack and of each defence against it, part by part."""

from collections.abc import Iterator, Mapping
from math import ceil

from msgspec import Struct

from campaign.rules.sheets import Category, divide_up
from ledger.rules.arms import Form, Weapon
from ledger.rules.spells import EffectKind
from sessions.rules.combat.dice import check_of, tired
from sessions.rules.combat.fighters import Fighter, thing_of
from sessions.rules.combat.ground import gap
from sessions.rules.combat.state import Deed, Guard, Hindrance, Situation
from sessions.rules.engine.state import State
from sessions.rules.engine.throws import Part, Throw

# Starting values, which the GM may change for an expedition.
PRESETS: Mapping[Situation, int] = {
    Situation.HIGHER: 10,
    Situation.BEHIND: 10,
    Situation.OFF_GUARD: 5,
    Situation.DARKNESS: -75,
    Situation.TARGET_HELPLESS: 25,
    Situation.TARGET_PRONE: 10,
    Situation.TARGET_SURPRISED: 10,
    Situation.TARGET_MOVING: -10,
    Situation.PRONE: -20,
}
SPLITS_FROM = 100
EXPOSURE = 25
_SIGHT = {Hindrance.DAZZLED: -25, Hindrance.BLURRED: -50}
_ALSO_IN_DEFENCE = (Situation.HIGHER, Situation.DARKNESS)
_STOUT_AP = 10  # a parry with as many stops most blows, as a dodge does


class Option(Struct, frozen=True):
    """A parry with a weapon, or with none a dodge."""

    weapon: Weapon | None
    check: Throw
    worth: int

    @property
    def is_split(self) -> bool:
        return self.check.parts[-1][0] == "split"


def preset(state: State, situation: Situation) -> Part:
    return situation, state.presets.get(situation, PRESETS[situation])


def can_attack(fighter: Fighter) -> bool:
    hindrances = fighter.stance.hindrances
    if Hindrance.NO_ATTACK in hindrances or Hindrance.BLINDED in hindrances:
        return False
    return not _forbidden(fighter, EffectKind.ATTACK_TIMES)


def attack_check(
    state: State,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    *,
    split: bool = False,
    behind: bool = False,
) -> Throw:
    """Everything is added first, and then halved or multiplied."""
    stance = attacker.stance
    parts = [("skill", weapon.attack + attacker.knack(Category.ATTACK))]
    parts += [preset(state, each) for each in _situations(attacker, target, weapon, behind)]
    magic = attacker.magic(EffectKind.ATTACK, weapon) - target.magic(EffectKind.SHIMMER)
    exposed = EXPOSURE * (Hindrance.EXPOSED in target.stance.hindrances)
    if magic or exposed or stance.bonus:
        extras = (("magic", magic), (Hindrance.EXPOSED, exposed), ("granted", stance.bonus))
        parts += [part for part in extras if part[1]]
    parts += _poor_sight(attacker)
    tired(attacker, parts)
    _enchant(attacker, parts, EffectKind.ATTACK_TIMES, weapon)
    if weapon.is_missile and gap(attacker, target) > weapon.reach:
        _scale(parts, "long_range", 50)
    if aimed_at(attacker, target):
        _scale(parts, "aimed", 50)
    if split:
        _scale(parts, "split", 50)
    return check_of(attacker, "attack", parts, weapon.attack_skill)


def aimed_at(attacker: Fighter, target: Fighter) -> str | None:
    plan = attacker.stance.plan
    aimed = plan.location and plan.deed is Deed.ATTACK and plan.location in target.body.organs
    return plan.location if aimed else None


def defences(state: State, fighter: Fighter, attacker: Fighter, weapon: Weapon) -> list[Option]:
    """What they can still do about this attack, the best first."""
    if not fighter.fit:
        return []
    stance, split = fighter.stance, fighter.splits_defence
    left = stance.defences * (2 if split else 1) - len(stance.parried) - len(stance.dodged)
    options = []
    if left > 0 and weapon.form is not Form.SHOT:
        options += [_parry(state, fighter, each) for each in _parrying_weapons(state, fighter)]
    free_to_dodge = not weapon.is_missile or stance.plan.deed is Deed.DEFEND
    if (left > 0 or attacker.key in stance.dodged) and free_to_dodge and _can_dodge(fighter):
        options.append(_dodge(state, fighter))
    if split and left == 1:
        # What is left is the other half of a split defence, which only a master has.
        options = [option for option in options if option.is_split]
    worthwhile = [option for option in options if option.worth > 0]
    return sorted(worthwhile, key=lambda option: -option.worth)


def standing_defence(fighter: Fighter, options: list[Option]) -> Option | None:
    if fighter.guard is Guard.NONE:
        return None
    if fighter.guard is Guard.DODGE:
        options = [option for option in options if not option.weapon]
    elif fighter.guard is Guard.PARRY:
        options = [option for option in options if option.weapon]
    preferred = (o for o in options if o.weapon and o.weapon.key == fighter.parries_with)
    return next(preferred, options[0] if options else None)


def held_weapons(fighter: Fighter) -> list[Weapon]:
    """The weapon in hand, and with a hand to spare a second one or a shield."""
    first = fighter.weapon(fighter.stance.in_hand)
    held = [first] if first else []
    if not first or first.hands < 2:
        shields = (w for w in fighter.weapons if w.form is Form.SHIELD and w.ready)
        second = fighter.weapon(fighter.stance.plan.second_weapon) or next(shields, None)
        held += [second] if second and second is not first else []
    return [weapon for weapon in held if fighter.can_use(weapon)]


def _parrying_weapons(state: State, fighter: Fighter) -> Iterator[Weapon]:
    stance, uses = fighter.stance, 2 if fighter.splits_defence else 1
    hindered = Hindrance.NO_PARRY in stance.hindrances or Hindrance.BLINDED in stance.hindrances
    if hindered or _forbidden(fighter, EffectKind.PARRY_TIMES):
        return
    for weapon in held_weapons(fighter):
        # A weapon in one hand cannot attack and parry on the same strike rank.
        striking = weapon.key == stance.in_hand and stance.struck_at == state.fight.rank
        busy = (striking and weapon.hands < 2) or stance.parried.count(thing_of(weapon)) >= uses
        if weapon.parry > 0 and not busy:
            yield weapon


def _can_dodge(fighter: Fighter) -> bool:
    if (
        fighter.dodge <= 0
        or fighter.stance.grips
        or Hindrance.NO_DODGE in fighter.stance.hindrances
    ):
        return False
    return not _forbidden(fighter, EffectKind.DODGE_TIMES)


def _parry(state: State, fighter: Fighter, weapon: Weapon) -> Option:
    parts = [("skill", weapon.parry), *_poor_sight(fighter)]
    parts = _defence_parts(state, fighter, parts, EffectKind.PARRY_TIMES)
    check = check_of(fighter, "parry", parts, weapon.parry_skill)
    return Option(weapon, check, (check.chance or 0) * min(_STOUT_AP, fighter.ap_of(weapon)))


def _dodge(state: State, fighter: Fighter) -> Option:
    parts = [("skill", fighter.dodge), *[("combat_enc", -ceil(fighter.enc))] * (fighter.enc > 0)]
    parts = _defence_parts(state, fighter, parts, EffectKind.DODGE_TIMES)
    check = check_of(fighter, "dodge", parts, "dodge")
    return Option(None, check, (check.chance or 0) * _STOUT_AP)


def _defence_parts(state: State, fighter: Fighter, parts: list[Part], by: EffectKind) -> list[Part]:
    parts[0] = ("skill", parts[0][1] + fighter.knack(Category.AGILITY))
    parts += [preset(state, each) for each in fighter.stance.situations if each in _ALSO_IN_DEFENCE]
    tired(fighter, parts)
    _enchant(fighter, parts, by)
    if fighter.splits_defence and sum(amount for _, amount in parts) >= SPLITS_FROM:
        _scale(parts, "split", 50)
    return parts


def _situations(
    attacker: Fighter, target: Fighter, weapon: Weapon, behind: bool
) -> Iterator[Situation]:
    yield from attacker.stance.situations
    if behind and Situation.BEHIND not in attacker.stance.situations:
        yield Situation.BEHIND
    if not target.fit:
        yield Situation.TARGET_HELPLESS
    elif target.prone:
        yield Situation.TARGET_PRONE
    elif target.stance.surprised:
        yield Situation.TARGET_SURPRISED
    if attacker.prone:
        yield Situation.PRONE
    if weapon.is_missile and target.stance.moving:
        yield Situation.TARGET_MOVING


def _poor_sight(fighter: Fighter) -> list[Part]:
    """It hinders an attack and a parry, and not a dodge."""
    hindrances = fighter.stance.hindrances
    return [(each, by) for each, by in _SIGHT.items() if each in hindrances] if hindrances else []


def _forbidden(fighter: Fighter, kind: EffectKind) -> bool:
    return bool(fighter.stance.spells) and any(not each.amount for each in fighter.effects(kind))


def _enchant(
    fighter: Fighter, parts: list[Part], kind: EffectKind, weapon: Weapon | None = None
) -> None:
    if fighter.stance.spells:
        for effect in fighter.effects(kind, weapon):
            _scale(parts, "magic", effect.amount)


def _scale(parts: list[Part], term: str, percent: int) -> None:
    chance = max(0, sum(amount for _, amount in parts))
    parts.append((term, divide_up(chance * percent, 100) - chance))
