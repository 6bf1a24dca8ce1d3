"""The link to a campaign's shared screen."""

from campaign.actions import Confirm
from campaign.models import Campaign, Member
from campaign.permissions import gm_only
from campaign.writes import service
from sessions.models import ScreenLink


@service(gm_only)
def issue_screen_link(actor: Member, campaign: Campaign, action: Confirm) -> ScreenLink:
    """Makes a link to the shared screen, which shows public facts only. The old link ends."""
    revoke_screen_link(actor, campaign, action)
    link = ScreenLink(campaign=campaign)
    link.mint()
    return link


@service(gm_only)
def revoke_screen_link(actor: Member, campaign: Campaign, action: Confirm) -> None:
    ScreenLink.objects.filter(campaign=campaign).delete()
