"""Wounds, poison, healing and death, by RuneQuest 3."""

from collections.abc import Iterator

from campaign.rules.dice import D20
from campaign.rules.sheets import Location
from ledger.rules.outings import CharacterId
from sessions.rules.crawl.contagion import spread
from sessions.rules.engine.actions import Action, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Between, Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import roll, roll_one
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Extension, Interlude, Procedure, Prompt, Table
from sessions.rules.engine.throws import Throw, resistance_check
from sessions.rules.engine.viewers import Role

_LIMBS = (Location.RIGHT_LEG, Location.LEFT_LEG, Location.RIGHT_ARM, Location.LEFT_ARM)
_MELEE_LOCATIONS = (
    (4, Location.RIGHT_LEG),
    (8, Location.LEFT_LEG),
    (11, Location.ABDOMEN),
    (12, Location.CHEST),
    (15, Location.RIGHT_ARM),
    (18, Location.LEFT_ARM),
    (20, Location.HEAD),
)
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

    def perform(self, table: Table) -> Procedure[None] | None:
        patient = table.state.delver(self.character)
        return heal(table, patient, self.amount, self.location, self.healer)


@action
class Spare(Action):
    pass


@action
class ConfirmDeath(Action):
    pass


class Dying(Prompt):
    character: CharacterId

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(Spare, Role.GM)
        yield Offer(ConfirmDeath, Role.GM)


def wound(table: Table, delver: Delver, amount: int, location: Location | None) -> Procedure[None]:
    """RQ3: damage past armour, to a location or to none. A limb takes at most double."""
    if location is None:
        delver.general_damage += amount
        table.announce(Harmed(delver.id, amount))
    else:
        if location in _LIMBS:
            amount = min(amount, 2 * delver.characteristics.hit_points_at(location))
        delver.wounds[location] = delver.wounds.get(location, 0) + amount
        grievous = delver.wounds[location] >= delver.characteristics.hit_points_at(location)
        if grievous and location not in delver.untended:
            delver.untended.append(location)
        table.announce(Wounded(delver.id, location, amount))
    if delver.hit_points <= 0 and not delver.dead:
        yield from _face_death(table, delver)


def wound_anywhere(
    table: Table, delver: Delver, amount: int, *, at_once: bool = False
) -> Procedure[None]:
    """RQ3: the D20 of the melee table picks the location."""
    face = yield from roll_one(table, Throw("hit_location", D20, delver.id), at_once=at_once)
    location = next(location for top, location in _MELEE_LOCATIONS if face.total <= top)
    yield from wound(table, delver, amount, location)


def poison(
    table: Table, doses: dict[CharacterId, int], *, at_once: bool = False
) -> Procedure[None]:
    """RQ3: POT against CON. It does its POT in damage, or half to those who resist."""
    victims = [delver for delver in table.state.present if doses.get(delver.id, 0) > 0]
    throws = [resistance_check(m, "poison", m.characteristics.CON, doses[m.id]) for m in victims]
    results = yield from roll(table, throws, at_once=at_once)
    for delver, result in zip(victims, results, strict=True):
        if damage := doses[delver.id] // (2 if result.grade.succeeded else 1):
            yield from wound(table, delver, damage, None)


def heal(
    table: Table,
    delver: Delver,
    amount: int,
    location: Location | None,
    healer: CharacterId | None = None,
) -> Procedure[None] | None:
    """Heals a location, or with none the general damage first and then the worst wounds."""
    before = dict(delver.wounds)
    table.announce(Healed(delver.id, _mend(delver, amount, location)))
    tended = [place for place in delver.untended if delver.wounds.get(place) != before.get(place)]
    delver.untended = [place for place in delver.untended if place not in tended]
    return _share_the_pain(table, delver, healer, len(tended)) if tended else None


def _share_the_pain(
    table: Table, patient: Delver, healer: CharacterId | None, wounds: int
) -> Procedure[None]:
    """§10, ruling 54: a grievous wound reaches whoever first tends it, if that is a companion."""
    if healer is not None and healer != patient.id:
        for _ in range(wounds):
            yield from spread(table, patient, healer)


def _mend(delver: Delver, amount: int, location: Location | None) -> int:
    healed = 0 if location else min(amount, delver.general_damage)
    delver.general_damage -= healed
    worst_first = sorted(Location, key=lambda place: -delver.wounds.get(place, 0))
    for place in [location] if location else worst_first:
        damage = delver.wounds.pop(place, 0)
        cured = min(damage, amount - healed)
        healed += cured
        if damage > cured:
            delver.wounds[place] = damage - cured
    return healed


def _face_death(table: Table, delver: Delver) -> Procedure[None]:
    # Healing at the table can outrun the dice, so a death always waits for the GM's word.
    if isinstance((yield from table.ask(Dying(delver.id))), ConfirmDeath):
        delver.dead = True
        table.announce(Died(delver.id))
    else:
        _mend(delver, max(0, 1 - delver.hit_points), None)
        table.announce(Spared(delver.id))


def _offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    present = [delver.id for delver in state.present]
    if present and state.stage in (Stage.MARSH, Stage.SUSPENDED):
        yield Offer(Wound, Role.GM, {"character": present, "amount": _AMOUNTS})
        yield Offer(Heal, Role.GM, {"character": present, "amount": _AMOUNTS, "healer": present})


RULES = Extension(any_time=[_offers])
