"""Members, and the links and tokens that let them in."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaign.actions import Confirm, ask
from campaign.errors import Refused
from campaign.models import Campaign, Device, Link, Member, Token
from campaign.permissions import any_member, gm_only, owner_or_gm
from campaign.rulesets import SHARED
from campaign.writes import service

LONGEST_CHAIN = 20  # of tokens that made one another


@dataclass(frozen=True)
class MemberDetails:
    name: str = ask(_("Name"), max_length=100)
    role: Member.Role = ask(_("Role"), Member.Role.PLAYER)


@service(gm_only, rulesets=SHARED)
def invite(actor: Member, campaign: Campaign, action: MemberDetails) -> Link:
    return _add_link(_save(Member(campaign=campaign), action), actor.token_id)


def details_of(member: Member) -> dict[str, Any]:
    return {"name": member.name, "role": member.role}


@service(gm_only, current=details_of, rulesets=SHARED)
def edit_member(actor: Member, member: Member, action: MemberDetails) -> Member:
    if member == actor and action.role != Member.Role.GM:
        raise Refused(_("Only another GM can make you a player."), "role")
    return _save(member, action)


@service(owner_or_gm, rulesets=SHARED)
def issue_link(actor: Member, member: Member, action: Confirm) -> Link:
    return new_link(member, actor.token_id)


@service(gm_only, rulesets=SHARED)
def issue_player_links(actor: Member, campaign: Campaign, action: Confirm) -> list[Link]:
    """One more for each player. A link that was sent earlier still works."""
    players = campaign.member_set.filter(role=Member.Role.PLAYER)
    return [_add_link(player, actor.token_id) for player in players]


@service(owner_or_gm, rulesets=SHARED)
def revoke_link(actor: Member, member: Member, action: Confirm) -> Member:
    Link.objects.filter(member=member).delete()
    return member


@service(gm_only, rulesets=SHARED)
def shut_out(actor: Member, member: Member, action: Confirm) -> Member:
    """Ends the member's link, tokens and signed-in devices. A new link lets them back in."""
    if member == actor:
        raise Refused(_("You cannot shut yourself out. Sign out each device that you have lost."))
    member.shut_out()
    return member


@service(owner_or_gm, rulesets=SHARED)
def sign_out_device(actor: Member, device: Device, action: Confirm) -> Device:
    """Ends its seat in this campaign, and in no other."""
    if device.is_account and device.member_id == actor.pk:
        raise Refused(_("Change your password to sign out the other browsers of your account."))
    Device.objects.filter(pk=device.pk).delete()
    return device


@dataclass(frozen=True)
class NewToken:
    name: str = ask(_("What will use it"), max_length=100)
    read_only: bool = ask(_("It may only read"), False)


@service(any_member, rulesets=SHARED)
def create_token(actor: Member, campaign: Campaign, action: NewToken) -> Token:
    """A token that is made with another ends when that one does."""
    token = Token(campaign=campaign, member=actor, name=action.name, read_only=action.read_only)
    token.made_by_id = actor.token_id
    if _chain_length(token) > LONGEST_CHAIN:
        raise Refused(_("Too many tokens have made one another. Make this one on the page."))
    token.mint()
    return token


@service(owner_or_gm, rulesets=SHARED)
def revoke_token(actor: Member, token: Token, action: Confirm) -> Token:
    Token.objects.filter(pk=token.pk).delete()
    return token


def new_link(member: Member | None, issued_by: int | None = None) -> Link:
    """Replaces the member's unused links; with no member, the link that creates an account."""
    Link.objects.filter(member=member).delete()
    return _add_link(member, issued_by)


def _add_link(member: Member | None, issued_by: int | None) -> Link:
    link = Link(member=member, issued_by_id=issued_by)
    link.mint()
    return link


def _chain_length(token: Token | None) -> int:
    return 1 + _chain_length(token.made_by) if token else 0


def tokens_seen_by(viewer: Member) -> QuerySet[Token]:
    tokens = Token.objects.filter(campaign=viewer.campaign_id)
    tokens = tokens.select_related("member", "made_by")
    return tokens if viewer.is_gm else tokens.filter(member=viewer)


def _save(member: Member, details: MemberDetails) -> Member:
    others = Member.objects.filter(campaign=member.campaign_id).exclude(pk=member.pk)
    if others.filter(name=details.name).exists():
        raise Refused(_("This name is already in use."), "name")
    member.name, member.role = details.name, details.role
    member.save()
    return member
