"""The strike ranks on which a fighter's plan falls."""

from collections.abc import Iterator

from campaign.rules.sheets import divide_up
from ledger.rules.arms import Form, Weapon
from sessions.rules.combat.chances import SPLITS_FROM, attack_check
from sessions.rules.combat.fighters import Fighter
from sessions.rules.combat.ground import gap
from sessions.rules.combat.spellcraft import casting_ranks, range_of
from sessions.rules.combat.stat_blocks import Timing
from sessions.rules.combat.state import CLOSE, LAST_RANK, PAUSE, Deed, Hindrance, Plan, Side, Turn
from sessions.rules.engine.state import State

_TWO_DEFENCES = (Deed.DEFEND, Deed.DISENGAGE)


def order(turn: Turn) -> tuple[int, bool, int]:
    """RQ3: ties go to the higher DEX."""
    return turn.rank, turn.deed is not Deed.MOVE, -turn.dex


def schedule(state: State, fighter: Fighter, delay: int = 0, earliest: int = 0) -> list[Turn]:
    """Readies them for their plan. Whatever would fall after the last rank does not happen."""
    stance, plan = fighter.stance, fighter.stance.plan
    stance.defences = 1 + (plan.deed in _TWO_DEFENCES) - bool(plan.second_weapon)
    if plan.deed is Deed.RECOVER and stance.stuck:
        stance.defences = 0
    if stance.surprised:
        delay += PAUSE
    if stance.fallen and Hindrance.FLOORED not in stance.hindrances and fighter.fit:
        stance.fallen, delay = False, delay + PAUSE
    turns = list(_turns(state, fighter, plan, delay))
    for turn in turns:
        turn.rank = max(turn.rank, earliest)
    return [turn for turn in turns if turn.rank <= LAST_RANK]


def _turns(state: State, fighter: Fighter, plan: Plan, delay: int) -> Iterator[Turn]:
    body, stance = fighter.characteristics, fighter.stance
    start = body.dex_strike_rank

    def at(rank: int, deed: Deed = plan.deed) -> Turn:
        return Turn(fighter.key, rank, body.DEX, deed)

    weapon = fighter.weapon(plan.weapon)
    metres = gap(fighter, state.fighter(plan.target)) if plan.target else 0
    if metres > _reach(fighter, plan, weapon):
        if plan.deed is Deed.ATTACK and _waits(state, fighter, plan):
            stance.in_hand = plan.weapon
            return
        ranks, stance.moving = divide_up(metres, fighter.stride), True
        yield at(min(LAST_RANK, start + ranks), Deed.MOVE)
        delay += ranks
    if weapon:
        yield from _attacks(state, fighter, plan, weapon, delay)
    elif plan.deed is Deed.CAST:
        ranks = start + casting_ranks(fighter, plan) - stance.progress
        if delay < LAST_RANK:
            yield at(min(LAST_RANK, max(1, delay + ranks)))
    elif plan.deed in (Deed.RUN, Deed.STRUGGLE):
        yield at(start + delay)
    elif plan.deed not in (Deed.DEFEND, Deed.DRINK) and delay < LAST_RANK:
        yield at(LAST_RANK)


def _reach(fighter: Fighter, plan: Plan, weapon: Weapon | None) -> int:
    if plan.deed is Deed.CAST:
        return range_of(fighter, plan)
    return weapon.farthest if weapon and weapon.is_missile else CLOSE


def _waits(state: State, fighter: Fighter, plan: Plan) -> bool:
    """The party holds its ground while the foe comes on."""
    holding = fighter.stance.side is Side.PARTY and not plan.charge
    return holding and state.fight.round <= state.fight.contact


def _attacks(
    state: State, fighter: Fighter, plan: Plan, weapon: Weapon, delay: int
) -> Iterator[Turn]:
    body, stance = fighter.characteristics, fighter.stance
    if weapon.key != stance.in_hand and weapon.form is not Form.NATURAL:
        delay += PAUSE if weapon.ready else LAST_RANK  # from the pack, it takes the round
    elif weapon.is_missile and stance.nocks_in == state.fight.round:
        delay += PAUSE
    stance.in_hand = weapon.key
    rank = delay + weapon.strike_rank_for(body)

    def strike(rank: int, weapon: Weapon, nth: int = 0) -> Turn:
        return Turn(fighter.key, rank, body.DEX, Deed.ATTACK, weapon.key, nth)

    if weapon.is_missile and stance.loaded_in > state.fight.round:
        return
    if plan.location:
        yield strike(max(rank, LAST_RANK), weapon)
    elif weapon.is_missile:
        again = LAST_RANK if weapon.rounds_per_shot else PAUSE + body.dex_strike_rank
        yield from (strike(each, weapon) for each in range(rank, LAST_RANK + 1, again))
    elif (second := fighter.weapon(plan.second_weapon)) or _splits(state, fighter, plan, weapon):
        pair = strike(rank, weapon), strike(rank + PAUSE, second or weapon)
        pair[0].split = pair[1].split = second is None
        pair[1].target = plan.second_target
        yield from pair
    else:
        for each in _routine(fighter, weapon):
            manner = fighter.manner(each)
            rank += PAUSE * (each is not weapon and manner.timing is Timing.LATER)
            yield from (strike(rank, each, nth) for nth in range(manner.times))


def _splits(state: State, fighter: Fighter, plan: Plan, weapon: Weapon) -> bool:
    """RQ3: at 100% an attack splits in two, against different targets."""
    if plan.second_target in (None, plan.target) or not plan.target:
        return False
    chance = attack_check(state, fighter, state.fighter(plan.target), weapon).chance
    return (chance or 0) >= SPLITS_FROM


def _routine(fighter: Fighter, weapon: Weapon) -> Iterator[Weapon]:
    """The weapon, and those that a stat block says follow it."""
    yield weapon
    if not fighter.player:
        for each in fighter.weapons[fighter.weapons.index(weapon) + 1 :]:
            if fighter.manner(each).timing is Timing.INSTEAD:
                return
            yield each
