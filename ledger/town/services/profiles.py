"""Everything about an adventurer that is not a number."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _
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
from ledger.town.stories import Story, sentence

REDESCRIBED = sentence("redescribed", _("The profile of %(who)s is corrected."))
_CORRECTIONS = {
    "character_class": sentence("class_set", _("Class: %(name)s.")),
    "alignment": sentence("alignment_set", _("Alignment: %(name)s.")),
}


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
    calling = calling_in(actor, action)
    changed = {name: row for name, row in calling.items() if row != getattr(adventurer, name)}
    save_profile(actor, adventurer, action)
    if changed:
        story = Story(actor, REDESCRIBED, who=adventurer).edit(adventurer, **changed)
        for name, row in changed.items():
            story.say(_CORRECTIONS[name], name=row or "—")
        story.post()
    return adventurer


def calling_in(actor: Member, profile: TownProfile) -> dict[str, Any]:
    """The class and the alignment that a profile names."""
    return {
        name: None if pk is None else row_of(actor, model, pk, name)
        for name, model in (("character_class", CharacterClass), ("alignment", Alignment))
        for pk in [getattr(profile, name)]
    }


def save_profile(actor: Member, adventurer: Adventurer, profile: TownProfile) -> None:
    character = adventurer.character
    set_basic_profile(character, profile)
    character.status = Character.Status.RETIRED if profile.retired else Character.Status.ACTIVE
    character.save()
    adventurer.save()
    countries = [row_of(actor, Country, pk, "admitted_in") for pk in profile.admitted_in]
    adventurer.admitted_in.set(countries)
