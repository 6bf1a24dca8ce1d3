"""Tear spirits and spirit combat (§19-5)."""

from collections.abc import Iterator

from campaign.rules.checks import Grade
from campaign.rules.dice import Dice
from campaign.rules.sheets import divide_up
from ledger.rules.outings import CharacterId
from sessions.rules.combat.melee import enter_fight, in_combat
from sessions.rules.combat.spirit_combat import Possessed, attacks, clash, is_losing
from sessions.rules.crawl.cards import HEARTS
from sessions.rules.crawl.contagion import spread
from sessions.rules.crawl.effects import CardPlay, effect_offers
from sessions.rules.crawl.fatigue import tire
from sessions.rules.engine.actions import Action, CarryOn, Faces, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import roll_one
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Moment, Procedure, Prompt, Table
from sessions.rules.engine.throws import Throw
from sessions.rules.engine.viewers import Role

GATHERING_DIVISORS = {Grade.CRITICAL: 2, Grade.SPECIAL: 3, Grade.SUCCESS: 4, Grade.FAILURE: 5}


class SpiritRose(Event, frozen=True):
    character: CharacterId
    points: int
    power: int


class Drained(Event, frozen=True):
    character: CharacterId
    magic_points: int
    spirit: int


class SpiritLaid(Event, frozen=True):
    character: CharacterId


class BonesFound(Event, frozen=True):
    character: CharacterId
    count: int


@action
class FightOn(Action):
    """The server rolls every round that is left."""

    character: CharacterId


@action
class FightRound(Action):
    character: CharacterId
    faces: Faces = ()


@action
class Soothe(CardPlay):
    """「ほら、怖くない。」."""


class SpiritRising(Prompt):
    section, rulings = "19-5", (95,)

    character: CharacterId
    points: int

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(CarryOn, Role.PARTY)
        yield from effect_offers(state, Soothe, HEARTS, least=self.points)


class SpiritCombat(Prompt):
    section, rulings = "19-5", (24, 54, 92, 94)
    adjustable = ("spirit",)

    character: CharacterId
    points: int
    spirit: int  # its magic points

    def offers(self, state: State) -> Iterator[Offer]:
        delver = state.delver(self.character)
        yield Offer(FightOn, self.character)
        yield Offer(FightRound, self.character, throws=attacks(delver, self.spirit))
        yield from effect_offers(state, Soothe, HEARTS, least=self.points)


def gathered(delver: Delver, grade: Grade) -> int:
    """§19-5's gathering table."""
    return divide_up(delver.characteristics.POW, GATHERING_DIVISORS[grade])


def roll_spirit(table: Table, points: int, *, at_once: bool = False) -> Procedure[int]:
    """Ruling 92: 1D6 − 1 of POW for each point."""
    throw = Throw("spirit_pow", Dice(points, 6, -points))
    return (yield from roll_one(table, throw, at_once=at_once)).total


def fight_spirit(table: Table, delver: Delver, points: int, power: int) -> Procedure[bool]:
    """§19-5: whether the character won. The caller hands out the bones."""
    table.announce(SpiritRose(delver.id, points, power))
    combat = SpiritCombat(delver.id, points, power)
    if power:
        answer = yield from table.ask(SpiritRising(delver.id, points), if_needed=True)
        _soothe(table, combat, answer)
    if combat.spirit:
        with in_combat(table.state):
            enter_fight(table, [delver])
            yield from _trade_blows(table, delver, combat)
        tire(table, [delver], 1, "fight")
        yield from table.reach(Moment.FIGHT_OVER)
    if combat.spirit and not delver.magic_points:
        delver.pow_change -= 1
        delver.possessed = True
        delver.refresh()
        table.announce(Possessed(delver.id))
        return False
    table.announce(SpiritLaid(delver.id))
    return True


def find_bones(table: Table, delver: Delver, count: int) -> None:
    """§19-2, ruling 73: each bone raises its finder's requiem."""
    delver.bones += count
    delver.requiem += count
    table.announce(BonesFound(delver.id, count))


def _soothe(table: Table, combat: SpiritCombat, answer: Action) -> None:
    if isinstance(answer, Soothe):
        answer.spend(table)
        combat.spirit = 0


def _trade_blows(table: Table, delver: Delver, combat: SpiritCombat) -> Procedure[None]:
    answer: Action | None = None
    shaken = False
    while combat.spirit and delver.magic_points:
        # §10: once in a combat, as the spirit's chance reaches 50%.
        if not shaken and is_losing(delver, combat.spirit):
            shaken = True
            yield from spread(table, delver, at_once=isinstance(answer, FightOn))
        if not isinstance(answer, FightOn):
            answer = yield from table.ask(combat)
            _soothe(table, combat, answer)
            if not combat.spirit:
                return
        typed = answer.faces if isinstance(answer, FightRound) else ()
        before = delver.magic_points, combat.spirit
        drained = yield from clash(table, delver, combat.spirit, typed)
        combat.spirit = max(0, combat.spirit - drained)
        if (delver.magic_points, combat.spirit) != before:
            table.announce(Drained(delver.id, delver.magic_points, combat.spirit))
