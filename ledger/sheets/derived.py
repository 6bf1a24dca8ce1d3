"""The numbers that a sheet derives, each with the units that it derives from."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django_stubs_ext import StrOrPromise

from campaign.rules.sheets import Category, Location
from campaign.words import label
from ledger.books.units import MAGIC_SPENT, WOUND, WOUND_NAMES
from ledger.sheets.sheet import Sheet

_BODY = ("CON", "SIZ")
_MODIFIERS = {
    Category.AGILITY: ("DEX", "STR", "SIZ"),
    Category.COMMUNICATION: ("INT", "POW", "APP"),
    Category.KNOWLEDGE: ("INT",),
    Category.MANIPULATION: ("INT", "DEX", "STR"),
    Category.PERCEPTION: ("INT", "POW", "CON"),
    Category.STEALTH: ("DEX", "SIZ", "POW"),
    Category.MAGIC: ("INT", "POW", "DEX"),
    Category.ATTACK: ("INT", "DEX", "STR"),
    Category.PARRY: ("DEX", "STR", "SIZ"),
}


@dataclass(frozen=True)
class Derived:
    key: str
    name: StrOrPromise
    value: str | int
    sources: tuple[str, ...]
    hurt: bool = False


def attributes(sheet: Sheet) -> list[Derived]:
    scores = sheet.characteristics
    health, wounds = f"{sheet.hit_points_left}/{scores.hit_points}", map(WOUND, WOUND_NAMES)
    magic = f"{sheet.magic_points_left}/{scores.magic_points}"
    return [
        Derived("hp", "HP", health, (*_BODY, *wounds), bool(sheet.damage)),
        Derived("mp", "MP", magic, ("POW", MAGIC_SPENT)),
        Derived("fp", "FP", scores.fatigue_points, ("STR", "CON")),
        Derived("damage", pgettext("modifier", "Damage"), scores.damage_modifier, ("STR", "SIZ")),
        Derived("dex_sr", "DEX SR", scores.dex_strike_rank, ("DEX",)),
        Derived("siz_sr", "SIZ SR", scores.siz_strike_rank, ("SIZ",)),
    ]


def locations(sheet: Sheet) -> list[Derived]:
    return [
        Derived(place, label(place), f"{whole - lost}/{whole}", (*_BODY, WOUND(place)), lost > 0)
        for place in Location
        for whole, lost in [
            (sheet.characteristics.hit_points_at(place), sheet.wounds.get(place, 0))
        ]
    ]


def modifiers(sheet: Sheet) -> dict[Category, Derived]:
    return {
        category: Derived(
            category,
            _("%(category)s modifier") % {"category": label(category)},
            f"{bonus:+}",
            _MODIFIERS[category],
        )
        for category, bonus in sheet.modifiers.items()
    }


def derived_from(sheet: Sheet) -> dict[str, Derived]:
    return {
        one.key: one for one in (*attributes(sheet), *locations(sheet), *modifiers(sheet).values())
    }
