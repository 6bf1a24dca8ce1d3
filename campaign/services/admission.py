"""Using a one-time link."""

import secrets

from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.errors import Refused
from campaign.models import Link, Member, User
from campaign.models.access import digest_of
from campaign.writes import writing


def live_link(secret: str) -> Link | None:
    links = Link.objects.select_related("member__campaign")
    return links.filter(digest=digest_of(secret), expires_at__gt=timezone.now()).first()


def use_up(link: Link) -> None:
    """Of two people who press the button together, only one gets in."""
    deleted, _counts = Link.objects.filter(pk=link.pk).delete()
    if not deleted:
        raise Refused(_("This link has been used or has expired."))


def displaced_by(member: Member, user: User | None) -> Member | None:
    """The other member of this campaign, if any, whom this user is signed in as."""
    if user is None:
        return None
    return user.members.filter(campaign=member.campaign_id).exclude(pk=member.pk).first()


def join(link: Link, member: Member, user: User | None) -> User:
    """Returns the user to sign in: the present one, unless they are someone else here."""
    with writing(member.campaign):  # so that a simultaneous shut-out sees the new user
        use_up(link)
        if user is None or displaced_by(member, user):
            user = User.objects.create_user(f"device-{secrets.token_hex(8)}")
        member.users.add(user)
    return user
