"""What the week in town needs to know about the marsh."""

from collections import Counter

from django.db.models import QuerySet

from campaign.models import Campaign, Character
from ledger.outings.models import Outing, Place


def outing_under_way(campaign: Campaign) -> Outing | None:
    """From its briefing until it is settled. Only the last one can be, so history is not read."""
    last = last_outing(campaign)
    return None if last is None or last.is_settled else last


def last_outing(campaign: Campaign) -> Outing | None:
    """A cancelled one does not count."""
    return campaign.outing_set.exclude(stage=Outing.Stage.CANCELLED).order_by("-id").first()


def place_of(character: Character) -> Place | None:
    """In the outing that is under way."""
    places = Place.objects.filter(character=character).exclude(outing__stage=Outing.Stage.CANCELLED)
    last = places.select_related("outing").order_by("-id").first()
    return last if last and not last.outing.is_settled else None


def party_still_out(campaign: Campaign) -> Outing | None:
    """The outing that has left and is not yet settled, which a week cannot close without."""
    outing = outing_under_way(campaign)
    return outing if outing and outing.stage != Outing.Stage.BRIEFING else None


def present_in(campaign: Campaign, week: int) -> set[int]:
    """The ids of the characters who set out that week (ruling 130)."""
    return {character for character, _stage, _slain in _places(campaign.pk, week)}


def undead_slain_in(campaign: Campaign, week: int) -> Counter[int]:
    """By character id, on that week's settled outings (ruling 118)."""
    slain = Counter[int]()
    for character, stage, count in _places(campaign.pk, week):
        slain[character] += count if stage == Outing.Stage.SETTLED else 0
    return slain


def _places(campaign: int, week: int) -> QuerySet[Place, tuple[int, str, int]]:
    places = Place.objects.filter(outing__campaign=campaign, outing__week=week)
    left = places.exclude(outing__stage__in=Outing.NEVER_LEFT)
    return left.values_list("character", "outing__stage", "undead_slain")
