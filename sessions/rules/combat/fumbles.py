"""The fumble table. RuneQuest 3's own is not at hand, so this follows a later edition's."""

from enum import StrEnum

from msgspec import Struct, structs

from campaign.rules.checks import Grade
from campaign.rules.dice import D3, D6, D20, D100, Dice
from ledger.rules.arms import Form, Weapon
from sessions.rules.combat.chances import held_weapons
from sessions.rules.combat.dice import attempt, check_of, total
from sessions.rules.combat.events import WeaponFared, WeaponFate
from sessions.rules.combat.exchanges import blow_of, strike_home, wear
from sessions.rules.combat.fighters import Fighter, thing_of
from sessions.rules.combat.ground import friends, gap
from sessions.rules.combat.state import Deed, Hindrance
from sessions.rules.engine.records import Event, FighterKey, WeaponKey
from sessions.rules.engine.table import Procedure, Table

ONE = Dice(0, 1, 1)
ATTACK, PARRY, DODGE = Hindrance.NO_ATTACK, Hindrance.NO_PARRY, Hindrance.NO_DODGE
_WARD_PER_POINT = 10  # percent less likely to break, for each spirit point on a weapon
_MOST_ROLLS = 10


class Mishap(StrEnum):
    OFF_BALANCE = "off_balance"
    SHIELD_FALLS = "shield_falls"
    ARMOUR_FALLS = "armour_falls"
    TRIPS = "trips"
    TWISTS_ANKLE = "twists_ankle"
    LOSES_SIGHT = "loses_sight"
    WIDE_OPEN = "wide_open"
    DROPS_WEAPON = "drops_weapon"
    SHATTERS_WEAPON = "shatters_weapon"
    HITS_FRIEND = "hits_friend"
    HITS_SELF = "hits_self"
    IS_STRUCK = "is_struck"  # what the last two are to a parry
    AGAIN = "blunders_again"


class Force(StrEnum):
    ROLLED = "rolled"
    GREATEST = "greatest"
    CRITICAL = "critical"


class Row(Struct, frozen=True):
    top: int
    mishap: Mishap
    hindrances: tuple[tuple[Hindrance, Dice], ...] = ()  # each with its rounds
    count: Dice = ONE  # rounds to recover a weapon, or more rolls
    force: Force = Force.ROLLED  # of a stray blow
    parry_force: Force = Force.ROLLED


_TRIP, _LIMP = ((Hindrance.FLOORED, D3), (PARRY, ONE)), ((Hindrance.LIMPING, Dice(5, 10)),)
TABLE = (
    Row(5, Mishap.OFF_BALANCE, ((PARRY, ONE),)),
    Row(10, Mishap.OFF_BALANCE, ((ATTACK, ONE),)),
    Row(15, Mishap.OFF_BALANCE, ((ATTACK, ONE), (PARRY, ONE))),
    Row(20, Mishap.OFF_BALANCE, ((ATTACK, ONE), (PARRY, ONE), (DODGE, ONE))),
    Row(25, Mishap.OFF_BALANCE, ((ATTACK, D3),)),
    Row(30, Mishap.OFF_BALANCE, ((ATTACK, D3), (PARRY, D3))),
    Row(35, Mishap.SHIELD_FALLS),
    Row(40, Mishap.SHIELD_FALLS, ((ATTACK, ONE),)),
    Row(45, Mishap.ARMOUR_FALLS),
    Row(50, Mishap.ARMOUR_FALLS, ((ATTACK, ONE), (PARRY, ONE))),
    Row(55, Mishap.TRIPS, _TRIP),
    Row(60, Mishap.TWISTS_ANKLE, _LIMP),
    Row(63, Mishap.TRIPS, (*_TRIP, *_LIMP)),
    Row(67, Mishap.LOSES_SIGHT, ((Hindrance.DAZZLED, D3),)),
    Row(70, Mishap.LOSES_SIGHT, ((Hindrance.BLURRED, D6),)),
    Row(72, Mishap.LOSES_SIGHT, ((Hindrance.BLINDED, D6),)),
    Row(74, Mishap.WIDE_OPEN, ((Hindrance.EXPOSED, ONE),)),
    Row(78, Mishap.DROPS_WEAPON, count=D3),
    Row(82, Mishap.DROPS_WEAPON),  # it flies a few metres, which is a round's errand
    Row(86, Mishap.SHATTERS_WEAPON),
    Row(89, Mishap.HITS_FRIEND),
    Row(91, Mishap.HITS_FRIEND, force=Force.GREATEST),
    Row(92, Mishap.HITS_FRIEND, force=Force.CRITICAL),
    Row(95, Mishap.HITS_SELF, parry_force=Force.GREATEST),
    Row(97, Mishap.HITS_SELF, force=Force.GREATEST, parry_force=Force.CRITICAL),
    Row(98, Mishap.HITS_SELF, force=Force.CRITICAL, parry_force=Force.CRITICAL),
    Row(99, Mishap.AGAIN, count=Dice(0, 1, 2)),
    Row(100, Mishap.AGAIN, count=Dice(0, 1, 3)),
)
_STRAY_BLOWS = (Mishap.HITS_FRIEND, Mishap.HITS_SELF)


class Fumbled(Event, frozen=True):
    fighter: FighterKey
    mishap: Mishap


class Hindered(Event, frozen=True):
    fighter: FighterKey
    hindrance: Hindrance
    rounds: int


def fumble(
    table: Table, fighter: Fighter, weapon: Weapon, foe: tuple[Fighter, Weapon] | None = None
) -> Procedure[None]:
    """`foe` is who attacked and with what, if it was a parry that was fumbled."""
    due = 1
    for _ in range(_MOST_ROLLS):
        if not due or not fighter.fit:
            return
        face = yield from total(table, fighter, "fumble_table", D100)
        row = next(each for each in TABLE if face <= each.top)
        if not _applies(table, fighter, weapon, row, parrying=foe is not None):
            continue
        due += row.count.bonus - 1 if row.mishap is Mishap.AGAIN else -1
        struck = foe and row.mishap in _STRAY_BLOWS
        table.announce(Fumbled(fighter.key, Mishap.IS_STRUCK if struck else row.mishap))
        if foe and struck:
            yield from _stray_blow(table, *foe, fighter, row.parry_force)
        else:
            yield from _suffer(table, fighter, weapon, row)
        yield from _hinder(table, fighter, row)


def _applies(table: Table, fighter: Fighter, weapon: Weapon, row: Row, *, parrying: bool) -> bool:
    """Whatever cannot happen to this fighter is rolled again."""
    held = weapon.form is not Form.NATURAL
    match row.mishap:
        case Mishap.SHIELD_FALLS:
            return _shield(fighter) is not None
        case Mishap.ARMOUR_FALLS:
            return bool(fighter.kit.armour) and (held or fighter.player is not None)
        case Mishap.TRIPS | Mishap.TWISTS_ANKLE:
            return bool(fighter.body.legs)
        case Mishap.DROPS_WEAPON | Mishap.SHATTERS_WEAPON:
            return held and fighter.can_use(weapon)
        case Mishap.HITS_FRIEND:
            return parrying or _nearest_friend(table, fighter) is not None
    return row.mishap is not Mishap.HITS_SELF or bool(fighter.body.parts)


def _suffer(table: Table, fighter: Fighter, weapon: Weapon, row: Row) -> Procedure[None]:
    stance = fighter.stance
    match row.mishap:
        case Mishap.SHIELD_FALLS if shield := _shield(fighter):
            stance.dropped[thing_of(shield)] = 1
        case Mishap.ARMOUR_FALLS:
            at = fighter.body.location((yield from total(table, fighter, "hit_location", D20)))
            stance.stripped[at] = fighter.kit.armour.get(at, 0)
        case Mishap.TRIPS:
            stance.fallen = True
        case Mishap.DROPS_WEAPON:
            stance.dropped[thing_of(weapon)] = yield from total(table, fighter, "rounds", row.count)
        case Mishap.SHATTERS_WEAPON:
            yield from _shatter(table, fighter, weapon)
        case Mishap.HITS_FRIEND if friend := _nearest_friend(table, fighter):
            yield from _stray_blow(table, fighter, weapon, friend, row.force)
        case Mishap.HITS_SELF:
            yield from _stray_blow(table, fighter, weapon, fighter, row.force)


def _hinder(table: Table, fighter: Fighter, row: Row) -> Procedure[None]:
    stance, turns = fighter.stance, table.state.fight.turns[1:]
    # A loss begins with this round's attack or defence, if that is still to come.
    to_come = {
        ATTACK: any(turn.fighter == fighter.key and turn.deed is Deed.ATTACK for turn in turns),
        PARRY: not stance.parried,
        DODGE: not stance.dodged,
    }
    for hindrance, dice in row.hindrances:
        rounds = yield from total(table, fighter, "rounds", dice)
        left = rounds + (not to_come.get(hindrance))
        stance.hindrances[hindrance] = max(left, stance.hindrances.get(hindrance, 0))
        table.announce(Hindered(fighter.key, hindrance, rounds))


def _shatter(table: Table, fighter: Fighter, weapon: Weapon) -> Procedure[None]:
    thing = thing_of(weapon)
    if points := sum(spell.strength for spell in fighter.stance.spells if spell.thing == thing):
        ward = check_of(fighter, "magic", [("magic", _WARD_PER_POINT * points)])
        if (yield from attempt(table, ward)).succeeded:
            return
    if weapon.ap:
        wear(table, fighter, weapon, weapon.ap)
    else:
        fighter.stance.lost.append(thing)
        table.announce(WeaponFared(fighter.key, WeaponKey(weapon.key), WeaponFate.BREAKS))


def _stray_blow(
    table: Table, attacker: Fighter, weapon: Weapon, victim: Fighter, force: Force
) -> Procedure[None]:
    blow = blow_of(attacker, weapon, Grade.CRITICAL if force is Force.CRITICAL else Grade.SUCCESS)
    blow = structs.replace(blow, greatest=force is Force.GREATEST)
    yield from strike_home(table, attacker, victim, weapon, blow)


def _shield(fighter: Fighter) -> Weapon | None:
    return next((each for each in held_weapons(fighter) if each.form is Form.SHIELD), None)


def _nearest_friend(table: Table, fighter: Fighter) -> Fighter | None:
    others = (f for f in friends(table.state, fighter) if f is not fighter and f.body.parts)
    return min(others, key=lambda friend: gap(fighter, friend), default=None)
