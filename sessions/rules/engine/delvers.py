"""One character, as the marsh changes them."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import Any

from campaign.rules.sheets import Category
from campaign.rules.skill_sets import SkillSet, Spell
from ledger.rules.armoury import FIST, STANDARD_WEAPONS
from ledger.rules.arms import Weapon
from ledger.rules.loads import Load, weigh
from ledger.rules.outings import CharacterId, Explorer, Gear, Treasure, Use
from ledger.rules.spells import KnownSpell
from sessions.rules.combat.fighters import Fighter
from sessions.rules.combat.state import Plight, Side
from sessions.rules.crawl.board import Square
from sessions.rules.crawl.cards import Card, points
from sessions.rules.engine.records import FighterKey

GUARD_ENC = 2  # ruling 127
_BARE_HANDS = (STANDARD_WEAPONS[FIST].held(STANDARD_WEAPONS[FIST].base),)


class Delver(Fighter):
    id: CharacterId
    explorer: Explorer  # as the books handed them over
    call: int
    requiem: int
    money: int
    gear: list[Gear]
    hand: list[Card] = []
    load: Load = Load()
    ceiling: int = 0  # ruling 20: fatigue points when fresh and unladen
    treasures: list[Treasure] = []
    boosts: dict[str, int] = {}  # changes to characteristics that last until sunrise
    pow_change: int = 0
    untended: list[str] = []  # §10: wounds as deep as the location's hit points
    fatigue: int = 0
    numbed: int = 0  # fatigue that is not felt for now
    exertion: int = 0  # all the fatigue ever spent
    efforts: int = 0  # §12: their tiring rolls to scout, console or scavenge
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
    away: bool = False  # left the expedition early
    embattled: bool = False  # so that their combat load counts, and not their travel load
    winded: bool = False  # has paid, in this fight, for falling below 0 fatigue points

    def __post_init__(self) -> None:
        self.key = FighterKey(f"#{self.id}")

    @classmethod
    def enlist(cls, explorer: Explorer) -> "Delver":
        delver = cls(
            id=explorer.id,
            explorer=explorer,
            characteristics=explorer.characteristics,
            call=explorer.call,
            requiem=explorer.requiem,
            money=explorer.money,
            magic_points=max(
                0, explorer.characteristics.magic_points - explorer.magic_points_spent
            ),
            gear=list(explorer.gear),
            wounds={str(at): damage for at, damage in explorer.wounds.items()},
            untreated={
                str(at): list(explorer.separate_wounds.get(at, [damage]))
                for at, damage in explorer.wounds.items()
                if damage
            },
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
        changed = {name: max(1, getattr(base, name) + by) for name, by in changes.items()}
        self.characteristics = self.enchanted(replace(base, **changed))
        lowered = self.explorer.call // 5 + self.explorer.weakening
        self.ceiling = self.characteristics.fatigue_points - lowered

    @property
    def burden(self) -> int:
        """§9: 〈呼び声+手札換算〉."""
        return self.call + sum(map(points, self.hand))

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

    # As a fighter.

    @property
    def kit(self) -> Explorer:
        return self.explorer

    @property
    def player(self) -> CharacterId | None:
        return None if self.stance.side is Side.FOE else self.id

    @property
    def plight(self) -> Plight:
        if self.away:
            return Plight.GONE
        if not self.possessed or self.dead:
            return super().plight
        if self.stance.side is not Side.FOE:
            return Plight.POSSESSED
        return self.stance.out or self.plight_of_wounds()  # the spirit needs none of their MP

    @property
    def weapons(self) -> Sequence[Weapon]:
        return self.explorer.weapons or _BARE_HANDS

    @property
    def known_spells(self) -> Sequence[KnownSpell]:
        """§19-4: as a mushroom ball lowers INT, the largest spirit spells slip from memory."""
        spells = list(self.explorer.spells)
        if self.boosts.get("INT", 0) < 0:
            remembered = sorted((s for s in spells if not s.divine), key=lambda s: s.points)
            while sum(spell.points for spell in remembered) > self.characteristics.INT:
                spells.remove(remembered.pop())
        return spells

    @property
    def dodge(self) -> int:
        return self.skill("dodge")

    @property
    def enc(self) -> float:
        return self.load.combat if self.embattled else self.load.travel

    @property
    def stamina(self) -> int:
        return self.fatigue_points(self.enc) - self.stance.spent

    def count_of(self, weapon: Weapon) -> int:
        return sum(g.count for g in self.gear if g.item == weapon.item) if weapon.item else 1

    def knack(self, category: Category) -> int:
        if not (self.boosts or self.stance.spells):
            return 0
        base = self.explorer.characteristics
        return self.characteristics.modifier(category) - base.modifier(category)

    def re_equip(self, **changes: Any) -> None:
        self.explorer = replace(self.explorer, **changes)

    def take(self, amount: int, location: str | None) -> None:
        super().take(amount, location)
        if location and location in self.disabled and location not in self.untended:
            self.untended.append(location)
