"""Who is where. There is no grid: everyone stands somewhere on one line."""

from collections import defaultdict

from sessions.rules.combat.fighters import Fighter
from sessions.rules.combat.stat_blocks import Trait
from sessions.rules.combat.state import CLOSE, LAST_RANK, Deed, Plight, Side
from sessions.rules.engine.records import FighterKey
from sessions.rules.engine.state import State

MOST_ON_ONE = 3  # by choice; more come only when nobody else is left
_ABSENT = (Plight.DEAD, Plight.GONE, Plight.REMOVED)


def gap(one: Fighter, other: Fighter) -> int:
    return abs(one.stance.position - other.stance.position)


def is_there(fighter: Fighter) -> bool:
    return fighter.plight not in _ABSENT


def friends(state: State, fighter: Fighter) -> list[Fighter]:
    """Themselves too, and those who are down."""
    side = fighter.stance.side
    return [each for each in state.fighters if each.stance.side is side and is_there(each)]


def enemies(state: State, fighter: Fighter) -> list[Fighter]:
    """Those who are still fighting."""
    side = fighter.stance.side
    return [each for each in state.fighters if each.stance.side is not side and each.fit]


def standing(state: State, side: Side) -> list[Fighter]:
    return [each for each in state.fighters if each.stance.side is side and each.fit]


def engagements(state: State) -> dict[FighterKey, list[FighterKey]]:
    """Who is trading blows with whom, whichever of the two is attacking."""
    fit = {each.key: each for each in state.fighters if each.fit}
    engaged: dict[FighterKey, list[FighterKey]] = defaultdict(list)
    for key, fighter in fit.items():
        target = fit.get(fighter.stance.plan.target or key, fighter)
        if target is not fighter and _engages(fighter, target) and key not in engaged[target.key]:
            engaged[key].append(target.key)
            engaged[target.key].append(key)
    return engaged


def _engages(attacker: Fighter, target: Fighter) -> bool:
    plan = attacker.stance.plan
    return plan.target == target.key and plan.deed is Deed.ATTACK and gap(attacker, target) <= CLOSE


def assailants(state: State, fighter: Fighter) -> list[Fighter]:
    """The enemies who have them engaged."""
    aiming = [each for each in state.fighters if each.stance.plan.target == fighter.key]
    return [each for each in aiming if _engages(each, fighter) and each.fit]


def choose_target(state: State, fighter: Fighter) -> Fighter | None:
    """Someone within reach; of those, the least beset, and first whoever is attacking them.

    Those who gang up join a friend instead, and those who prey go for the weakest.
    """
    side, key, traits = fighter.stance.side, fighter.key, fighter.traits
    beset = [
        each.stance.plan.target
        for each in state.fighters
        if each.stance.side is side and each is not fighter
    ]
    ganging = Trait.GANGS_UP in traits or (side is Side.PARTY and state.fight.ganging)

    def reluctance(enemy: Fighter) -> tuple[int, ...]:
        metres, attackers = gap(fighter, enemy), beset.count(enemy.key)
        if attackers >= MOST_ON_ONE:
            liking = 1, attackers
        elif Trait.PREYS in traits:
            liking = 0, enemy.hit_points
        else:
            liking = (-bool(enemy.wounds), -attackers) if ganging else (0, attackers)
        return metres > CLOSE, *liking, enemy.stance.plan.target != key, metres

    bodies = [each for each in enemies(state, fighter) if each.body.parts]
    return min(bodies, key=reluctance, default=None)


def round_of_movement(fighter: Fighter) -> int:
    """RQ3: movement starts on the DEX strike rank."""
    return fighter.stride * (LAST_RANK - fighter.characteristics.dex_strike_rank)


def advance(fighter: Fighter, target: Fighter, metres: int) -> None:
    way = target.stance.position - fighter.stance.position
    fighter.stance.position += max(-metres, min(metres, way))


def give_ground(fighter: Fighter, metres: int) -> None:
    fighter.stance.position += metres if fighter.stance.side is Side.FOE else -metres
