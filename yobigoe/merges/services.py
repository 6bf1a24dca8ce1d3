"""Removing a skill, cult or member that was added by mistake, or merging it into the right one."""

from dataclasses import dataclass
from typing import TypeVar

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Invalid, Refused
from campaign.models import Cult, InCampaign, Member, Skill
from campaign.permissions import gm_only
from campaign.rules.cults import STANDARD_CULTS
from campaign.rules.skills import STANDARD_SKILLS
from campaign.rulesets import SHARED
from campaign.services.catalogues import delete_record
from campaign.writes import service
from ledger.books import units
from ledger.books.models import Transfer
from ledger.books.posting import gain, post
from ledger.books.vocabulary import Cause
from ledger.lodge.holdings import Holdings
from ledger.sheets.causes import OPENING, REDEFINITION, SET_BY_HAND
from ledger.sheets.services import CorrectSheet, correct_sheet
from ledger.sheets.sheet import sheets_of
from yobigoe.files.importing import memory
from yobigoe.files.importing.mapping import Mapping

R = TypeVar("R", bound=InCampaign)

SKILL_REMOVED = Cause(
    "skill_removed",
    _("Skill removed: %(name)s"),
    undo_by=_("To bring a skill back, add it again and correct the sheets."),
)


@dataclass(frozen=True)
class Remove:
    into: int | None = ask(_("Merge it into"), None, help_text=_("Leave it empty to remove it."))


@service(gm_only)
def remove_skill(actor: Member, skill: Skill, action: Remove) -> None:
    """Removes a skill that play has not touched. Merged, each sheet keeps the better total."""
    into = _target(skill, action)
    _require_added(skill, {one.key for one in STANDARD_SKILLS})
    _require_unplayed(skill)
    moves = []
    for sheet in sheets_of(actor.campaign.character_set.all()):
        line = sheet.skills[skill.key]
        moves.append(gain(sheet.character, line.unit, -line.points))
        if into and (line.points or skill.pk in sheet.learned):
            own = sheet.skills[into.key]
            total = max(line.total, own.total) if own.points else line.total
            figures = CorrectSheet(skills={into.key: total}, mistyped=True, reason=skill.name)
            correct_sheet(actor, sheet.character, figures)
    if any(move.amount for move in moves):
        post(actor, SKILL_REMOVED, moves, details={"name": skill.name})
    _remove(actor, skill, into)
    if into:
        memory.keep(actor.campaign, Mapping(labels={skill.name: units.SKILL(into.key)}), [])


@service(gm_only)
def remove_cult(actor: Member, cult: Cult, action: Remove) -> None:
    """Removes a cult that nobody follows, or moves its followers and spells to another."""
    into = _target(cult, action)
    _require_added(cult, {one.key for one in STANDARD_CULTS})
    if into:
        cult.character_set.update(cult=into)
        memory.keep(actor.campaign, Mapping(cults={cult.name: into.name}), [])
    elif spell := cult.spell_set.first():  # with no cult left, it would be every cult's
        raise Refused(_("This is still in use: %(users)s") % {"users": spell})
    _remove(actor, cult, into)


@service(gm_only, rulesets=SHARED)
def remove_member(actor: Member, member: Member, action: Remove) -> None:
    """Removes a member who has done nothing yet. Merged, their characters go to the other."""
    into = _target(member, action)
    if member == actor:
        raise Refused(_("You cannot remove yourself."))
    if member.entry_set.exists():
        raise Refused(_("%(name)s is named in the history, and so stays.") % {"name": member})
    if into:
        member.character_set.update(player=into)
        memory.keep(actor.campaign, Mapping(players={member.name: into.name}), [])
    delete_record(actor, member)


def others_like(row: R) -> models.QuerySet[R]:
    return type(row)._default_manager.filter(campaign=row.campaign_id).exclude(pk=row.pk)


def _target(row: R, action: Remove) -> R | None:
    if action.into is None:
        return None
    if into := others_like(row).filter(pk=action.into).first():
        return into
    raise Invalid(_("Choose another one of this campaign."), "into")


def _require_added(row: Skill | Cult, standard: set[str]) -> None:
    if row.key in standard:
        raise Refused(_("The rules refer to %(name)s, so it can only be renamed.") % {"name": row})


def _require_unplayed(skill: Skill) -> None:
    """Only typed-in totals may name it: no check, growth, study, plan or job."""
    campaign = skill.campaign
    if Holdings(campaign.pk).away:
        raise Refused(_("Wait until the party is home."))
    moved = Transfer.objects.filter(entry__campaign=campaign, unit__endswith=f":{skill.key}")
    played = moved.exclude(entry__cause__in=[OPENING.code, REDEFINITION.code, *SET_BY_HAND])
    planned = campaign.plan_set.filter(action__icontains=skill.key)
    if played.exists() or planned.exists() or skill.job_set.exists():
        raise Refused(_("%(name)s is named in the history, and so stays.") % {"name": skill})


def _remove(actor: Member, row: Skill | Cult, into: Skill | Cult | None) -> None:
    """Whoever taught or granted it does so for the one that it is merged into."""
    for relation in row._meta.related_objects if into else ():
        if isinstance(relation, models.ManyToManyRel) and not relation.hidden:
            name = str(relation.accessor_name)
            getattr(into, name).add(*getattr(row, name).all())
    delete_record(actor, row)
