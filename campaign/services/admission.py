"""Using a one-time link, and the browser that it signs in."""

import secrets
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.errors import Refused
from campaign.models import Device, Link, Member, SpentLink, User
from campaign.models.access import digest_of
from campaign.writes import queued_transaction, writing

SECOND_PRESS = timedelta(minutes=2)


@dataclass(frozen=True)
class Visitor:
    """A browser at the door."""

    user: User | None  # whoever it is signed in as already
    cookie: str  # a secret that only it holds, and that signing in replaces
    label: str


def live_link(secret: str) -> Link | None:
    links = Link.objects.select_related("member__campaign")
    return links.filter(digest=digest_of(secret), expires_at__gt=timezone.now()).first()


def spent_by(visitor: Visitor, secret: str) -> SpentLink | None:
    """If this very browser used the link: it is signed in, or never got the reply that said so."""
    spent = SpentLink.objects.filter(digest=digest_of(secret)).select_related("user").first()
    if spent is None or spent.user == visitor.user:
        return spent
    is_recent = timezone.now() - spent.spent_at < SECOND_PRESS
    return (
        spent
        if is_recent and visitor.cookie and spent.cookie == digest_of(visitor.cookie)
        else None
    )


def displaced_by(member: Member, user: User | None) -> Member | None:
    """The other member of this campaign, if any, whom this user is signed in as."""
    if user is None:
        return None
    return user.members.filter(campaign=member.campaign_id).exclude(pk=member.pk).first()


def join(link: Link, member: Member, visitor: Visitor) -> User:
    """Returns the user to sign in: the present one, unless they are someone else here."""
    with writing(member.campaign):  # so that a simultaneous shut-out sees the new user
        use_up(link)
        user = visitor.user
        if user is None or displaced_by(member, user):
            user = User.objects.create_user(f"device-{secrets.token_hex(8)}")
        details = {"label": visitor.label, "admitted_by_id": link.issued_by_id}
        member.users.add(user, through_defaults=details)
        remember(link, visitor, user, member)
    return user


def use_up(link: Link) -> None:
    """Of two people who press the button together, only one gets in."""
    deleted, _counts = Link.objects.filter(pk=link.pk).delete()
    if not deleted:
        raise Refused(_("This link has been used or has expired."))


def remember(link: Link, visitor: Visitor, user: User, member: Member) -> None:
    cookie = digest_of(visitor.cookie)
    SpentLink.objects.create(digest=link.digest, cookie=cookie, user=user, member=member)


@queued_transaction()
def inherit_seats(account: User, visitor: Visitor) -> None:
    """Signing in replaces a user that links made, whose seats would be lost."""
    if visitor.user and visitor.user != account and not visitor.user.has_usable_password():
        devices = Device.objects.filter(user=visitor.user)
        devices.exclude(member__campaign__in=account.members.values("campaign")).update(
            user=account
        )
        devices.delete()
