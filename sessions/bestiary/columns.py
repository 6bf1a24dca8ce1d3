"""A stat block as a creature's columns hold it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, TypeVar

import msgspec
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from campaign.rules.dice import Dice, tidy
from campaign.rules.sheets import CHARACTERISTICS
from ledger.rules.arms import Edge, Form, Weapon
from sessions.rules.combat.anatomy import BODY_PLANS
from sessions.rules.combat.stat_blocks import Heft, Manner, Power, StatBlock, Timing, Trait

MOST_ATTACKS = MOST_SPELLS = 12
MOST_AT_ONCE = 8
HIGHEST_CHANCE, HIGHEST_FIGURE = 300, 99
LOCATIONS = tuple(dict.fromkeys(at for body in BODY_PLANS.values() for at in body.organs))
TRAITS = tuple(trait for trait in Trait if trait is not Trait.UNDEAD)  # which has its own column
_NO_DICE = Dice(0, 1, 0)

T = TypeVar("T")
_Chance = Annotated[int, Meta(ge=0, le=HIGHEST_CHANCE)]
_Figure = Annotated[int, Meta(ge=0, le=HIGHEST_FIGURE)]


class Attack(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """`weapon` is a key in the weapons' catalogue, or any other name: a bite, a klanth."""

    weapon: Annotated[str, Meta(pattern=r"\A[^\x00-\x1f]{1,50}\Z")]
    attack: _Chance = 0  # 0 is DEX×5, but for a shield
    parry: _Chance = 0
    # Left out, each of these follows the catalogue.
    damage: str = ""
    strike_rank: Annotated[int, Meta(ge=0, le=10)] | None = None
    ap: _Figure | None = None
    edge: Edge | None = None

    timing: Timing = Timing.INSTEAD
    times: Annotated[int, Meta(ge=1, le=MOST_AT_ONCE)] = 1
    heft: Heft = Heft.FULL
    part: str = ""
    power: Power = Power.NONE
    potency: _Figure = 0

    @classmethod
    def of(cls, weapon: Weapon, manner: Manner, catalogue: Mapping[str, Weapon]) -> "Attack":
        plain = _plain(weapon.key, weapon.ap, catalogue)
        own = {name: getattr(weapon, name) for name in ("damage", "strike_rank", "ap", "edge")}
        own = {name: value for name, value in own.items() if value != getattr(plain, name)}
        own |= {"damage": write_dice(weapon.damage)} if "damage" in own else {}
        return cls(weapon.key, weapon.attack, weapon.parry, **own, **msgspec.structs.asdict(manner))

    def held(self, catalogue: Mapping[str, Weapon]) -> Weapon:
        own: dict[str, Any] = {name: getattr(self, name) for name in ("strike_rank", "ap", "edge")}
        own["damage"] = read_dice(self.damage) if self.damage else None
        own = {name: value for name, value in own.items() if value is not None}
        plain = _plain(self.weapon, self.ap, catalogue)
        return replace(plain, attack=self.attack, parry=self.parry, **own)

    @property
    def manner(self) -> Manner:
        return Manner(self.timing, self.times, self.heft, self.part, self.power, self.potency)


def _plain(key: str, ap: int | None, catalogue: Mapping[str, Weapon]) -> Weapon:
    """What the catalogue lacks is part of the creature, unless it has AP."""
    return catalogue.get(key) or Weapon(key, Form.MELEE if ap else Form.NATURAL, Edge.CUT, _NO_DICE)


def read_dice(text: str) -> Dice:
    """Dice, or a number that is not rolled."""
    typed = tidy(text)
    return Dice(0, 1, int(typed)) if typed.isdecimal() and len(typed) <= 3 else Dice.parse(typed)


def write_dice(dice: Dice) -> str:
    return str(dice if dice.count else dice.bonus)


def columns_of(block: StatBlock, catalogue: Mapping[str, Weapon]) -> dict[str, Any]:
    """The values for `save_record`. The catalogue's weapons are by key."""
    armour = {at: block.armour.get(at, 0) for at in BODY_PLANS[block.build].organs}
    [(all_over, _count)] = Counter(armour.values() or [0]).most_common(1)
    attacks = [Attack.of(w, block.manners.get(w.key, Manner()), catalogue) for w in block.weapons]
    return {
        "build": block.build.value,
        "dice": {name: write_dice(dice) for name, dice in block.dice.items()},
        "armour": all_over,
        "armour_at": {at: points for at, points in armour.items() if points != all_over},
        "attacks": msgspec.to_builtins(attacks),
        "spells": {spell.key: spell.points for spell in block.spells},
        "traits": [trait.value for trait in block.traits if trait in TRAITS],
        "dodge": block.dodge,
        "move": block.move,
    }


def read_attacks(stored: object) -> list[Attack]:
    return _read(stored, Annotated[list[Attack], Meta(max_length=MOST_ATTACKS)])  # type: ignore[arg-type]


def validate_written_dice(text: str) -> None:
    try:
        read_dice(text)
    except ValueError as error:
        raise ValidationError(_("Write dice such as 2D6+6, or a plain number.")) from error


def validate_characteristics(stored: object) -> None:
    for name, text in _read(stored, dict[str, str]).items():
        _require_among(name, CHARACTERISTICS)
        validate_written_dice(text)


def validate_armour(stored: object) -> None:
    for location in _read(stored, dict[str, _Figure]):
        _require_among(location, LOCATIONS)


def validate_attacks(stored: object) -> None:
    attacks = read_attacks(stored)
    if len({attack.weapon for attack in attacks}) < len(attacks):
        raise ValidationError(_("List each weapon once, and say how many times it strikes."))
    for attack in attacks:
        validate_written_dice(attack.damage or "0")
        _require_among(attack.part, ("", *LOCATIONS))


def validate_spells(stored: object) -> None:
    points = Annotated[int, Meta(ge=1, le=HIGHEST_FIGURE)]
    _read(stored, Annotated[dict[str, points], Meta(max_length=MOST_SPELLS)])  # type: ignore[arg-type]


def validate_traits(stored: object) -> None:
    for trait in _read(stored, list[str]):
        _require_among(trait, TRAITS)


def _read(stored: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(stored, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise ValidationError(str(error)) from error


def _require_among(name: str, known: tuple[str, ...]) -> None:
    if name not in known:
        message = _("“%(name)s” is not one of: %(known)s")
        raise ValidationError(message % {"name": name, "known": ", ".join(filter(None, known))})
