"""An outing as one viewer may see it: as it was settled, or as its draft would be."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from django.db.models import prefetch_related_objects

from campaign.models import Member
from campaign.rules.skill_sets import SkillSet
from ledger.books.units import WOUND_NAMES
from ledger.books.vocabulary import Wording
from ledger.growth.units import CHECK
from ledger.lodge.models import ITEM
from ledger.outings.drafts import NUMBERS, HaulNumbers
from ledger.outings.models import Find, Outing, Place
from ledger.outings.reckoning import Arrival, reckon
from ledger.rules.outings import TreasureKind
from ledger.rules.reward import Fate, Reward, proceeds


@dataclass(frozen=True, kw_only=True)
class ShownHaul(HaulNumbers):
    cards: list[str]
    dead: bool
    checks: list[str]  # by name
    set_checks: list[SkillSet]
    wounds: dict[str, int]  # by location, and "general"
    gear_gone: dict[str, int]  # by name
    arrival: Arrival

    @property
    def wounds_by_name(self) -> dict[str, int]:
        return {str(WOUND_NAMES[part]): hurt for part, hurt in self.wounds.items()}


@dataclass(frozen=True)
class ShownPlace:
    character: int
    name: str
    haul: ShownHaul | None  # from the homecoming on


@dataclass(frozen=True)
class ShownFind:
    kind: TreasureKind
    name: str
    worth: int
    enc: float
    nature: str | None  # for the GM
    fate: Fate
    keeper: int | None
    keeper_name: str
    proceeds: int
    item: int | None


@dataclass(frozen=True)
class ShownOuting:
    id: int
    week: int
    stage: Outing.Stage
    on_paper: bool
    relic_recovered: bool
    squares: int
    resonator: int | None
    resonator_name: str
    target_skill: str
    notes: str
    party: list[ShownPlace]
    loot: list[ShownFind]
    reward: Reward | None
    settlement: int | None  # its entry

    @property
    def mad(self) -> list[ShownPlace]:
        return [one for one in self.party if one.haul and one.haul.arrival.mad]


def show_outings(outings: list[Outing], viewer: Member) -> list[ShownOuting]:
    prefetch_related_objects(outings, "places__character", "finds__item", "target_skill")
    wording = Wording(viewer)
    return [
        show_outing(outing, list(outing.places.all()), list(outing.finds.all()), wording)
        for outing in outings
    ]


def show_outing(
    outing: Outing, places: Sequence[Place], finds: Sequence[Find], wording: Wording
) -> ShownOuting:
    arrivals: Sequence[Arrival | None] = [None] * len(places)
    reward, skill = None, outing.target_skill
    if outing.is_settled:
        arrivals = [msgspec.convert(place.arrival, Arrival) for place in places]
        reward = msgspec.convert(outing.reward, Reward)
    elif outing.awaits_settlement:
        reckoning = reckon(outing, places, finds)
        arrivals, reward, skill = reckoning.arrivals, reckoning.reward, reckoning.target_skill
    else:
        finds = []  # those of a withdrawn homecoming wait for the next one
    names: dict[int | None, str] = {place.character_id: place.character.name for place in places}
    return ShownOuting(
        id=outing.pk,
        week=outing.week,
        stage=Outing.Stage(outing.stage),
        on_paper=outing.on_paper,
        relic_recovered=outing.relic_recovered,
        squares=outing.squares,
        resonator=outing.resonator_id,
        resonator_name=names.get(outing.resonator_id, ""),
        target_skill=str(skill or ""),
        notes=outing.notes,
        party=[
            ShownPlace(
                place.character_id, str(place), _haul(place, arrival, wording) if arrival else None
            )
            for place, arrival in zip(places, arrivals, strict=True)
        ],
        loot=[_find(find, names.get(find.keeper_id, ""), wording.viewer) for find in finds],
        reward=reward,
        settlement=outing.settlement_id,
    )


def _haul(place: Place, arrival: Arrival, wording: Wording) -> ShownHaul:
    return ShownHaul(
        **{name: getattr(place, name) for name in NUMBERS},
        cards=place.cards,
        dead=place.dead,
        checks=[wording.name(CHECK, subject) for subject in place.all_checks],
        set_checks=[each for each in SkillSet if each in place.set_checks],
        wounds={each: arrival.wounds[each] for each in WOUND_NAMES if each in arrival.wounds},
        gear_gone={wording.name(ITEM, key): count for key, count in place.gear_gone.items()},
        arrival=arrival,
    )


def _find(find: Find, keeper_name: str, viewer: Member) -> ShownFind:
    sold = find.fate == Fate.SELL
    return ShownFind(
        kind=TreasureKind(find.kind),
        name=str(find if sold else find.item or find),
        worth=find.worth,
        enc=find.enc,
        nature=find.nature if viewer.is_gm else None,
        fate=Fate(find.fate),
        keeper=find.keeper_id,
        keeper_name=keeper_name,
        proceeds=proceeds(find.treasure) if sold else 0,
        item=None if sold else find.item_id,
    )
