"""Sheets as a past week ended. What is not a balance is taken back to that week too."""

from copy import copy
from dataclasses import replace

from django.utils.translation import gettext as _

from campaign.errors import Unknown
from campaign.models import Character
from ledger.books.models import Mention
from ledger.books.timeline import accounts_of, joining_week, signed_transfers
from ledger.sheets.causes import SET_BY_HAND, STATUS_AFTER
from ledger.sheets.models import FormerSkill
from ledger.sheets.sheet import Sheet, sheets_of


def past_sheet(character: Character, week: int) -> Sheet:
    """Raises Unknown for a week before the character joined."""
    if week < (joined := joining_week(character)):
        message = _("%(name)s had not joined yet. The sheet begins in week %(week)d.")
        raise Unknown(message % {"name": character, "week": joined}, "week")
    (sheet,) = sheets_of([character], week)
    skills = {skill.pk: skill for skill in sheet.catalogue}
    later = FormerSkill.objects.filter(campaign=character.campaign_id, until__week__gt=week)
    for former in later.order_by("-until"):
        skills[former.skill_id] = former.applied_to(skills[former.skill_id])
    then = copy(character)
    then.status = _status(character, week)
    learned = sheet.learned - _learned_later(sheet, week)
    return replace(sheet, character=then, catalogue=list(skills.values()), learned=learned)


def _status(character: Character, week: int) -> str:
    mentions = Mention.objects.filter(character=character, entry__cause__in=STATUS_AFTER)
    standing = mentions.filter(entry__reversal=None).order_by("entry")
    if not (changes := list(standing.values_list("entry__week", "entry__cause"))):
        return character.status
    so_far = [STATUS_AFTER[cause] for when, cause in changes if when <= week]
    return so_far[-1] if so_far else Character.Status.ACTIVE


def _learned_later(sheet: Sheet, week: int) -> set[int]:
    """Skills that had no points then, and that the GM has since written on the sheet."""
    bare = {
        line.unit: line.skill.pk
        for line in sheet.skills.values()
        if line.skill.pk in sheet.learned and not line.points
    }
    moved = signed_transfers(accounts_of(sheet.character, bare))
    written = moved.filter(entry__week__gt=week, entry__cause__in=SET_BY_HAND)
    return {bare[unit] for unit in written.values_list("unit", flat=True)}
