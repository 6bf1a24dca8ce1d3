"""A town campaign's name and house rules."""

from dataclasses import asdict, dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.errors import Invalid
from campaign.models import Campaign, Member
from campaign.permissions import gm_only
from campaign.rulesets import TOWN
from campaign.writes import service
from ledger.town.models import (
    Town,
)
from ledger.town.rules.figures import SCORES, Stat
from ledger.town.rules.needs import AgeRule
from ledger.town.sheets import party_of
from ledger.town.stories import Story, sentence

RERULED = sentence("reruled", _("Other figures are now the evasion values."))


@dataclass(frozen=True)
class TownSettings:
    name: str = ask(_("Campaign name"), max_length=100)
    age_rule: AgeRule = ask(pgettext_lazy("town", "Chance to outlive each birthday after 50"))
    evasion: list[Stat] = ask(
        pgettext_lazy("town", "Evasion values"),
        list,
        help_text=_("A curse or a change of class halves these."),
    )
    resurrection_known: bool = ask(
        pgettext_lazy("town", "The players know that temples raise the dead"), False
    )


EVASION_CHOICES = (*SCORES, Stat.DODGE)


def town_settings_of(campaign: Campaign) -> dict[str, Any]:
    town = Town.of(campaign)
    rules = ("age_rule", "evasion", "resurrection_known")
    return {"name": campaign.name, **{name: getattr(town, name) for name in rules}}


@service(gm_only, current=town_settings_of, rulesets=TOWN)
def edit_town_settings(actor: Member, campaign: Campaign, action: TownSettings) -> Campaign:
    if set(action.evasion) - set(EVASION_CHOICES):
        raise Invalid(_("Choose among V, M, A, F, L and the dodge rate."), "evasion")
    values = asdict(action)
    campaign.name = values.pop("name")
    campaign.save(update_fields=["name"])
    campaign.town_set.update(**values)
    story = Story(actor, RERULED)
    for sheet in party_of(campaign):  # a curse may now halve the V of someone who is starving
        story.settle(sheet)
    if story.moves:
        story.post()
    return campaign
