"""Making and entering campaigns. These functions run inside a site."""

from dataclasses import dataclass
from pathlib import Path

from campaign.models import Campaign, Member
from campaign.rulesets import RULESETS, RulesetName
from campaign.services.campaigns import FoundCampaign
from yobigoe.archive.exporting import export_campaign
from yobigoe.archive.importing import import_campaign
from yobigoe.founding import found, keys_for

PLAYED = 1  # which of the party's characters is measured, with their player


@dataclass(frozen=True)
class Party:
    campaign: int
    characters: list[int]
    tokens: list[str]  # the GM's, then each player's
    links: list[str]  # likewise

    @property
    def token(self) -> str:
        return self.tokens[0]


def play(ruleset: str, weeks: int, seed: int, archive: Path) -> None:
    campaign = RULESETS[ruleset].play_sample(weeks, seed).campaign
    draft = archive.with_suffix(".draft")  # an interrupted run must leave no half to be reused
    with draft.open("wb") as file:
        export_campaign(campaign, file)
    draft.replace(archive)


def import_all(archives: list[Path]) -> None:
    for archive in archives:
        with archive.open("rb") as file:
            import_campaign(file)


def gm_of(ruleset: str = RulesetName.CALL_OF_T, nth: int = 0) -> Member:
    """The GM of the longest campaign, which is the one that is measured, or of the next."""
    campaign = Campaign.objects.filter(ruleset=ruleset).order_by("-week", "-pk")[nth]
    return campaign.member_set.get(role=Member.Role.GM)


def admit(ruleset: str = RulesetName.CALL_OF_T, nth: int = 0) -> Party:
    return _party_of(gm_of(ruleset, nth))


def found_empty() -> Party:
    return _party_of(found(FoundCampaign(name="Empty")))


def _party_of(gm: Member) -> Party:
    characters = list(gm.campaign.character_set.order_by("pk"))
    keys = [keys_for(one, "bench") for one in [gm, *(c.player for c in characters if c.player)]]
    tokens, links = [str(each.token) for each in keys], [str(each.link) for each in keys]
    return Party(gm.campaign_id, [one.pk for one in characters], tokens, links)
