"""Creatures' attacks that are not blows: acid, gas, howls, stings and the touch of spirits."""

from collections.abc import Callable, Mapping

from campaign.rules.dice import D20
from ledger.rules.arms import Weapon
from ledger.rules.spells import EffectKind
from ledger.rules.workings import WORKINGS
from sessions.rules.combat.dice import attempt, contest, times_check, total
from sessions.rules.combat.enchantments import enchant
from sessions.rules.combat.events import (
    AttackDodged,
    AttackGlanced,
    FighterDrained,
    Happening,
    befall,
    tell_amount,
)
from sessions.rules.combat.fighters import Fighter
from sessions.rules.combat.ground import assailants, enemies
from sessions.rules.combat.injuries import credit, hurt
from sessions.rules.combat.spellcraft import SPIRIT_ROUNDS
from sessions.rules.combat.spirit_combat import Possessed, clash, is_losing
from sessions.rules.combat.stat_blocks import Power, Trait
from sessions.rules.combat.state import Dose, Enchantment, Grip, Plight
from sessions.rules.crawl.contagion import spread
from sessions.rules.engine.records import WeaponKey
from sessions.rules.engine.table import Procedure, Table

POISON_DELAY = 3  # rounds
HOWLS_TO_IMMUNITY = 5
SLIPPING_AWAY = 5  # times DEX


def potency(attacker: Fighter, weapon: Weapon) -> int:
    return attacker.manner(weapon).potency or attacker.characteristics.CON


def dose(table: Table, victim: Fighter, strength: int, *, paralyses: bool = False) -> None:
    if strength and victim.characteristics.CON and Trait.UNDEAD not in victim.traits:
        victim.doses.append(Dose(strength, POISON_DELAY, paralyses))
        befall(table, victim, Happening.IS_POISONED)


def grips_of(attacker: Fighter, target: Fighter, weapon: Weapon) -> list[Grip]:
    grips = target.stance.grips
    return [grip for grip in grips if (grip.holder, grip.weapon) == (attacker.key, weapon.key)]


def seize(table: Table, attacker: Fighter, target: Fighter, weapon: Weapon, location: str) -> None:
    target.stance.grips.append(Grip(attacker.key, weapon.key, location))
    befall(table, target, Happening.IS_HELD)


def _envelop(table: Table, attacker: Fighter, target: Fighter, weapon: Weapon) -> Procedure[None]:
    """Acid eats the armour of the location that it covers, and then what lies under it."""
    who = attacker.key, target.key, WeaponKey(weapon.key)
    if grips := grips_of(attacker, target, weapon):
        location = grips[0].location
    else:
        check = times_check(target, "slipping_away", "DEX", SLIPPING_AWAY)
        if target.fit and (yield from attempt(table, check)).succeeded:
            table.announce(AttackDodged(*who))
            return
        location = target.body.location((yield from total(table, attacker, "hit_location", D20)))
        seize(table, attacker, target, weapon, location)
    acid, armour = potency(attacker, weapon), target.armour_at(location)
    target.stance.stripped[location] = target.stance.stripped.get(location, 0) + acid
    if acid <= armour:
        table.announce(AttackGlanced(*who))
    yield from hurt(table, target, max(0, acid - armour), location, attacker)


def _gas(table: Table, attacker: Fighter, target: Fighter, weapon: Weapon) -> Procedure[None]:
    for victim in (target, *assailants(table.state, attacker)):
        if Power.GAS not in victim.stance.endured:
            victim.stance.endured[Power.GAS] = 1
            dose(table, victim, potency(attacker, weapon))
    yield from ()


def _howl(table: Table, attacker: Fighter, target: Fighter, weapon: Weapon) -> Procedure[None]:
    """A pack howls as one, once a round."""
    fight = table.state.fight
    if fight.howled == fight.round:
        return
    fight.howled = fight.round
    befall(table, attacker, Happening.HOWLS)
    for victim in enemies(table.state, attacker):
        endured, wits = victim.stance.endured, victim.characteristics.INT
        cowed = victim.is_under(EffectKind.NO_OFFENSIVE_SPELLS)
        if cowed or not wits or endured.get(Power.HOWL, 0) >= HOWLS_TO_IMMUNITY:
            continue
        check = contest(attacker, victim, Power.HOWL, attacker.magic_points, wits)
        if (yield from attempt(table, check)).succeeded:
            endured[Power.HOWL], effects = 0, WORKINGS["demoralize"].effects
            befall(table, victim, Happening.IS_DEMORALIZED)
            enchant(
                table, victim, Enchantment("demoralize", 2, effects, fight.round + SPIRIT_ROUNDS)
            )
        else:
            endured[Power.HOWL] = endured.get(Power.HOWL, 0) + 1


def _sting(table: Table, attacker: Fighter, target: Fighter, weapon: Weapon) -> Procedure[None]:
    endured = target.stance.endured
    stings = yield from total(table, attacker, Power.STINGS, weapon.damage)
    stings += endured.get(Power.STINGS, 0)
    damage, endured[Power.STINGS] = divmod(stings, max(1, target.characteristics.CON))
    befall(table, target, Happening.IS_STUNG)
    yield from hurt(table, target, damage, None, attacker)


def _drain(table: Table, attacker: Fighter, target: Fighter, weapon: Weapon) -> Procedure[None]:
    forces = attacker.magic_points, target.characteristics.CON
    if not (yield from attempt(table, contest(attacker, target, Power.DRAIN, *forces))).succeeded:
        table.announce(AttackGlanced(attacker.key, target.key, WeaponKey(weapon.key)))
        return
    damage = yield from total(table, attacker, "damage", weapon.damage)
    face = yield from total(table, attacker, "hit_location", D20)
    yield from hurt(table, target, damage, target.body.location(face), attacker)


def _haunt(table: Table, spirit: Fighter, target: Fighter, weapon: Weapon) -> Procedure[None]:
    """A round of spirit combat. A body that is left with no magic points is possessed."""
    state, endured = table.state, target.stance.endured
    if target.player and is_losing(target, spirit.magic_points) and spirit.key not in endured:
        endured[spirit.key] = 1
        yield from spread(table, state.delver(target.player), at_once=not state.fight.real_dice)
    before = target.magic_points
    drained = yield from clash(table, target, spirit.magic_points, secret=spirit.secret)
    for fighter, lost in ((spirit, drained), (target, before - target.magic_points)):
        if lost:
            tell_amount(table, fighter, FighterDrained(fighter.key, lost), Happening.IS_WORN_DOWN)
    if drained:
        spirit.magic_points, state.fight.progress = spirit.magic_points - drained, state.fight.round
    elif before == target.magic_points:
        table.announce(AttackGlanced(spirit.key, target.key, WeaponKey(weapon.key)))
    if spirit.magic_points <= 0:
        befall(table, spirit, Happening.COLLAPSES)
        credit(table, target, spirit)
    elif not target.magic_points and target.player:
        state.delver(target.player).possessed, spirit.stance.out = True, Plight.GONE
        table.announce(Possessed(target.player))


POWERS: Mapping[Power, Callable[[Table, Fighter, Fighter, Weapon], Procedure[None]]] = {
    Power.ACID: _envelop,
    Power.GAS: _gas,
    Power.HOWL: _howl,
    Power.STINGS: _sting,
    Power.DRAIN: _drain,
    Power.SPIRIT_COMBAT: _haunt,
}
