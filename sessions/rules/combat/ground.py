"""Who is where. There is no grid: everyone stands somewhere on one line."""

from collections import Counter, defaultdict

from sessions.rules.combat.fighters import Fighter
from sessions.rules.combat.state import CLOSE, LAST_RANK, Deed, Plight, Side
from sessions.rules.engine.records import FighterKey
from sessions.rules.engine.state import State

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
    return [each for each in state.fighters if _engages(each, fighter) and each.fit]


def choose_target(state: State, fighter: Fighter) -> Fighter | None:
    """Someone within reach; of those, the least beset, and first whoever is attacking them."""
    side, key = fighter.stance.side, fighter.key
    beset = Counter(
        each.stance.plan.target
        for each in state.fighters
        if each.stance.side is side and each is not fighter
    )
    return min(
        (each for each in enemies(state, fighter) if each.body.parts),
        key=lambda each: (
            gap(fighter, each) > CLOSE,
            beset[each.key],
            each.stance.plan.target != key,
            gap(fighter, each),
        ),
        default=None,
    )


def round_of_movement(fighter: Fighter) -> int:
    """RQ3: movement starts on the DEX strike rank."""
    return fighter.stride * (LAST_RANK - fighter.characteristics.dex_strike_rank)


def advance(fighter: Fighter, target: Fighter, metres: int) -> None:
    way = target.stance.position - fighter.stance.position
    fighter.stance.position += max(-metres, min(metres, way))


def give_ground(fighter: Fighter, metres: int) -> None:
    fighter.stance.position += metres if fighter.stance.side is Side.FOE else -metres
