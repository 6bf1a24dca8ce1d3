"""Wounds, poison, healing and death, by RuneQuest 3."""

from collections.abc import Iterator

from campaign.rules.dice import D20
from campaign.rules.sheets import Location, divide_up
from ledger.rules.outings import CharacterId
from sessions.rules.combat.dice import contest
from sessions.rules.combat.events import FighterHealed, Happening, befall, tell_amount
from sessions.rules.combat.fighters import Fighter, Soundness
from sessions.rules.combat.injuries import fatal_wounds, hurt, is_dying
from sessions.rules.combat.stat_blocks import Trait
from sessions.rules.combat.state import Plight
from sessions.rules.crawl.contagion import spread
from sessions.rules.engine.actions import Action, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Between, Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import roll, roll_one
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Extension, Interlude, Procedure, Prompt, Table
from sessions.rules.engine.throws import Throw
from sessions.rules.engine.viewers import Role

_AMOUNTS = Between(1, 999, 1)


class Wounded(Event, frozen=True):
    character: CharacterId
    location: Location
    amount: int


class Harmed(Event, frozen=True):
    character: CharacterId
    amount: int


class Healed(Event, frozen=True):
    character: CharacterId
    amount: int


class Died(Event, frozen=True):
    character: CharacterId


class Spared(Event, frozen=True):
    character: CharacterId


@action
class Wound(Interlude):
    character: CharacterId
    amount: int
    location: Location | None = None

    def perform(self, table: Table) -> Procedure[None]:
        return wound(table, table.state.delver(self.character), self.amount, self.location)


@action
class Heal(Interlude):
    character: CharacterId
    amount: int
    location: Location | None = None
    healer: CharacterId | None = None
    wound: int | None = None  # the size of one of the location's wounds

    def perform(self, table: Table) -> Procedure[None] | None:
        patient = table.state.delver(self.character)
        if self.location and self.wound:
            patient.single_out(self.location, self.wound, self.amount)
        return heal(table, patient, self.amount, self.location, self.healer)


@action
class Spare(Action):
    """They are healed just enough to live, and take no more part in the fight."""


@action
class ConfirmDeath(Action):
    pass


class Dying(Prompt):
    character: CharacterId

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(ConfirmDeath, Role.GM)
        yield Offer(Spare, Role.GM)


def wound(table: Table, delver: Delver, amount: int, location: str | None) -> Procedure[None]:
    """RQ3: damage past armour. In a fight, a death waits for the end of the round."""
    if table.state.melee:
        yield from hurt(table, delver, amount, location)
        return
    if location:
        amount = delver.most_taken(location, amount)
        table.announce(Wounded(delver.id, Location(location), amount))
    else:
        table.announce(Harmed(delver.id, amount))
    delver.take(amount, location)
    if is_doomed(table.state, delver):
        yield from face_death(table, delver)


def wound_anywhere(
    table: Table, delver: Delver, amount: int, *, at_once: bool = False
) -> Procedure[None]:
    """RQ3: the D20 of the melee table picks the location."""
    face = yield from roll_one(table, Throw("hit_location", D20, delver.id), at_once=at_once)
    yield from wound(table, delver, amount, delver.body.location(face.total))


def poison(
    table: Table, doses: dict[CharacterId, int], *, at_once: bool = False
) -> Procedure[None]:
    victims = [delver for delver in table.state.present if doses.get(delver.id, 0) > 0]
    results = yield from roll(
        table, [poison_check(m, doses[m.id]) for m in victims], at_once=at_once
    )
    for delver, result in zip(victims, results, strict=True):
        potency, resisted = doses[delver.id], result.grade.succeeded
        if resisted and table.state.edition < 2:
            potency -= potency % 2  # half was rounded down
        if damage := poison_damage(potency, resisted=resisted):
            yield from wound(table, delver, damage, None)


def poison_check(victim: Fighter, potency: int) -> Throw:
    """RQ3: CON against POT."""
    return contest(victim, victim, "poison", victim.characteristics.CON, potency)


def poison_damage(potency: int, *, resisted: bool) -> int:
    return divide_up(potency, 2) if resisted else potency


def is_impaled(state: State, patient: Fighter, location: str | None) -> bool:
    """A weapon whose wielder is out of the fight is pulled out by whoever tends the wound."""
    stuck = (each.stance.stuck for each in state.fighters if each.stance.stuck and each.fit)
    return any((each.victim, each.location) == (patient.key, location) for each in stuck)


def cure(
    table: Table, patient: Fighter, amount: int, location: str | None, healer: Fighter
) -> Procedure[None]:
    """Healing by one fighter of another. No wound closes round a weapon, and no limb regrows."""
    maimed = [at for at in sorted(patient.disabled) if patient.soundness(at) is Soundness.MAIMED]
    contagion = None
    if is_impaled(table.state, patient, location):
        befall(table, patient, Happening.IS_STILL_IMPALED)
    elif isinstance(patient, Delver):
        contagion = heal(table, patient, amount, location, healer.player)
    elif healed := patient.mend(amount, location):
        tell_amount(table, patient, FighterHealed(patient.key, healed), Happening.IS_HEALED)
    if Trait.REGENERATES not in patient.traits:
        patient.lost_limbs = maimed
    yield from contagion or ()


def heal(
    table: Table,
    delver: Delver,
    amount: int,
    location: str | None,
    healer: CharacterId | None = None,
) -> Procedure[None] | None:
    """Heals a location, or with none the general damage first and then the worst wounds."""
    before = dict(delver.wounds)
    healed = delver.mend(amount, location)
    if amount:
        table.announce(Healed(delver.id, healed))
    tended = [
        at for at in delver.untended if at == location or delver.wounds.get(at) != before.get(at)
    ]
    delver.untended = [place for place in delver.untended if place not in tended]
    return _share_the_pain(table, delver, healer, len(tended)) if tended else None


def _share_the_pain(
    table: Table, patient: Delver, healer: CharacterId | None, wounds: int
) -> Procedure[None]:
    """§10, ruling 54: a grievous wound reaches whoever first tends it, if that is a companion."""
    if healer is not None and healer != patient.id:
        fight = table.state.melee
        for _ in range(wounds):
            yield from spread(table, patient, healer, at_once=bool(fight and not fight.real_dice))


def is_doomed(state: State, delver: Delver) -> bool:
    if state.edition < 2 and not state.melee:  # only the total counted
        return delver.hit_points <= 0 and not delver.dead
    return is_dying(delver, state.house_rules)


def face_death(table: Table, delver: Delver) -> Procedure[None]:
    # Healing at the table can outrun the dice, so a death always waits for the GM's word.
    if isinstance((yield from table.ask(Dying(delver.id))), ConfirmDeath):
        delver.dead = True
        table.announce(Died(delver.id))
        return
    fatal = fatal_wounds(delver, table.state.house_rules)
    healed = sum(delver.mend(amount, location) for location, amount in fatal.items())
    healed += delver.mend(max(0, 1 - delver.hit_points), None)
    table.announce(Spared(delver.id))
    if healed:
        table.announce(Healed(delver.id, healed))
    if delver.stance.side:
        delver.stance.out, delver.stance.staunched = Plight.SENSELESS, sorted(delver.wounds)
        delver.doses = []


def _offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    present = [delver.id for delver in state.present]
    if present and state.stage in (Stage.MARSH, Stage.SUSPENDED):
        yield Offer(Wound, Role.GM, {"character": present, "amount": _AMOUNTS})
        yield Offer(Heal, Role.GM, {"character": present, "amount": _AMOUNTS, "healer": present})


RULES = Extension(any_time=[_offers])
