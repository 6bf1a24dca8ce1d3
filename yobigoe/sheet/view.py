"""A live sheet as pages, REST and exports show it."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from campaign.models import Character
from campaign.rules.sheets import Location
from campaign.words import label
from ledger.rules.grimoire import School
from ledger.sheets.readiness import Now, Readiness, ShownWeapon
from ledger.sheets.sheet import Sheet
from ledger.spells.models import DIVINE, DIVINE_SPENT, SPIRIT_SPELL, Spell
from sessions.rules.crawl.own_rolls import Trial, subjects, throw_for
from yobigoe.sheet.live import LiveSheet, live_sheets


def readiness_of(sheets: Sequence[Sheet]) -> list[Readiness]:
    return [
        Readiness(
            wounds=live.sheet.damage,
            separate_wounds={at: list(parts) for at, parts in live.sheet.separate_wounds.items()},
            weapons=show_weapons(live),
            armour={location.value: ap for location, ap in live.armour.items()},
            now=Now(
                live.delver.hit_points,
                live.delver.magic_points,
                live.fatigue_points,
                live.expedition.pk if live.expedition else None,
            ),
        )
        for live in live_sheets(sheets)
    ]


def origins_of(character: Character) -> list[str]:
    age = "" if character.age is None else _("aged %(age)d") % {"age": character.age}
    parts = (character.species, age, character.culture, character.occupation)
    return [str(part) for part in parts if part]


def show_weapons(live: LiveSheet) -> list[ShownWeapon]:
    holder = live.delver.characteristics
    return [
        ShownWeapon(
            key=held.key,
            name=str(arm),
            attack=held.attack,
            parry=held.parry,
            damage=held.damage_for(holder),
            strike_rank=held.strike_rank_for(holder),
            ap=held.ap,
            wear=held.wear,
            range=f"{held.reach}/{held.farthest}" if held.is_missile else "",
            rate=arm.row.rate if held.is_missile else "",
            least_str=arm.row.least_str,
            least_dex=arm.row.least_dex,
            item=held.item,
            ready=held.ready,
        )
        for arm in live.arms
        for held in [arm.held]
    ]


@dataclass(frozen=True)
class Part:
    """One hit location."""

    key: str
    name: StrOrPromise
    left: int
    whole: int
    armour: int | None
    wounds: tuple[int, ...]
    lost: bool  # a maimed limb, which healing has not brought back


def show_body(sheet: Sheet, live: LiveSheet | None) -> list[Part]:
    """A past week's sheet is not live, and what was worn then is not known."""
    scores = live.delver.characteristics if live else sheet.characteristics
    wounds, armour = sheet.separate_wounds, live.armour if live else {}
    lost = live.delver.lost_limbs if live else []
    return [
        Part(at, label(at), whole - sum(hurt), whole, armour.get(at), hurt, at in lost)
        for at in Location
        for whole, hurt in [(scores.hit_points_at(at), wounds.get(at, ()))]
    ]


@dataclass(frozen=True)
class SpellLine:
    spell: Spell
    unit: str
    ready: int
    spent: int
    chance: int | None  # none for a ritual, and for a divine spell with no use left

    @property
    def is_divine(self) -> bool:
        return self.spell.school == School.DIVINE

    @property
    def points(self) -> str:
        return f"{self.ready}/{self.ready + self.spent}" if self.is_divine else str(self.ready)


def show_spells(live: LiveSheet) -> list[SpellLine]:
    held, castable = live.sheet.balances, subjects(live.delver, Trial.SPELL)
    lines = []
    for spell in live.spells:
        unit = (DIVINE if spell.school == School.DIVINE else SPIRIT_SPELL)(spell.key)
        ready, spent = held[unit], held[DIVINE_SPENT(spell.key)]
        if ready or spent:
            can_cast = ready and spell.key in castable
            chance = throw_for(live.delver, Trial.SPELL, spell.key).chance if can_cast else None
            lines.append(SpellLine(spell, unit, ready, spent, chance))
    return lines
