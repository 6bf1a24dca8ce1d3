"""Founding a campaign, which takes something from every app."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaign.actions import Confirm
from campaign.errors import Refused
from campaign.models import Member, User
from campaign.services.campaigns import FoundCampaign, create_campaign
from campaign.services.members import NewToken, create_token, issue_link
from campaign.writes import queued_transaction


@queued_transaction()
def found(action: FoundCampaign, user: User | None = None) -> Member:
    """Returns the new campaign's GM."""
    if user:
        require_new_name(user, action.name)
    gm = create_campaign(action)
    gm.campaign.rules.furnish(gm)
    if user:
        gm.users.add(user)
    return gm


def require_new_name(user: User, name: str) -> None:
    if user.members.filter(role=Member.Role.GM, campaign__name=name).exists():
        raise Refused(_("You already run a campaign of this name."), "name")


@dataclass(frozen=True)
class Keys:
    """A new token and a new sign-in link for one member."""

    token: str | None
    link: str | None


def keys_for(member: Member, purpose: str) -> Keys:
    token = create_token(member, member.campaign, NewToken(name=purpose))
    return Keys(token.secret, issue_link(member, member, Confirm()).path)
