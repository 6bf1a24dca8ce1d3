"""§21, §22: what a draft comes to. The preview and the posting both read this."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaign.errors import Refused
from campaign.models import Skill
from campaign.rules.sheets import SuitType
from ledger.books import units
from ledger.outings.explorers import explorer
from ledger.outings.models import Find, Outing, Place
from ledger.rules.briefing import target_skill
from ledger.rules.homecoming import call_at_home, cleansing, weakening_at_home, wounds_at_home
from ledger.rules.outings import TreasureKind
from ledger.rules.reward import Fate, Reward, proceeds, reward
from ledger.sheets.sheet import Sheet, sheets_of


@dataclass(frozen=True)
class BeforeAndAfter:
    before: int
    after: int

    @property
    def change(self) -> int:
        return self.after - self.before


@dataclass(frozen=True)
class Arrival:
    """What the settlement does to one character."""

    leader: bool
    suit: SuitType | None
    hand_points: int
    cleansing: int
    call: BeforeAndAfter
    requiem: BeforeAndAfter
    power: BeforeAndAfter
    money: BeforeAndAfter
    cash_kept: int  # of the loot
    wounds: dict[str, int]  # by location, and general
    weakening: BeforeAndAfter
    mad: bool  # §9, ruling 56


@dataclass(frozen=True)
class Reckoning:
    sheets: list[Sheet]  # in the order of the places
    arrivals: list[Arrival]
    reward: Reward
    target_skill: Skill | None


def reckon(outing: Outing, places: Sequence[Place], finds: Sequence[Find]) -> Reckoning:
    sheets = sheets_of(place.character for place in places)
    loot = sum(proceeds(find.treasure) for find in finds if find.fate == Fate.SELL)
    kept = Counter[int | None]()  # by character or, with none, by the lodge
    for find in finds:
        if find.kind == TreasureKind.CASH and find.fate != Fate.SELL:
            kept[find.keeper_id] += find.worth
    paid = reward(loot, len(places), sum(place.bones for place in places), kept[None])
    arrivals = [
        _arrival(outing, place, sheet, paid.pay, kept[place.character_id])
        for place, sheet in zip(places, sheets, strict=True)
    ]
    return Reckoning(sheets, arrivals, paid, _target_skill(outing, sheets))


def require_possible(reckoning: Reckoning) -> None:
    for row, (sheet, arrival) in enumerate(zip(reckoning.sheets, reckoning.arrivals, strict=True)):
        for field, figure in (
            ("money_change", arrival.money),
            ("pow_change", arrival.power),
            ("requiem_change", arrival.requiem),
        ):
            if figure.after < 0:
                message = _("This would leave %(name)s with %(after)d.")
                words = {"name": sheet.character, "after": figure.after}
                raise Refused(message % words, f"hauls.{row}.{field}")


def _arrival(outing: Outing, place: Place, sheet: Sheet, pay: int, kept: int) -> Arrival:
    character, held = sheet.character, sheet.balances
    cleansed = cleansing(
        character.suit_type,
        heads=place.heads,
        bones=place.bones,
        call_shots=place.call_shots,
        squares=outing.squares if place.squares is None else place.squares,
    )
    carried = held[units.CALL] + place.call_change
    call = call_at_home(carried, place.hand, cleansed, leader=character.leader)
    weakening = held[units.WEAKENING]
    if character.leader:
        weakening = weakening_at_home(weakening, outing.relic_recovered)
    power = _moved(sheet.characteristics.POW, place.pow_change)
    purse = held[units.MONEY] + sheet.in_marsh[units.MONEY]
    return Arrival(
        leader=character.leader,
        suit=character.suit_type,
        hand_points=place.hand.points,
        cleansing=cleansed,
        call=BeforeAndAfter(held[units.CALL], call),
        requiem=_moved(held[units.REQUIEM], place.bones + place.requiem_change),
        power=power,
        money=_moved(purse, place.money_change + pay + kept),
        cash_kept=kept,
        wounds=wounds_at_home(sheet.damage, place.wounds_before, place.wounds),
        weakening=BeforeAndAfter(held[units.WEAKENING], weakening),
        mad=call > power.after,
    )


def _moved(before: int, change: int) -> BeforeAndAfter:
    return BeforeAndAfter(before, before + change)


def _target_skill(outing: Outing, sheets: Sequence[Sheet]) -> Skill | None:
    """The one that the draft names, or else §5's choice for its resonator."""
    for sheet in sheets:
        if sheet.character.pk == outing.resonator_id:
            line = sheet.skills.get(target_skill(explorer(sheet)))
            return outing.target_skill or (line.skill if line else None)
    return None
