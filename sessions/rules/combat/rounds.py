"""A fight round by round: declarations, strike ranks 1 to 10, and the record phase."""

from collections.abc import Iterator

from msgspec import structs

from sessions.rules.combat.deeds import opening_roll, other_targets, perform, target_of
from sessions.rules.combat.dice import owner
from sessions.rules.combat.endings import Ending, end_offer
from sessions.rules.combat.events import DeedDeclared, Happening, RoundBegan, befall
from sessions.rules.combat.fighters import Fighter
from sessions.rules.combat.ground import assailants, is_there, standing
from sessions.rules.combat.injuries import is_dying
from sessions.rules.combat.intentions import plan_round
from sessions.rules.combat.muster import Opening, enrol_the_party, muster, stand_down
from sessions.rules.combat.record_phase import record
from sessions.rules.combat.schedule import order, schedule
from sessions.rules.combat.state import DEFENDING, Beat, Deed, Pace, Plan, Plight, Side, Turn
from sessions.rules.engine.actions import Action, Faces, action
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import CreatureKey, Event, FighterKey
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Interlude, Procedure, Prompt, Table
from sessions.rules.engine.viewers import Role

LONGEST_FIGHT = 50  # rounds, after which the GM's default is to call it off
_UNASKED = (Deed.MOVE, Deed.DISENGAGE, Deed.RUN)


class Redeclared(Exception):
    """The fighter whose turn it is has changed their mind, and has new turns."""


@action
class BeginRound(Action):
    pace: Pace = Pace.BLOWS
    real_dice: bool = False


@action
class Flee(Interlude):
    """Everyone runs. In good order, the engaged first spend a round getting clear."""

    in_good_order: bool = True

    def perform(self, table: Table) -> None:
        for fighter in standing(table.state, Side.PARTY):
            engaged = self.in_good_order and assailants(table.state, fighter)
            fighter.stance.declared = Plan(Deed.RUN)
            fighter.stance.errand = Plan(Deed.DISENGAGE) if engaged else None
            table.announce(DeedDeclared(fighter.key, Deed.DISENGAGE if engaged else Deed.RUN))
        plan_round(table.state)


class GangedUp(Event, frozen=True):
    pass


@action
class GangUp(Interlude):
    """For the rest of the fight, those who declare no target pick the same few."""

    def perform(self, table: Table) -> None:
        table.state.fight.ganging = True
        for fighter in standing(table.state, Side.PARTY):
            fighter.stance.plan = DEFENDING  # or they would keep the target that they had
        table.announce(GangedUp())
        plan_round(table.state)


@action
class Strike(Action):
    fighter: FighterKey
    target: FighterKey
    faces: Faces = ()


@action
class Act(Action):
    """Does what was declared, if that was not an attack."""

    fighter: FighterKey
    faces: Faces = ()


@action
class HoldBack(Action):
    fighter: FighterKey


@action
class PlayFoes(Action):
    """The server plays the GM's fighters, up to the next character's turn."""


@action
class PlayRound(Action):
    """The server plays everyone, to the end of the round."""


class Declaring(Prompt):
    """The declarations themselves are any-time offers, so that all can make theirs at once."""

    round: int

    def offers(self, state: State) -> Iterator[Offer]:
        fight = state.fight
        if self.round > LONGEST_FIGHT:
            yield end_offer(state, Ending.WITHDREW)
        paces, real = list(dict.fromkeys([fight.pace, *Pace])), fight.real_dice
        yield Offer(BeginRound, Role.GM, {"pace": paces, "real_dice": (real, not real)})
        yield Offer(Flee, Role.PARTY)
        if not fight.ganging and len(fight.npcs) > 1:
            yield Offer(GangUp, Role.PARTY)


class Acting(Prompt):
    fighter: FighterKey
    deed: Deed
    rank: int

    def offers(self, state: State) -> Iterator[Offer]:
        fighter, turn = state.fighter(self.fighter), state.fight.turns[0]
        who, own = owner(fighter), {"fighter": (self.fighter,)}
        if not fighter.player:
            yield Offer(PlayFoes, Role.GM)
        if target := target_of(state, fighter, turn):
            throws = [check] if (check := opening_roll(state, fighter, target, turn)) else []
            if turn.deed is Deed.ATTACK:
                others = (each.key for each in other_targets(state, fighter, turn))
                targets = tuple(dict.fromkeys([target.key, *others]))
                yield Offer(Strike, who, own | {"target": targets}, throws)
            else:
                yield Offer(Act, who, own, throws)
        yield Offer(HoldBack, who, own)
        yield Offer(PlayRound, Role.GM)


class Defeated(Prompt):
    def offers(self, state: State) -> Iterator[Offer]:
        yield end_offer(state, Ending.LOST)


def fight_it_out(
    table: Table, creature: CreatureKey, count: int, opening: Opening
) -> Procedure[Ending]:
    state = table.state
    table.anchor()
    try:
        if not state.melee:
            muster(table, creature, count, opening)
        while True:
            table.take_checkpoint()
            yield from _play_round(table)
            if (ending := _ending(state)) is Ending.LOST:
                yield from table.ask(Defeated())  # its one answer raises `Called`
            if ending:
                return ending
    finally:
        stand_down(state)


def _play_round(table: Table) -> Procedure[None]:
    state, fight = table.state, table.state.fight
    fight.round += 1
    fight.beat, fight.rank, fight.haste = Beat.DECLARATION, 0, Pace.BLOWS
    table.announce(RoundBegan(fight.round))
    enrol_the_party(state)
    plan_round(state)
    answer = yield from table.ask(Declaring(fight.round))
    assert isinstance(answer, BeginRound)
    if answer.pace is not fight.pace:
        state.pace = answer.pace
    fight.beat, fight.pace, fight.real_dice = Beat.ACTION, answer.pace, answer.real_dice
    fight.turns = sorted((t for each in state.fighters for t in schedule(state, each)), key=order)
    while fight.turns:
        try:
            yield from _take_turn(table, fight.turns[0])
        except Redeclared:
            continue
        del fight.turns[0]
    fight.beat, fight.typing = Beat.RECORD, []
    yield from record(table)


def _take_turn(table: Table, turn: Turn) -> Procedure[None]:
    state, fight = table.state, table.state.fight
    fighter, faces = state.fighter(turn.fighter), Faces()
    fight.rank, fight.typing = turn.rank, []
    if not (target := target_of(state, fighter, turn)):
        return
    if _is_asked(state, fighter, turn):
        fight.haste = Pace.BLOWS
        answer = yield from table.ask(Acting(fighter.key, turn.deed, turn.rank))
        if isinstance(answer, PlayFoes | PlayRound):
            fight.haste = Pace.FOES if isinstance(answer, PlayFoes) else Pace.ALL
        target = target_of(state, fighter, turn)
        if isinstance(answer, HoldBack) or not target:
            befall(table, fighter, Happening.HOLDS_BACK)
            return
        faces = answer.faces if isinstance(answer, Strike | Act) else ()
        target = state.fighter(answer.target) if isinstance(answer, Strike) else target
    if turn.deed is Deed.ATTACK:
        _settle_on(fighter, target, turn)
        _make_simultaneous(state, turn)
    yield from perform(table, fighter, target, turn, faces)


def _is_asked(state: State, fighter: Fighter, turn: Turn) -> bool:
    pace, haste = state.fight.pace, state.fight.haste
    if Pace.ALL in (pace, haste) or turn.deed in _UNASKED:
        return False
    return fighter.player is not None or (pace is Pace.BLOWS and haste is Pace.BLOWS)


def _settle_on(fighter: Fighter, target: Fighter, turn: Turn) -> None:
    """A new target stays theirs for the rounds to come."""
    stance = fighter.stance
    if not turn.target and target.key != stance.plan.target:
        stance.plan = structs.replace(stance.plan, target=target.key)
        if stance.declared and stance.declared.deed is Deed.ATTACK:
            stance.declared = structs.replace(stance.declared, target=target.key)


def _make_simultaneous(state: State, turn: Turn) -> None:
    """RQ3: with the same strike rank and DEX, both blows land."""
    for other in state.fight.turns[1:]:
        if order(other) != order(turn):
            return
        other.sure = other.sure or (other.deed is Deed.ATTACK and state.fighter(other.fighter).fit)


def _ending(state: State) -> Ending | None:
    """With the foe beaten, rounds go on for as long as someone can be saved from bleeding."""
    party = [each for each in state.fighters if each.stance.side is Side.PARTY]
    anyone = any(each.fit for each in party)
    if not standing(state, Side.FOE):
        in_need = (
            each.bleeding or is_dying(each, state.house_rules) for each in party if is_there(each)
        )
        return None if anyone and any(in_need) else Ending.WON
    if anyone:
        return None
    if not any(each.plight is Plight.GONE for each in party):
        return Ending.LOST
    return Ending.FLED if state.fight.routed else Ending.WITHDREW
