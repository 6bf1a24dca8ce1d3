"""What those met along the way still owe the party."""

from enum import StrEnum

from msgspec import Struct

from ledger.rules.outings import CharacterId


class Folk(StrEnum):
    """§19-4's table, from the 2 of hearts to the king."""

    NEWTLINGS = "newtlings"
    FISHERS = "fishers"
    DUCK_FERRY = "duck_ferry"
    DUCK_WARBAND = "duck_warband"
    DUCK_HUNTERS = "duck_hunters"
    VILLAGERS = "villagers"
    TRADER = "trader"
    LUNAR_PATROL = "lunar_patrol"
    SARTARITE_WARBAND = "sartarite_warband"
    SARTARITE_EXPLORERS = "sartarite_explorers"
    ELVES = "elves"
    TROLL_WARBAND = "troll_warband"


class Company(Struct):
    """People met this cycle, who stay within call until the party moves or waits."""

    folk: Folk
    count: int
    engaged: bool = False  # §19-4: one service to a meeting, besides trade
    magic_points: int = 10  # for sale (ruling 89)
    room: float = 100  # the ENC that a trader will still buy
    tended: list[str] = []  # the wounds that have had first aid, as "character:location"


class Drunk(Struct):
    """Mad water at work, for the length of a fight."""

    character: CharacterId
    potency: int = 0
    frenzied_at: int | None = None  # their fatigue when the frenzy took them
    due: list[int] = []  # in a fight played here, the round in which each cup works
    until: int = 0  # and the round in which they wear off


class Help(Struct):
    defence: int = 0  # §19-4: encounters up to this number are void while the party stays
    reinforcement: int = 0  # its value, until the cycle ends
    passage: int = 0  # squares of ferrying left this cycle
    companies: list[Company] = []
    drunk: list[Drunk] = []

    @property
    def hired(self) -> dict[str, int]:
        """The value of each service that has yet to run its course."""
        values = {"defence": self.defence, "reinforcement": self.reinforcement}
        return {service: value for service, value in values.items() if value}

    def company(self, folk: Folk) -> Company:
        return next(company for company in reversed(self.companies) if company.folk is folk)
