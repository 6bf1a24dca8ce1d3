"""Checks that are earned at the table, and ticked by hand."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Refused
from campaign.models import Character, Member
from campaign.permissions import owner_or_gm
from campaign.services.catalogues import Index
from campaign.writes import service
from ledger.books.balances import moved_by
from ledger.books.models import Entry
from ledger.books.posting import gain, post
from ledger.books.vocabulary import Cause, Wording
from ledger.growth.causes import SET_CHECKS_TAKEN
from ledger.growth.due import name_of
from ledger.growth.units import CHECK, POW
from ledger.outings.attendance import place_of
from ledger.outings.models import Outing, Place
from ledger.outings.vocabulary import CHECKS_EARNED, TICK
from ledger.sheets.sheet import Sheet, sheet_of


def checkable(sheet: Sheet) -> list[str]:
    return [POW, *(key for key, line in sheet.skills.items() if line.skill.has_check)]


def check_named(name: str, sheet: Sheet, field: str) -> str:
    """The subject of a check, from any spelling of it."""
    if name == POW:
        return POW
    skill = Index(sheet.catalogue).find(name, field)
    if not skill.has_check:
        raise Refused(_("%(skill)s gains no experience checks.") % {"skill": skill}, field)
    return skill.key


def place_in_the_marsh(character: Character) -> Place | None:
    """Where a tick waits, so that it and the same check from the marsh count as one."""
    place, stages = place_of(character), (Outing.Stage.MARSH, Outing.Stage.HOMECOMING)
    return place if place and place.outing.stage in stages else None


def ticks_waiting(sheet: Sheet) -> list[str]:
    place = place_in_the_marsh(sheet.character)
    return [name_of(sheet, subject) for subject in place.ticked] if place else []


def ticked_already(actor: Member, sheet: Sheet) -> set[str]:
    """What has had a check this week. The GM may tick it again once that one is rolled."""
    if place := place_in_the_marsh(sheet.character):
        return {*place.ticked, *(place.checks if place.outing.awaits_settlement else ())}
    this_week = actor.campaign.entry_set.filter(week=actor.campaign.week)
    gained = checks_given(this_week, TICK, CHECKS_EARNED, SET_CHECKS_TAKEN)[sheet.character.pk]
    return {key for key in CHECK.among(gained) if not actor.is_gm or sheet.balances[CHECK(key)]}


def checks_given(entries: QuerySet[Entry], *causes: Cause) -> defaultdict[int, Counter[str]]:
    """What the standing entries with these causes gave, less what they took: by character, unit."""
    standing = entries.filter(cause__in=[cause.code for cause in causes], reversal=None)
    return moved_by(standing)


@dataclass(frozen=True)
class TickChecks:
    checks: list[str] = ask(_("Checks earned"), allow_empty=False)


@service(owner_or_gm)
def tick_checks(actor: Member, character: Character, action: TickChecks) -> Character:
    """Ticks skills, or POW, for what was earned at the table. In the marsh it waits for home."""
    if not character.is_active:
        raise Refused(_("Only an active character grows."))
    sheet = sheet_of(character)
    subjects = {check_named(name, sheet, "checks") for name in action.checks}
    for subject in sorted(subjects & ticked_already(actor, sheet)):
        message = _("%(skill)s has had its check already.")
        raise Refused(message % {"skill": Wording(actor).name(CHECK, subject)}, "checks")
    if place := place_in_the_marsh(character):
        place.ticked = sorted({*place.ticked, *subjects})
        place.save(update_fields=["ticked"])
    else:
        post(actor, TICK, [gain(character, CHECK(subject), 1) for subject in sorted(subjects)])
    return character
