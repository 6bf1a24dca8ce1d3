"""Whose view of which table is asked for. A page and its socket both decide it here."""

from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.shortcuts import get_object_or_404

from campaign.models import Member
from campaign.models.access import digest_of
from sessions.models import Expedition, ScreenLink

_LONGEST_ID = 18


def seen_by(actor: Member, query: QueryDict) -> Member | None:
    """With `?as=`, the GM looks through any player's eyes, or at the shared screen."""
    if not (actor.is_gm and (other := query.get("as"))):
        return actor
    if other == "screen":
        return None
    if not other.isdecimal() or len(other) > _LONGEST_ID:
        raise BadRequest("as")
    return get_object_or_404(Member, campaign=actor.campaign_id, pk=int(other))


def screen_link(secret: str) -> ScreenLink | None:
    return ScreenLink.objects.select_related("campaign").filter(digest=digest_of(secret)).first()


def on_screen(campaign: int) -> Expedition | None:
    return Expedition.objects.filter(campaign=campaign).select_related("outing").last()
