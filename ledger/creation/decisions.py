"""What a draft stores: the player's decisions and the dice, or else a copied paper sheet."""

from dataclasses import dataclass, field, fields, replace
from typing import Self

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import LONG_TEXT, ask
from campaign.rules.sheets import SuitType
from ledger.lodge.models import MOST
from ledger.magic.sheets import KnownSpell
from ledger.rules.creation.characteristics import Method, Throw
from ledger.sheets.services import Figures

_COUNT = {"min_value": 0, "max_value": 99}


@dataclass(frozen=True)
class Decisions:
    """Null is undecided. Rows are given by key or name, and stored by key."""

    species: str | None = ask(pgettext_lazy("one", "Species"), None)
    method: Method | None = ask(_("Method"), None)
    adjustments: dict[str, int] = ask(
        _("Characteristics"), dict, help_text=_("Points added to each, or taken from it.")
    )
    culture: str | None = ask(_("Culture"), None)
    years: dict[str, int] = ask(_("Years in each occupation"), dict, child_kwargs=_COUNT)
    picks: dict[str, str] = ask(_("Weapons and trades"), dict)
    cult: str | None = ask(_("Cult"), None, allow_blank=True)
    spells: dict[str, int] = ask(_("Spells"), dict, child_kwargs=_COUNT)
    suit: str | None = ask(_("Suit type"), None, allow_blank=True)
    gear: dict[str, int] = ask(_("Pack"), dict, child_kwargs=_COUNT)
    name: str | None = ask(_("Name"), None, allow_blank=True, max_length=100)
    lost_one: str | None = ask(_("X, the lost one"), None, allow_blank=True)
    story: str | None = ask(_("Story"), None, allow_blank=True, max_length=LONG_TEXT)

    def changed_by(self, change: Self) -> Self:
        """What the change leaves out stays, within a mapping too."""
        given = {one.name: getattr(change, one.name) for one in fields(self)}
        merged = {
            name: getattr(self, name) | value if isinstance(value, dict) else value
            for name, value in given.items()
            if value is not None
        }
        return replace(self, **merged)


@dataclass
class Rolls:
    magic: int = 1  # a D3
    # By species, so that switching back rerolls nothing.
    throws: dict[str, Throw] = field(default_factory=dict)


@dataclass(frozen=True)
class Belonging:
    item: str = ask(_("Item"))
    count: int = ask(_("How many"), 1, min_value=1, max_value=MOST)


@dataclass(frozen=True)
class _Person:
    name: str = ask(_("Name"), max_length=100)
    species: str = ask(pgettext_lazy("one", "Species"), "")
    age: int | None = ask(_("Age"), None, min_value=0, max_value=9999)
    culture: str = ask(_("Culture"), "", max_length=100)
    occupation: str = ask(_("Occupation"), "", max_length=100)
    cult: str = ask(_("Cult"), "")
    suit: SuitType | None = ask(_("Suit type"), None)
    lost_one: str = ask(_("X, the lost one"), "")
    money: int = ask(_("Money"), 0, min_value=0)
    call: int = ask(pgettext_lazy("unit", "Call"), 0, min_value=0, max_value=999)
    requiem: int = ask(_("Requiem"), 0, min_value=0, max_value=999)
    story: str = ask(_("Story"), "", max_length=LONG_TEXT)


@dataclass(frozen=True)
class PaperSheet(Figures, _Person):
    spells: list[KnownSpell] = ask(_("Spells"), list)
    belongings: list[Belonging] = ask(_("Belongings"), list)
