"""Copying the ○ of a paper sheet, for a campaign that starts mid-way."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Invalid
from campaign.models import Character, Member
from campaign.permissions import gm_only
from campaign.services.catalogues import Index
from campaign.writes import service
from ledger.books.posting import gain, post
from ledger.growth.causes import BANK_ENTERED
from ledger.growth.study import progress_of
from ledger.growth.units import BANKED
from ledger.rules.growth import HOURS_PER_CIRCLE, STUDIED_CHARACTERISTICS, Method
from ledger.sheets.sheet import sheet_of


@dataclass(frozen=True)
class Circles:
    subject: str = ask(_("Skill or characteristic"))
    method: Method = ask(_("Banked by"), Method.TRAINING)
    circles: int = ask("○", min_value=0, max_value=999)


@dataclass(frozen=True)
class EnterCircles:
    banked: list[Circles] = ask(_("Banked ○"), list)


@service(gm_only)
def enter_circles(actor: Member, character: Character, action: EnterCircles) -> Character:
    """Sets the ○ that are named. Others, and odd hours left from a gain, stay as they are."""
    sheet = sheet_of(character)
    skills, moves = Index(sheet.catalogue), {}
    for row, line in enumerate(action.banked):
        field, subject = f"banked.{row}.subject", line.subject
        if subject not in STUDIED_CHARACTERISTICS:
            subject = skills.find(subject, field).key
        if (unit := BANKED[line.method](subject)) in moves:
            raise Invalid(_("This is listed twice."), field)
        more = line.circles - progress_of(sheet, subject, line.method).circles
        moves[unit] = gain(character, unit, more * HOURS_PER_CIRCLE)
    if any(move.amount for move in moves.values()):
        post(actor, BANK_ENTERED, moves.values())
    return character
