"""What one viewer may know of a fight. Players see that a foe is hurt or down, not its numbers."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from ledger.rules.arms import Weapon
from sessions.rules.combat.bestiary import creature_of
from sessions.rules.combat.deeds import target_of
from sessions.rules.combat.exchanges import modifier_of
from sessions.rules.combat.fighters import Fighter, Npc, Soundness
from sessions.rules.combat.ground import engagements, standing
from sessions.rules.combat.seen import (
    SeenEnchantment,
    SeenFight,
    SeenFighter,
    SeenLocation,
    SeenSpell,
    SeenTurn,
    SeenWeapon,
)
from sessions.rules.combat.spellcraft import most_points
from sessions.rules.combat.state import Plight, Side, Turn
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.records import FighterKey
from sessions.rules.engine.state import State


class Outlook(Struct, frozen=True):
    """What the players go by, for the built-in player. It is far cheaper than the picture."""

    party: list[Delver]
    foes: int = 0  # still fighting
    rank: int = 0  # of their kind in §19-1's table, if it is there
    contact: int = 0  # the rounds, this one included, before the sides meet
    stalled: int = 0  # rounds of melee since a foe was last seen to be hurt


def outlook(state: State) -> Outlook:
    if not (fight := state.melee):
        return Outlook([delver for delver in state.delvers if not delver.away])
    party = [delver for delver in state.delvers if delver.stance.side is Side.PARTY]
    stalled = fight.round - 1 - max(fight.progress, fight.contact)
    foes, kind = len(standing(state, Side.FOE)), creature_of(state.bestiary, fight.creature)
    return Outlook(party, foes, kind.rank if kind else 0, _contact(state), max(0, stalled))


def fight_seen(state: State, gm: bool) -> SeenFight | None:
    if not (fight := state.melee):
        return None
    fighters = [each for each in state.fighters if gm or each.plight is not Plight.REMOVED]
    known = {each.key for each in fighters if gm or not each.secret}
    engaged = engagements(state)
    return SeenFight(
        round=fight.round,
        beat=fight.beat,
        rank=fight.rank,
        contact=_contact(state),
        pace=fight.pace,
        real_dice=fight.real_dice,
        turns=[
            _turn(state, turn, under_way=not place)
            for place, turn in enumerate(fight.turns)
            if not place or turn.fighter in known
        ],
        fighters=[_fighter(state, each, engaged[each.key], each.key in known) for each in fighters],
    )


def _turn(state: State, turn: Turn, *, under_way: bool) -> SeenTurn:
    fighter = state.fighter(turn.fighter)
    target = target_of(state, fighter, turn) if under_way else None
    key = target.key if target else turn.target or fighter.stance.plan.target
    return SeenTurn(turn.rank, turn.fighter, turn.deed, turn.weapon, key)


def _contact(state: State) -> int:
    return max(0, state.fight.contact - state.fight.round + 1)


def _fighter(state: State, fighter: Fighter, engaged: list[FighterKey], known: bool) -> SeenFighter:
    stance, plight, bleeding = fighter.stance, fighter.plight, fighter.bleeding
    assert stance.side
    return SeenFighter(
        key=fighter.key,
        side=stance.side,
        character=fighter.id if isinstance(fighter, Delver) else None,
        creature=fighter.creature if isinstance(fighter, Npc) else None,
        out=plight is not Plight.FIT,
        plight=plight,
        hurt=bool(fighter.wounds or fighter.general_damage),
        build=fighter.build,
        locations=list(_locations(fighter, bleeding, known)),
        statuses=list(_statuses(fighter, bool(bleeding))),
        enchantments=[
            SeenEnchantment(on.spell, on.points if known else None, on.ends - state.fight.round + 1)
            for on in stance.spells
        ],
        in_hand=stance.in_hand,
        position=stance.position,
        engaged_with=engaged,
        shown=not fighter.secret,
        **(_numbers(state, fighter) if known else {}),
    )


def _locations(fighter: Fighter, bleeding: list[str], known: bool) -> Iterator[SeenLocation]:
    for key, full in fighter.location_points.items():
        damage = fighter.wounds.get(key, 0)
        hurt = damage > 0 or key in fighter.lost_limbs
        soundness = fighter.soundness(key) if hurt else Soundness.WORKING
        numbers = (full - damage, full, fighter.armour_at(key)) if known else ()
        yield SeenLocation(key, hurt, soundness, key in bleeding, *numbers)


def _statuses(fighter: Fighter, bleeding: bool) -> Iterator[str]:
    stance = fighter.stance
    statuses = {
        "prone": fighter.prone,
        "surprised": stance.surprised,
        "bleeding": bleeding,
        "poisoned": fighter.doses,
        "held": stance.grips,
        "weapon_stuck": stance.stuck,
        "weapon_dropped": stance.dropped,
    }
    yield from (status for status, holds in statuses.items() if holds)
    yield from sorted(hindrance.value for hindrance in stance.hindrances)


def _numbers(state: State, fighter: Fighter) -> dict[str, Any]:
    stance = fighter.stance
    numbers = {
        "plan": stance.plan,
        "guard": fighter.guard,
        "situations": stance.situations,
        "bonus": stance.bonus,
        "hit_points": fighter.hit_points,
        "most_hit_points": fighter.most_hit_points,
        "magic_points": fighter.magic_points,
        "fatigue_points": fighter.stamina,
        "characteristics": fighter.characteristics,
        "dodge": fighter.dodge,
        "weapons": [_weapon(fighter, weapon) for weapon in fighter.weapons],
        "spells": [
            SeenSpell(s.key, most_points(fighter, s), s.divine) for s in fighter.known_spells
        ],
        "traits": tuple(fighter.traits),
    }
    if isinstance(fighter, Npc):
        creature = creature_of(state.bestiary, fighter.creature)
        numbers |= {"page": creature.page if creature else "", "source": fighter.block.source}
    return numbers


def _weapon(fighter: Fighter, weapon: Weapon) -> SeenWeapon:
    return SeenWeapon(
        key=weapon.key,
        form=weapon.form,
        attack=weapon.attack,
        parry=weapon.parry,
        damage=f"{weapon.damage}{modifier_of(fighter, weapon) or ''}"
        if weapon.damage.count
        else "",
        strike_rank=weapon.strike_rank_for(fighter.characteristics),
        ap=fighter.ap_of(weapon),
        usable=fighter.can_use(weapon),
    )
