"""Whether any player is at the table with a screen of their own."""

from datetime import timedelta

from django.utils import timezone

from campaign.models import Device, Member
from sessions.models import Step

AN_EVENING = timedelta(hours=12)


def players_are_about(campaign: int) -> bool:
    """One of them has taken a step, or signed in, this evening."""
    since, role = timezone.now() - AN_EVENING, Member.Role.PLAYER
    steps = Step.objects.filter(campaign=campaign, at__gte=since, actor__role=role)
    devices = Device.objects.filter(member__campaign=campaign, member__role=role)
    return steps.exists() or devices.filter(signed_in_at__gte=since).exists()
