"""One character, as the marsh changes them."""

from dataclasses import replace
from math import ceil

from msgspec import Struct

from campaign.rules.sheets import Characteristics, Location
from campaign.rules.skill_sets import SkillSet, Spell
from ledger.rules.loads import Load, weigh
from ledger.rules.outings import CharacterId, Explorer, Gear, Treasure, Use
from sessions.rules.crawl.board import Square
from sessions.rules.crawl.cards import Card, points

GUARD_ENC = 2  # ruling 127


class Delver(Struct):
    id: CharacterId
    explorer: Explorer  # as the books handed them over
    characteristics: Characteristics  # as they stand now; see `refresh`
    call: int
    requiem: int
    money: int
    magic_points: int
    gear: list[Gear]
    wounds: dict[Location, int]
    hand: list[Card] = []
    load: Load = Load()
    ceiling: int = 0  # ruling 20: fatigue points when fresh and unladen
    treasures: list[Treasure] = []
    boosts: dict[str, int] = {}  # changes to characteristics that last until sunrise
    pow_change: int = 0
    general_damage: int = 0  # to no location, as from poison
    untended: list[Location] = []  # §10: wounds as deep as the location's hit points
    fatigue: int = 0
    numbed: int = 0  # fatigue that is not felt for now
    exertion: int = 0  # all the fatigue ever spent
    light_steps: int = 0  # ruling 21
    fives: dict[SkillSet, tuple[str, ...]] = {}
    set_chances: dict[SkillSet, int] = {}
    spells: tuple[Spell, ...] = ()
    scouting_bonus: int = 0  # §16: for any other spell or talent, by the GM's word
    consolation_bonus: int = 0
    silenced: list[Square] = []  # where they may not resonate again
    bones: int = 0
    heads: int = 0
    undead_slain: int = 0
    call_shots: int = 0
    checks: list[str] = []
    set_checks: list[SkillSet] = []
    pow_check: bool = False
    last_effect: str = ""  # the `State.moment` at which they last played one
    has_called: bool = False  # has used their one call shot
    guarded: bool = False  # ruling 127
    guarded_tears: int = 0  # before halving
    extra_enc: int = 0  # by the GM's word
    first_step: int = 0  # the part of the party's trail that they walked
    last_step: int | None = None
    possessed: bool = False
    dead: bool = False
    away: bool = False  # left the expedition early

    @classmethod
    def enlist(cls, explorer: Explorer) -> "Delver":
        delver = cls(
            id=explorer.id,
            explorer=explorer,
            characteristics=explorer.characteristics,
            call=explorer.call,
            requiem=explorer.requiem,
            money=explorer.money,
            magic_points=explorer.characteristics.magic_points,
            gear=list(explorer.gear),
            wounds=dict(explorer.wounds),
            general_damage=explorer.general_damage,
        )
        delver.refresh()
        return delver

    def refresh(self) -> None:
        """Call after changing gear, treasures, boosts or POW."""
        extra = self.extra_enc + GUARD_ENC * self.guarded
        self.load = weigh(self.gear, extra + sum(treasure.enc for treasure in self.treasures))
        base = self.explorer.characteristics
        changes = {**self.boosts, "POW": self.boosts.get("POW", 0) + self.pow_change}
        self.characteristics = replace(
            base, **{name: max(1, getattr(base, name) + by) for name, by in changes.items()}
        )
        lowered = self.explorer.call // 5 + self.explorer.weakening
        self.ceiling = self.characteristics.fatigue_points - lowered

    @property
    def burden(self) -> int:
        """§9: 〈呼び声+手札換算〉."""
        return self.call + sum(map(points, self.hand))

    @property
    def hit_points(self) -> int:
        return self.characteristics.hit_points - sum(self.wounds.values()) - self.general_damage

    @property
    def present(self) -> bool:
        return not (self.dead or self.away)

    @property
    def able(self) -> bool:
        """RQ3: nobody acts at minus their STR + CON in fatigue points."""
        if self.dead or self.away or self.possessed:
            return False
        if self.ceiling - self.fatigue >= self.load.travel:
            return True  # the common case, which every offer asks about
        return self.fatigue_points(self.load.travel) > -self.characteristics.fatigue_points

    def fatigue_points(self, enc: float) -> int:
        """Ruling 20. Part of an ENC counts whole, as it does in the travel table."""
        felt = self.fatigue - self.numbed if self.fatigue > self.numbed else 0
        return self.ceiling - ceil(enc) - felt

    @property
    def meals(self) -> int:
        return sum(line.meals * line.count for line in self.gear)

    def skill(self, key: str) -> int:
        return self.explorer.skills.get(key, 0)

    def has(self, use: Use) -> bool:
        return any(use in line.uses for line in self.gear)
