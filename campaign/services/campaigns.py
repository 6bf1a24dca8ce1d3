"""Founding a campaign and changing its settings."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.models import Campaign, Cult, Member, Skill
from campaign.permissions import gm_only
from campaign.rules.cults import STANDARD_CULTS
from campaign.rules.house_rules import FOR_NEW_CAMPAIGNS
from campaign.rules.skills import STANDARD_SKILLS
from campaign.rulesets import RulesetName
from campaign.writes import service

LATEST_START = 10_000


@dataclass(frozen=True)
class FoundCampaign:
    name: str = ask(_("Campaign name"), max_length=100)
    ruleset: RulesetName = ask(
        _("Ruleset"), RulesetName.CALL_OF_T, help_text=_("It cannot be changed later.")
    )
    gm_name: str = ask(_("Your name at the table"), "GM", max_length=100)
    week: int = ask(
        _("First week (under the town rules, first day)"),
        1,
        min_value=1,
        max_value=LATEST_START,
        help_text=_("Raise it to carry on a campaign that is already under way."),
    )


def create_campaign(action: FoundCampaign) -> Member:
    """A campaign with nothing in it yet. Returns its GM."""
    campaign = Campaign.objects.create(
        name=action.name,
        ruleset=action.ruleset,
        week=action.week,
        house_rule_values=dict(FOR_NEW_CAMPAIGNS),
    )
    return Member.objects.create(campaign=campaign, name=action.gm_name, role=Member.Role.GM)


def add_skills_and_cults(campaign: Campaign) -> None:
    Skill.objects.bulk_create(
        Skill(campaign=campaign, **asdict(skill) | {"aliases": "\n".join(skill.aliases)})
        for skill in STANDARD_SKILLS
    )
    Cult.objects.bulk_create(
        Cult(campaign=campaign, holy_week=8 - index % 8, **cult._asdict())
        for index, cult in enumerate(STANDARD_CULTS)
    )


@dataclass(frozen=True)
class EditCampaign:
    name: str = ask(_("Campaign name"), max_length=100)
    last_cycle: int = ask(_("Last cycle before night"), min_value=4, max_value=23)
    leader_advances: bool = ask(
        _("Only the GM or the leader's player moves the party on"),
        help_text=_("The others mark themselves ready or point at a square."),
    )
    players_see_odds: bool = ask(_("Players see the relic's odds on the map"))
    players_see_fight_odds: bool = ask(
        _("Players may ask “Fight or flee?”"),
        False,
        help_text=_("Their odds come from freshly rolled foes, and give no real number away."),
    )
    refill_when_moving: bool = ask(
        _("An emptied square gets a new card even if the party moves on")
    )
    reveal_relic_at_turning: bool = ask(_("The turning reveals the relic's square"))
    leader_takes_tears: bool = ask(_("The leader takes a share of tears"))
    call_shot_cleanses_target: bool = ask(_("A call shot also cleanses its target"))
    spell_price_per_point: bool = ask(_("Spirit magic costs 200L a point, not 200L a spell"))
    study_gain_of_two: bool = ask(_("Study may take +2 in place of 1D6-2, not +1"), True)
    relic_yields_bones: bool = ask(_("Defeating the relic's spirit also yields bones"), True)
    critical_impales: bool = ask(_("A critical impale does twice the maximum damage"), True)
    knockback: bool = ask(_("Heavy blows knock back"), True)
    stuck_weapons: bool = ask(_("An impaling weapon sticks in the wound"), True)
    vital_double: bool = ask(_("Double damage to the head or trunk kills, not triple"), True)
    round_fatigue: bool = ask(_("Each round of a fight costs a fatigue point"), True)


def settings_of(campaign: Campaign) -> dict[str, Any]:
    return {"name": campaign.name, **asdict(campaign.house_rules)}


@service(gm_only, current=settings_of)
def edit_campaign(actor: Member, campaign: Campaign, action: EditCampaign) -> Campaign:
    values = asdict(action)
    campaign.name = values.pop("name")
    campaign.house_rule_values = asdict(replace(campaign.house_rules, **values))
    campaign.save(update_fields=["name", "house_rule_values"])
    return campaign
