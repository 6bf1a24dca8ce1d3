"""The pages for members, links, tokens and campaign settings."""

from typing import Any

import segno
from django.db.models import Max, Q
from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.pages import ActionPage, Page
from campaign.models import Campaign, Device, Link, Member, Token
from campaign.rulesets import SHARED
from campaign.services import campaigns, members


class Members(Page[Campaign]):
    rulesets = SHARED
    template_name = "campaign/members.html"
    title = _("Members")
    section = "members"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        last_link = Max("link__expires_at", filter=Q(link__expires_at__gt=timezone.now()))
        rows = self.subject.member_set.annotate(link_until=last_link).order_by("id")
        return super().get_context_data(
            members=rows.prefetch_related("character_set", "device_set__user")
        )


class Tokens(Page[Campaign]):
    rulesets = SHARED
    template_name = "campaign/tokens.html"
    title = _("API tokens")
    section = "members"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(tokens=members.tokens_seen_by(self.actor))


class CredentialPage(ActionPage[Any]):
    """Shows a new credential in the reply itself, since it is stored nowhere."""

    section = "members"

    def respond(self, reply: dict[str, Any]) -> HttpResponse:
        context = self.get_context_data(**reply)
        return self.response_class(self.request, "campaign/credential.html", context)


def shown_link(name: object, address: str) -> dict[str, Any]:
    code = segno.make(address, micro=False).svg_data_uri(light="white", omitsize=True)
    return {"name": name, "text": address, "qr": code}


class LinkPage(CredentialPage):
    advice = _("Give each link to that person alone. It works once, within seven days.")
    back_route = "members"

    def reply(self, result: Link | list[Link]) -> dict[str, Any]:
        links = result if isinstance(result, list) else [result]
        shown = [shown_link(link.member, self.reach.address_of(link.path)) for link in links]
        return {"credential": shown}


class Invite(LinkPage):
    service = members.invite
    title = _("Invite someone")
    button = _("Make a link")


class IssueLink(LinkPage):
    service = members.issue_link
    title = _("New sign-in link")
    intro = _("Any unused link stops working. Devices that are signed in stay signed in.")
    button = _("Make a link")


class AddDevice(IssueLink):
    title = _("Add a device")
    intro = _("Play on another phone or computer too. This one stays signed in.")
    advice = _("Open it on your other device. It signs in as you, so show it to nobody else.")


class IssuePlayerLinks(LinkPage):
    service = members.issue_player_links
    title = _("Links for all players")
    button = _("Make a link")


class RevokeLink(ActionPage[Member]):
    service = members.revoke_link
    title = button = _("Revoke the link")
    done = _("Revoked.")


class ShutOut(ActionPage[Member]):
    service = members.shut_out
    title = button = _("Sign out everywhere")
    intro = _("This ends their link, their API tokens and every device that is signed in.")
    done = _("Revoked.")


class SignOutDevice(ActionPage[Device]):
    service = members.sign_out_device
    section = "members"
    title = _("Sign this device out")
    intro = _("It will need a new sign-in link to open this campaign again.")
    button = _("Sign out")
    done = _("The device is signed out.")


class EditMember(ActionPage[Member]):
    service = members.edit_member
    title = _("Edit member")


class CreateToken(CredentialPage):
    service = members.create_token
    title = _("New API token")
    button = _("Make a token")
    advice = _("Whoever holds this token can act as you in this campaign.")
    back_route = "tokens"

    def reply(self, result: Token) -> dict[str, Any]:
        return {"credential": [{"name": result.name, "text": result.secret}]}


class RevokeToken(ActionPage[Token]):
    service = members.revoke_token
    title = button = _("Revoke the token")
    intro = _(
        "Any token or link made with it ends too, as does any device that such a link let in."
    )
    done = _("Revoked.")


class EditCampaign(ActionPage[Campaign]):
    service = campaigns.edit_campaign
    title = _("Name and house rules")
    intro = _("An expedition keeps the house rules that it set out with.")
