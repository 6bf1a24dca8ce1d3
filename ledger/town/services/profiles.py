"""Everything about an adventurer that is not a number."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.models import Character, Member
from campaign.permissions import gm_only
from campaign.rulesets import TOWN
from campaign.services.profiles import BasicProfile, Named, basic_profile_of, set_basic_profile
from campaign.writes import service
from ledger.town.models import (
    Adventurer,
    Alignment,
    CharacterClass,
    Country,
)
from ledger.town.services.guards import row_of


@dataclass(frozen=True)
class _Standing(Named):
    character_class: int | None = ask(pgettext_lazy("town", "Class"), None)
    alignment: int | None = ask(pgettext_lazy("town", "Alignment"), None)
    admitted_in: list[int] = ask(pgettext_lazy("town", "Admitted to the castles of"), list)
    retired: bool = ask(pgettext_lazy("town", "Retired: time no longer passes for them"), False)


@dataclass(frozen=True)
class TownProfile(BasicProfile, _Standing):
    pass


def town_profile_of(adventurer: Adventurer) -> dict[str, Any]:
    return basic_profile_of(adventurer.character) | {
        "character_class": adventurer.character_class_id,
        "alignment": adventurer.alignment_id,
        "admitted_in": [country.pk for country in adventurer.admitted_in.all()],
        "retired": adventurer.is_retired,
    }


@service(gm_only, current=town_profile_of, rulesets=TOWN)
def edit_adventurer(actor: Member, adventurer: Adventurer, action: TownProfile) -> Adventurer:
    """Setting the class here only corrects it. A change of class has its own rules."""
    return save_adventurer(actor, adventurer, action)


def save_adventurer(actor: Member, adventurer: Adventurer, profile: TownProfile) -> Adventurer:
    character = adventurer.character
    set_basic_profile(character, profile)
    character.status = Character.Status.RETIRED if profile.retired else Character.Status.ACTIVE
    character.save()
    for name, model in (("character_class", CharacterClass), ("alignment", Alignment)):
        pk = getattr(profile, name)
        setattr(adventurer, name, None if pk is None else row_of(actor, model, pk, name))
    adventurer.save()
    countries = [row_of(actor, Country, pk, "admitted_in") for pk in profile.admitted_in]
    adventurer.admitted_in.set(countries)
    return adventurer
