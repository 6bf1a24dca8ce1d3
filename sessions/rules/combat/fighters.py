"""A combatant. A character and a foe are the same kind, and differ in where their figures lie."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Any

from msgspec import Struct, field, structs

from campaign.rules.sheets import Category, Characteristics, Location
from ledger.rules.arms import Form, Weapon
from ledger.rules.outings import CharacterId
from ledger.rules.spells import Aim, Effect, EffectKind, KnownSpell
from ledger.rules.wounds import lessen
from sessions.rules.combat.anatomy import BODY_PLANS, LIMBS, BodyPlan, Build, Organ, location_points
from sessions.rules.combat.stat_blocks import PLAIN, Manner, StatBlock, Trait
from sessions.rules.combat.state import Dose, Guard, Hindrance, Plight, Side, Stance
from sessions.rules.engine.records import CreatureKey, FighterKey

_FROM_THE_TOP: dict[str, int] = {location: place for place, location in enumerate(Location)}


class Soundness(StrEnum):
    """How a location has fared."""

    WORKING = "working"
    DISABLED = "disabled"  # at 0
    MAIMED = "maimed"  # a limb at double its hit points
    DESTROYED = "destroyed"  # anything else at double


def thing_of(weapon: Weapon) -> str:
    """What wears or is dropped. A spear in one hand and in two is one thing."""
    return weapon.item or weapon.key


class Fighter(Struct, kw_only=True):
    key: FighterKey = FighterKey("")
    characteristics: Characteristics  # as they stand now; see `refresh`
    magic_points: int
    wounds: dict[str, int] = {}  # the damage in each location
    untreated: dict[str, list[int]] = {}  # those of its wounds that First Aid has not been tried on
    lost_limbs: list[str] = []  # maimed, and still useless though their wounds have been healed
    general_damage: int = 0  # to no location, as from poison
    doses: list[Dose] = []
    wear: dict[str, int] = {}  # the AP that each thing has lost on this expedition
    spell_uses: dict[str, int] = {}  # the points cast of each divine spell
    guard: Guard = Guard.ASK
    parries_with: str | None = None  # the weapon that they prefer
    splits_defence: bool = False
    dead: bool = False
    stance: Stance = field(default_factory=Stance)

    # What a character takes from the books, and a foe from its stat block.

    @property
    def kit(self) -> Any:
        """Has their `weapons`, `armour`, `spells` and `move`."""
        raise NotImplementedError

    @property
    def player(self) -> CharacterId | None:
        """The character whose player decides for them. With none, the GM does."""
        return None

    @property
    def secret(self) -> bool:
        """Whether their numbers are kept from the players."""
        return False

    @property
    def build(self) -> Build:
        return Build.HUMANOID

    @property
    def traits(self) -> Sequence[Trait]:
        return ()

    @property
    def dodge(self) -> int:
        raise NotImplementedError

    @property
    def enc(self) -> float:
        return 0

    @property
    def stamina(self) -> int:
        """Fatigue points, as they stand in a fight."""
        raise NotImplementedError

    @property
    def felt_stamina(self) -> int:
        return 0 if self.is_under(EffectKind.TIRELESS) else self.stamina

    def manner(self, weapon: Weapon) -> Manner:
        return PLAIN

    def count_of(self, weapon: Weapon) -> int:
        """How many they have brought."""
        return 1

    def knack(self, category: Category) -> int:
        """What changed characteristics add to the skills of a category."""
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def re_equip(self, **changes: Any) -> None:
        """Replaces fields of their `kit`."""
        raise NotImplementedError

    # The body.

    @property
    def body(self) -> BodyPlan:
        return BODY_PLANS[self.build]

    @property
    def most_hit_points(self) -> int:
        return self.characteristics.hit_points

    @property
    def hit_points(self) -> int:
        return self.most_hit_points - sum(self.wounds.values()) - self.general_damage

    @property
    def location_points(self) -> Mapping[str, int]:
        return location_points(self.build, self.most_hit_points)

    @property
    def unfeeling(self) -> bool:
        """With no total hit points, bleeding or shock, it fights until it is broken."""
        return Trait.ZOMBIE in self.traits or Trait.SKELETON in self.traits

    def soundness(self, location: str) -> Soundness:
        return Soundness.MAIMED if location in self.lost_limbs else self._by_damage(location)

    def _by_damage(self, location: str) -> Soundness:
        damage, full = self.wounds.get(location, 0), self.location_points[location]
        if damage < 2 * full:
            return Soundness.WORKING if damage < full else Soundness.DISABLED
        return Soundness.MAIMED if self.body.organs[location] in LIMBS else Soundness.DESTROYED

    @property
    def disabled(self) -> list[str]:
        if not self.wounds:
            return self.lost_limbs[:]
        full, lost = self.location_points, self.lost_limbs
        return [at for at, n in self.wounds.items() if n >= full[at] and at not in lost] + lost

    def most_taken(self, location: str, amount: int) -> int:
        """RQ3: one blow takes at most double a limb's hit points."""
        if self.body.organs[location] in LIMBS:
            return min(amount, 2 * self.location_points[location])
        return amount

    def take(self, amount: int, location: str | None) -> None:
        """Records one wound. What a maimed limb cannot hold still comes off the total."""
        held = 0
        if location:
            before = self.wounds.get(location, 0)
            held = max(0, self.most_taken(location, before + amount) - before)
            if held:
                self.wounds[location] = before + held
                self.untreated.setdefault(location, []).append(held)
            if location in self.stance.staunched:
                self.stance.staunched.remove(location)
        self.general_damage += amount - held

    def mend(self, amount: int, location: str | None) -> int:
        """Heals a location, or with none the general damage and then the worst wounds."""
        healed = 0 if location else min(amount, self.general_damage)
        self.general_damage -= healed
        if location in self.lost_limbs:
            self.lost_limbs.remove(location)
        for place in [location] if location else self.worst_first:
            damage = self.wounds.pop(place, 0)
            cured = min(damage, amount - healed)
            healed += cured
            if damage > cured:
                self.wounds[place] = damage - cured
            self._trim_untreated(place, damage - cured)
            if self.stance.side and (cured or location):  # any healing stops the bleeding
                self.stance.staunched = sorted({place, *self.stance.staunched})
        return healed

    def single_out(self, location: str, wound: int, amount: int) -> None:
        """Call before `mend`, so that the healing goes to the wound of that size."""
        if location in self.untreated:
            self.untreated[location] = list(lessen(self.untreated[location], wound, amount))

    def _trim_untreated(self, location: str, damage: int) -> None:
        wounds = self.untreated.pop(location, [])
        while wounds and (excess := sum(wounds) - damage) > 0:
            wounds[-1:] = [wounds[-1] - excess] * (wounds[-1] > excess)
        if wounds:
            self.untreated[location] = wounds

    @property
    def worst_first(self) -> list[str]:
        return sorted(self.wounds, key=lambda at: (-self.wounds[at], _FROM_THE_TOP.get(at, 0), at))

    @property
    def plight(self) -> Plight:
        if self.dead:
            return Plight.DEAD
        if self.stance.out:
            return self.stance.out
        if self.magic_points <= 0 < self.characteristics.POW:
            return Plight.SENSELESS
        return self.plight_of_wounds() if self.wounds or self.general_damage else Plight.FIT

    def plight_of_wounds(self) -> Plight:
        if self.unfeeling:
            return Plight.FIT
        if self.hit_points <= 0:
            return Plight.SENSELESS
        if not (disabled := self.disabled):
            return Plight.FIT
        body, states = self.body, [self._by_damage(at) for at in disabled]
        if Soundness.DESTROYED in states or (body.heads and set(body.heads) <= set(disabled)):
            return Plight.SENSELESS
        if self.stance.heroic:
            return Plight.FIT
        if any(body.organs[at] is Organ.CHEST for at in disabled):
            return Plight.DOWN
        shocked = Soundness.MAIMED in states and not self.is_under(EffectKind.TIRELESS)
        return Plight.SHOCKED if shocked else Plight.FIT

    @property
    def fit(self) -> bool:
        return self.plight is Plight.FIT

    @property
    def badly_hurt(self) -> bool:
        return 2 * self.hit_points < self.most_hit_points or bool(self.disabled)

    @property
    def lamed(self) -> bool:
        """Two legs need both, and four need three."""
        if not (disabled := self.disabled):
            return False
        body = self.body
        legs = sum(at in body.legs for at in disabled)
        return legs > len(body.legs) // 4 or any(body.organs[at] is Organ.BELLY for at in disabled)

    @property
    def prone(self) -> bool:
        return self.stance.fallen or self.lamed

    @property
    def bleeding(self) -> list[str]:
        """RQ3: a disabled head or trunk bleeds, and so does a maimed limb."""
        if not self.wounds or self.dead or self.unfeeling:
            return []
        return [
            at
            for at in sorted(self.disabled)
            if at not in self.stance.staunched
            and (self.body.organs[at] not in LIMBS or self._by_damage(at) is Soundness.MAIMED)
        ]

    @property
    def stride(self) -> int:
        """Metres a strike rank."""
        move: int = self.kit.move + self.magic(EffectKind.MOVEMENT)
        slowed = self.lamed or Hindrance.LIMPING in self.stance.hindrances
        return max(1, move // 2 if slowed else move)

    # Arms and spells.

    @property
    def weapons(self) -> Sequence[Weapon]:
        weapons: Sequence[Weapon] = self.kit.weapons
        return weapons

    def weapon(self, key: str | None) -> Weapon | None:
        for weapon in self.weapons:
            if weapon.key == key:
                return weapon
        return None

    def ap_of(self, weapon: Weapon) -> int:
        return max(0, weapon.ap - self.wear.get(thing_of(weapon), 0))

    def lost_ap(self, weapon: Weapon) -> int:
        return weapon.wear + self.wear.get(thing_of(weapon), 0)

    def can_use(self, weapon: Weapon) -> bool:
        stance, thing = self.stance, thing_of(weapon)
        if thing in stance.dropped or thing in stance.lost:
            return False
        if (weapon.ap or weapon.wear) and not self.ap_of(weapon):
            return False
        if stance.stuck and stance.stuck.weapon == weapon.key:
            return False
        if not (disabled := self.disabled):
            return True
        if weapon.form is Form.NATURAL:
            return self.manner(weapon).part not in disabled
        arms = ("left_arm",) if weapon.form is Form.SHIELD else ("right_arm", "left_arm")
        return not any(arm in disabled for arm in arms[: weapon.hands])

    def armour_at(self, location: str) -> int:
        worn: int = self.kit.armour.get(location, 0) - self.stance.stripped.get(location, 0)
        return max(0, worn) + self.magic(EffectKind.ARMOUR)

    @property
    def known_spells(self) -> Sequence[KnownSpell]:
        spells: Sequence[KnownSpell] = self.kit.spells
        return spells

    def effects(self, kind: EffectKind, weapon: Weapon | None = None) -> Iterator[Effect]:
        """Those on the fighter, and on that weapon of theirs."""
        for spell in self.stance.spells:
            if spell.aim is Aim.FIGHTER or (weapon and _is_on(spell.aim, spell.thing, weapon)):
                yield from (effect for effect in spell.effects if effect.kind is kind)

    def magic(self, kind: EffectKind, weapon: Weapon | None = None) -> int:
        return sum(e.amount for e in self.effects(kind, weapon)) if self.stance.spells else 0

    def is_under(self, kind: EffectKind) -> bool:
        return bool(self.stance.spells) and any(self.effects(kind))

    def enchanted(self, body: Characteristics) -> Characteristics:
        for effect in self.effects(EffectKind.CHARACTERISTIC):
            value = getattr(body, effect.characteristic) + effect.amount
            body = replace(body, **{effect.characteristic: max(1, value)})
        for effect in self.effects(EffectKind.CHARACTERISTIC_TIMES):
            value = getattr(body, effect.characteristic) * effect.amount // 100
            body = replace(body, **{effect.characteristic: max(1, value)})
        return body


def _is_on(aim: Aim, thing: str, weapon: Weapon) -> bool:
    if aim is Aim.MISSILE:
        return weapon.is_missile
    return weapon.form is Form.NATURAL if aim is Aim.NATURAL_WEAPON else thing == thing_of(weapon)


class Npc(Fighter):
    """A foe or an ally, with its own copy of a stat block."""

    creature: CreatureKey
    block: StatBlock
    rolled: Characteristics  # 0 for one that it lacks
    shown: bool = False

    @property
    def kit(self) -> StatBlock:
        return self.block

    @property
    def secret(self) -> bool:
        return self.stance.side is Side.FOE and not self.shown

    @property
    def build(self) -> Build:
        return self.block.build

    @property
    def traits(self) -> Sequence[Trait]:
        return self.block.traits

    @property
    def dodge(self) -> int:
        return self.block.dodge

    @property
    def most_hit_points(self) -> int:
        body = self.characteristics
        return body.hit_points if body.CON and body.SIZ else body.CON + body.SIZ

    @property
    def stamina(self) -> int:
        return self.characteristics.fatigue_points - self.stance.spent

    def manner(self, weapon: Weapon) -> Manner:
        return self.block.manners.get(weapon.key, PLAIN)

    def knack(self, category: Category) -> int:
        if not self.stance.spells:
            return 0
        return self.characteristics.modifier(category) - self.rolled.modifier(category)

    def refresh(self) -> None:
        self.characteristics = self.enchanted(self.rolled)

    def re_equip(self, **changes: Any) -> None:
        self.block = structs.replace(self.block, **changes)
