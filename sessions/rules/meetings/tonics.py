"""The fatigue draught, mushroom balls and mad water (§19-4, ruling 89)."""

from collections.abc import Iterator

from campaign.rules.dice import Dice
from ledger.rules.outings import CharacterId
from ledger.rules.workings import WORKINGS
from sessions.rules.combat.enchantments import enchant
from sessions.rules.combat.events import DeedDeclared
from sessions.rules.combat.melee import Fighting
from sessions.rules.combat.rounds import Declaring
from sessions.rules.combat.spellcraft import SPIRIT_ROUNDS
from sessions.rules.combat.spirits import SpiritCombat
from sessions.rules.combat.state import Deed, Enchantment, Plan
from sessions.rules.crawl.fatigue import tire
from sessions.rules.engine.actions import Faces, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Between, Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import cast, roll_one
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Interlude, Procedure, Prompt, Table
from sessions.rules.engine.throws import Throw, resistance_check
from sessions.rules.meetings.state import Drunk
from sessions.rules.meetings.wares import Ware, held, spend

_MUSHROOM_EFFECTS = {"STR": 1, "CON": 1, "INT": -1, "APP": -1}


class DraughtDrunk(Event, frozen=True):
    character: CharacterId
    amount: int


class SideEffectsDue(Event, frozen=True):
    character: CharacterId
    potency: int


class MushroomEaten(Event, frozen=True):
    character: CharacterId
    potency: int


class MadWaterDrunk(Event, frozen=True):
    character: CharacterId
    cups: int


class Frenzied(Event, frozen=True):
    character: CharacterId


class FrenzySpared(Event, frozen=True):
    character: CharacterId
    amount: int


@action
class DrinkDraught(Interlude):
    character: CharacterId
    amount: int

    def perform(self, table: Table) -> None:
        delver = table.state.delver(self.character)
        spend(delver, Ware.DRAUGHT, self.amount)
        delver.fatigue -= self.amount
        table.announce(DraughtDrunk(delver.id, self.amount))
        table.record(SideEffectsDue(delver.id, self.amount))


@action
class EatMushroom(Interlude):
    character: CharacterId
    faces: Faces = ()

    def perform(self, table: Table) -> None:
        delver = table.state.delver(self.character)
        potency = cast(table, _potency(delver.id, 3), self.faces).total
        for name, sign in _MUSHROOM_EFFECTS.items():
            delver.boosts[name] = delver.boosts.get(name, 0) + sign * potency
        spend(delver, Ware.MUSHROOM_BALL, 1)
        table.announce(MushroomEaten(delver.id, potency))


@action
class DrinkMadWater(Interlude):
    """One cup. Each adds its POT to those already drunk in this fight."""

    character: CharacterId
    faces: Faces = ()

    def perform(self, table: Table) -> Procedure[None]:
        delver, drinkers = table.state.delver(self.character), table.state.help.drunk
        drunk = next((each for each in drinkers if each.character == delver.id), None)
        if drunk is None:
            drinkers.append(drunk := Drunk(delver.id))
        spend(delver, Ware.MAD_WATER, 1)
        drunk.potency += cast(table, _potency(delver.id, 6), self.faces).total
        if fight := table.state.melee:
            # §19-4: a cup takes a round to drink, and works at the end of the next.
            delver.stance.errand = delver.stance.plan = Plan(Deed.DRINK)
            drunk.due.append(fight.round + 1)
            table.announce(DeedDeclared(delver.key, Deed.DRINK))
        else:
            yield from _feel_a_cup(table, delver, drunk, at_once=not self.faces)


def _feel_a_cup(table: Table, delver: Delver, drunk: Drunk, *, at_once: bool) -> Procedure[None]:
    delver.numbed += 1
    table.announce(MadWaterDrunk(delver.id, delver.numbed))
    if drunk.frenzied_at is None:
        forces = delver.characteristics.CON, drunk.potency
        check = resistance_check(delver, Ware.MAD_WATER, *forces, fighting=True)
        if not (yield from roll_one(table, check, at_once=at_once)).grade.succeeded:
            drunk.frenzied_at = delver.fatigue
            table.announce(Frenzied(delver.id))


def digest_mad_water(table: Table) -> Procedure[None]:
    """In a record phase. It lasts five minutes, and a frenzy is Fanaticism."""
    fight, drinkers = table.state.fight, table.state.help.drunk
    for drunk in list(drinkers):
        delver = table.state.delver(drunk.character)
        if delver.stance.errand == Plan(Deed.DRINK):
            delver.stance.errand = None
        if fight.round in drunk.due or not (drunk.due or drunk.until):
            if fight.round in drunk.due:
                yield from _feel_a_cup(table, delver, drunk, at_once=not fight.real_dice)
            drunk.until = fight.round + SPIRIT_ROUNDS
            if drunk.frenzied_at is not None:
                frenzy = Enchantment("fanaticism", 1, WORKINGS["fanaticism"].effects, drunk.until)
                enchant(table, delver, frenzy)
        elif fight.round == drunk.until and max(drunk.due, default=0) < fight.round:
            drinkers.remove(drunk)
            _wear_off(table, delver)


def tonic_offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    for delver in state.present if state.stage is Stage.MARSH else ():
        if most := min(delver.fatigue, held(delver, Ware.DRAUGHT)):
            yield Offer(DrinkDraught, delver.id, {"amount": Between(1, most, most)})
        if held(delver, Ware.MUSHROOM_BALL):
            yield Offer(EatMushroom, delver.id, throws=(_potency(delver.id, 3),))
        duelling = isinstance(prompt, SpiritCombat) and prompt.character == delver.id
        declaring = isinstance(prompt, Declaring) and delver.fit and not delver.stance.errand
        if (duelling or declaring or isinstance(prompt, Fighting)) and held(delver, Ware.MAD_WATER):
            yield Offer(DrinkMadWater, delver.id, throws=(_potency(delver.id, 6),))


def sober_up(table: Table) -> None:
    """§19-4: a frenzy waives the fight's fatigue, and mad water always costs 1 as it wears off."""
    drinkers, table.state.help.drunk = table.state.help.drunk, []
    for drunk in drinkers:
        delver = table.state.delver(drunk.character)
        if drunk.frenzied_at is not None and (waived := delver.fatigue - drunk.frenzied_at) > 0:
            delver.fatigue -= waived
            table.announce(FrenzySpared(delver.id, waived))
        _wear_off(table, delver)


def _wear_off(table: Table, delver: Delver) -> None:
    delver.numbed = 0
    tire(table, [delver], 1, Ware.MAD_WATER)


def _potency(character: CharacterId, sides: int) -> Throw:
    return Throw("potency", Dice(1, sides), character)
