"""Poison gas and poison thorns (§19-3), and their antidotes (§19-4)."""

from collections.abc import Iterator
from contextlib import suppress

from campaign.rules.dice import Dice
from campaign.rules.sheets import Location
from ledger.rules.outings import Carry, CharacterId
from sessions.rules.combat.harm import poison
from sessions.rules.crawl.fatigue import freshest_first, tire
from sessions.rules.crawl.verdicts import Decided, Verdict
from sessions.rules.engine.actions import Action, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import Result, roll
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Skipped, Table
from sessions.rules.engine.throws import Throw, characteristic_check, skill_check
from sessions.rules.engine.viewers import Role
from sessions.rules.meetings.wares import Ware, held, spend
from sessions.rules.obstacles.attempts import GiveUp, Obstructed, PushThrough
from sessions.rules.obstacles.ordeals import Ordeal, undergo
from sessions.rules.obstacles.state import Obstacle
from sessions.rules.obstacles.terrain import overburden

THICKET_DEPTH = 3
_LIMBS = (Location.RIGHT_ARM, Location.LEFT_ARM, Location.RIGHT_LEG, Location.LEFT_LEG)


class Dosed(Event, frozen=True):
    character: CharacterId
    potency: int


class AntidoteTaken(Event, frozen=True):
    character: CharacterId


@action
class CutOnward(Action):
    character: CharacterId


@action
class CutBack(Action):
    character: CharacterId


@action
class PushBack(Action):
    """Gives up without clearing the way out."""


class Choking(Ordeal):
    rulings = (76, 78)

    def throws(self, state: State) -> dict[CharacterId, Throw]:
        return {delver.id: _breath(delver) for delver in state.present}


class Straying(Ordeal):
    rulings = (80,)

    def offers(self, state: State) -> Iterator[Offer]:
        """The party is among the thorns before it knows, so it is too late to give up."""
        return self.ways_on(state)

    def throws(self, state: State) -> dict[CharacterId, Throw]:
        return {each.id: skill_check(each, self.obstacle, "plant_lore") for each in state.able}


class Entangled(Obstructed):
    rulings = (75, 80)
    adjustable = ()

    depth: int = 0

    def offers(self, state: State) -> Iterator[Offer]:
        freshest = freshest_first(state.able)
        yield from (Offer(CutOnward, delver.id) for delver in freshest)
        yield Offer(PushThrough, Role.PARTY)
        if self.depth:
            yield from (Offer(CutBack, delver.id) for delver in freshest)
        yield Offer(PushBack if self.depth else GiveUp, Role.PARTY)


def hold_breath(table: Table) -> Procedure[None]:
    """♣3, ruling 78: each failure before the first success is a point of POT."""
    state, prompt = table.state, Choking(Obstacle.GAS)
    first: dict[CharacterId, Result] = {}
    at_once = not (yield from undergo(table, prompt, first.__setitem__))
    doses = dict.fromkeys(first, -(prompt.insight or 0))
    choking = [delver for delver in state.present if delver.id in first]
    results = [first[delver.id] for delver in choking]
    while choking := [m for m, r in zip(choking, results, strict=True) if not r.grade.succeeded]:
        for delver in choking:
            doses[delver.id] += 1
        results = yield from roll(table, [_breath(delver) for delver in choking], at_once=at_once)
    yield from _poison(table, doses, Ware.GAS_ANTIDOTE, at_once=at_once)


def brave_the_thorns(table: Table) -> Procedure[None]:
    """♣5: the best Plant Lore says how deep the party has strayed, and each step in scratches."""
    state, levels = table.state, []
    yield from undergo(table, Straying(Obstacle.THORNS), lambda _, r: levels.append(r.grade.level))
    thicket = Entangled(Obstacle.THORNS, depth=THICKET_DEPTH - max(levels, default=0))
    state.scratches += thicket.depth
    while thicket.depth < THICKET_DEPTH:
        step = yield from table.ask(thicket)
        if isinstance(step, CutOnward | CutBack):
            tire(table, [state.delver(step.character)], 1, Obstacle.THORNS)
            thicket.depth += 1 if isinstance(step, CutOnward) else -1
        elif isinstance(step, PushBack):
            state.scratches += thicket.depth
            raise Decided(Verdict.DRIVEN_BACK)
        else:
            state.scratches += THICKET_DEPTH - thicket.depth
            return


def fester(table: Table) -> Procedure[None]:
    """Ruling 80: the thorns' poison, for all the scratches so far."""
    state = table.state
    if not state.scratches:
        return
    dice, state.scratches, victims = Dice(state.scratches, 3), 0, state.present
    with suppress(Skipped):
        results = yield from roll(table, [Throw("potency", dice, delver.id) for delver in victims])
        doses = {m.id: r.total - _limb_armour(m) for m, r in zip(victims, results, strict=True)}
        yield from _poison(table, doses, Ware.THORN_ANTIDOTE)


def _breath(delver: Delver) -> Throw:
    times = max(1, 5 - overburden(delver, delver.load.travel))
    return characteristic_check(delver, Obstacle.GAS, "CON", times)


def _limb_armour(delver: Delver) -> int:
    """§19-3: thorns find the worst armoured of the arms and legs."""
    worn = [line.limb_armour for line in delver.gear if line.carry is Carry.WORN]
    if not delver.explorer.armour:  # the books gave no armour by location
        return min(filter(None, worn), default=0)
    return min(delver.explorer.armour.get(limb, 0) for limb in _LIMBS)


def _poison(
    table: Table, doses: dict[CharacterId, int], antidote: Ware, *, at_once: bool = False
) -> Procedure[None]:
    """Each takes their own antidote. Spare ones go to the worst dosed."""
    present = table.state.present
    victims = [delver for delver in present if doses.get(delver.id, 0) > 0]
    for victim in sorted(victims, key=lambda m: (not held(m, antidote), -doses[m.id])):
        table.announce(Dosed(victim.id, doses[victim.id]))
        if owner := next((each for each in (victim, *present) if held(each, antidote)), None):
            spend(owner, antidote, 1)
            del doses[victim.id]
            table.announce(AntidoteTaken(victim.id))
    yield from poison(table, doses, at_once=at_once)
