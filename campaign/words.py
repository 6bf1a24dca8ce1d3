"""The base rules' values, in the reader's language."""

from enum import Enum
from typing import Any

from django.utils.translation import get_language, pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaign.rules.checks import Grade
from campaign.rules.sheets import Category, Location, SocialClass, SuitType

# By class first: members of two enums may be equal as strings.
_LABELS: dict[type[Enum], dict[Any, StrOrPromise]] = {}


def name_members(labels: dict[Any, StrOrPromise]) -> None:
    """Gives words to the members of a plain enum, for forms and for `label`."""
    _LABELS[type(next(iter(labels)))] = labels


def label(member: Enum) -> StrOrPromise:
    if type(member) in _LABELS:
        return _LABELS[type(member)][member]
    return str(getattr(member, "label", member.value))


def in_readers_language(name: str, english_name: str) -> str:
    return english_name if english_name and get_language() == "en" else name


def joined(*parts: str) -> str:
    """Short facts on one line, less the empty ones."""
    return " · ".join(filter(None, parts))


def choices(enum: type[Enum]) -> list[tuple[Any, StrOrPromise]]:
    return [(member.value, _LABELS[enum][member]) for member in enum]


name_members(
    {
        SuitType.SPADES: pgettext_lazy("suit type", "♠ Silent blade"),
        SuitType.DIAMONDS: pgettext_lazy("suit type", "♦ Liberator"),
        SuitType.HEARTS: pgettext_lazy("suit type", "♥ Wounded soul"),
        SuitType.CLUBS: pgettext_lazy("suit type", "♣ Unyielding hope"),
    }
)
name_members(
    {
        SocialClass.COMMONER: pgettext_lazy("class", "Commoner"),
        SocialClass.PRIEST: pgettext_lazy("class", "Priest"),
        SocialClass.SHAMAN: pgettext_lazy("class", "Shaman"),
        SocialClass.LORD: pgettext_lazy("class", "Lord"),
        SocialClass.NOBLE: pgettext_lazy("class", "Noble"),
    }
)
name_members(
    {
        Category.AGILITY: pgettext_lazy("category", "Agility"),
        Category.COMMUNICATION: pgettext_lazy("category", "Communication"),
        Category.KNOWLEDGE: pgettext_lazy("category", "Knowledge"),
        Category.MANIPULATION: pgettext_lazy("category", "Manipulation"),
        Category.PERCEPTION: pgettext_lazy("category", "Perception"),
        Category.STEALTH: pgettext_lazy("category", "Stealth"),
        Category.MAGIC: pgettext_lazy("category", "Magic"),
        Category.ATTACK: pgettext_lazy("category", "Attack"),
        Category.PARRY: pgettext_lazy("category", "Parry"),
    }
)
name_members(
    {
        Location.HEAD: pgettext_lazy("location", "Head"),
        Location.CHEST: pgettext_lazy("location", "Chest"),
        Location.ABDOMEN: pgettext_lazy("location", "Abdomen"),
        Location.RIGHT_ARM: pgettext_lazy("location", "Right arm"),
        Location.LEFT_ARM: pgettext_lazy("location", "Left arm"),
        Location.RIGHT_LEG: pgettext_lazy("location", "Right leg"),
        Location.LEFT_LEG: pgettext_lazy("location", "Left leg"),
    }
)
name_members(
    {
        Grade.CRITICAL: pgettext_lazy("grade", "Critical"),
        Grade.SPECIAL: pgettext_lazy("grade", "Special"),
        Grade.SUCCESS: pgettext_lazy("grade", "Success"),
        Grade.FAILURE: pgettext_lazy("grade", "Failure"),
        Grade.FUMBLE: pgettext_lazy("grade", "Fumble"),
    }
)
