"""The meeting table: who they are, what they ask and what they can do (§19-4)."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from campaign.rules.dice import D3, D6, Dice
from sessions.rules.meetings.state import Company, Folk
from sessions.rules.meetings.wares import Ware

FEE_PER_HEAD = 10
TOLL = 100


class Service(StrEnum):
    GUIDING = "guiding"
    FERRYING = "ferrying"
    REINFORCEMENT = "reinforcement"
    DEFENCE = "defence"
    LODGING = "lodging"


@dataclass(frozen=True, slots=True)
class Profile:
    heads: tuple[Dice, ...]  # summed; with none, there is one of them
    services: tuple[Service, ...] = ()
    mercenary: bool = False  # a service is worth, and costs, by the head
    ferry: int = 0  # squares
    wares: tuple[Ware, ...] = ()
    healing: int = 0  # the most points in one casting
    repairs: bool = False
    first_aid: int = 0  # percent
    buys: bool = False

    @property
    def trades(self) -> bool:
        return bool(self.wares or self.healing)


@dataclass(frozen=True, slots=True)
class Terms:
    value: int
    money: int = 0
    meals: int = 0


_ARMS = (Service.GUIDING, Service.REINFORCEMENT, Service.DEFENCE)
_SARTARITES = (Dice(2, 4, -1),)

PROFILES: Mapping[Folk, Profile] = {
    Folk.NEWTLINGS: Profile((D6,), (Service.GUIDING, Service.FERRYING), ferry=1),
    Folk.FISHERS: Profile((D3,), (Service.FERRYING,), ferry=1, wares=(Ware.FISH,)),
    Folk.DUCK_FERRY: Profile((Dice(1, 2),), (Service.FERRYING,), ferry=3),
    Folk.DUCK_WARBAND: Profile((Dice(1, 6, 2),), _ARMS, mercenary=True),
    Folk.DUCK_HUNTERS: Profile(
        (Dice(1, 6, 3),), (Service.REINFORCEMENT,), mercenary=True, wares=(Ware.DRAUGHT,)
    ),
    Folk.VILLAGERS: Profile((Dice(1, 8),), (Service.LODGING,)),
    Folk.TRADER: Profile((), healing=10, repairs=True, buys=True),
    Folk.LUNAR_PATROL: Profile((Dice(2, 4, 2),), (Service.REINFORCEMENT,), mercenary=True),
    Folk.SARTARITE_WARBAND: Profile(_SARTARITES, _ARMS, healing=6, repairs=True, first_aid=70),
    Folk.SARTARITE_EXPLORERS: Profile(
        _SARTARITES, (*_ARMS, Service.FERRYING), ferry=1, healing=10, first_aid=50
    ),
    Folk.ELVES: Profile(
        (D3,),
        (Service.GUIDING,),
        wares=(Ware.THORN_ANTIDOTE, Ware.GAS_ANTIDOTE, Ware.FAIRY_DUST),
        healing=10,
    ),
    Folk.TROLL_WARBAND: Profile(
        (D3, Dice(2, 6, -1)),
        (Service.REINFORCEMENT,),
        wares=(Ware.MUSHROOM_BALL, Ware.MAD_WATER, Ware.MYSTERY_MEAT, Ware.BOLGS),
        healing=10,
    ),
}
MENACING = frozenset([Folk.DUCK_HUNTERS, Folk.LUNAR_PATROL, Folk.TROLL_WARBAND])  # may ask a toll
HEAD_COUNT = "head_count"
FOLK_BY_NUMBER = dict(enumerate(Folk, start=2))
_NUMBERS = {folk: number for number, folk in FOLK_BY_NUMBER.items()}


def terms_of(company: Company, service: Service) -> Terms:
    """Ruling 85: unless the table says otherwise, a service is free and worth the card's number."""
    profile, count = PROFILES[company.folk], company.count
    if service is Service.FERRYING:
        return Terms(profile.ferry)
    if company.folk is Folk.NEWTLINGS:
        return Terms(2 * count, meals=count)
    if profile.mercenary:
        return Terms(count, money=FEE_PER_HEAD * count)
    return Terms(_NUMBERS[company.folk])


def toll_of(company: Company, party_size: int) -> int:
    """Ruling 86, in money. Trolls want food instead."""
    odds = company.count - party_size
    if company.folk is Folk.DUCK_HUNTERS:
        return TOLL if odds >= 2 else 0
    return TOLL * max(0, odds) if company.folk is Folk.LUNAR_PATROL else 0
