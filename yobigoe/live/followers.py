"""Who may follow a page, decided when the socket opens and again before every push."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import path, resolve
from django.utils import timezone

from campaign.models import Member
from campaign.reach import own_origin
from sessions.models import Expedition, ScreenLink
from sessions.view.audience import screen_link, seen_by


class Admission(NamedTuple):
    """What a signed-in follower was admitted on. A change to any of it ends the connection."""

    member: int
    role: str
    user: int
    password: str  # its hash


@dataclass(frozen=True)
class Follower:
    campaign: int
    session: str | None = None
    admission: Admission | None = None
    screen: str | None = None  # the digest of a shared screen's link, in place of those two
    expedition: int | None = None  # at the table
    seen_by: Member | None = None

    @property
    def gets_regions(self) -> bool:
        return bool(self.expedition or self.screen)


def admit(request: HttpRequest) -> Follower:
    """Raises as the page itself would. The request is a handshake, which met no middleware."""
    # A browser sends its cookies with a socket that any site opens, so this is the CSRF check.
    if request.headers.get("Origin") not in (own_origin(request), *settings.CSRF_TRUSTED_ORIGINS):
        raise PermissionDenied
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    route = resolve(request.path, urlconf=__name__)
    follower: Follower = route.func(request, **route.kwargs)
    return follower


def still_admitted(campaign: int, followers: Collection[Follower]) -> set[Follower]:
    """A few statements for them all."""
    keys = {one.session for one in followers if one.session}
    live = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    sessions = set(live.values_list("pk", flat=True))
    members = Member.objects.filter(campaign=campaign, users__is_active=True).order_by()
    admissions = set(members.values_list("pk", "role", "users", "users__password"))
    screens: set[str] = set()
    if any(one.screen for one in followers):
        screens.update(
            ScreenLink.objects.filter(campaign=campaign).values_list("digest", flat=True)
        )
    return {
        one
        for one in followers
        if one.screen in screens or (one.session in sessions and one.admission in admissions)
    }


def _campaign(request: HttpRequest, pk: int, expedition: int | None = None) -> Follower:
    if not (user := get_user(request)).is_authenticated:
        raise PermissionDenied
    member = get_object_or_404(Member, users=user, campaign=pk)
    return Follower(
        campaign=pk,
        session=request.session.session_key,
        admission=Admission(member.pk, member.role, user.pk, user.password),
        expedition=expedition,
        seen_by=seen_by(member, request.GET),
    )


def _table(request: HttpRequest, pk: int) -> Follower:
    return _campaign(request, get_object_or_404(Expedition, pk=pk).campaign_id, expedition=pk)


def _screen(request: HttpRequest, secret: str) -> Follower:
    if not (link := screen_link(secret)):
        raise PermissionDenied
    return Follower(link.campaign_id, screen=link.digest)


urlpatterns = [
    path("live/campaigns/<int:pk>/", _campaign),  # type: ignore[arg-type]
    path("live/expeditions/<int:pk>/", _table),  # type: ignore[arg-type]
    path("live/screen/<slug:secret>/", _screen),  # type: ignore[arg-type]
]
