"""Enters a file's characters in the books: all of them, or none."""

import re
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import ValidationError as ModelError
from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from campaign.errors import Rejection
from campaign.interfaces.serializers import field_errors
from campaign.models import Campaign, Cult, Member, Skill
from campaign.permissions import gm_only
from campaign.rules.sheets import CHARACTERISTICS, Category
from campaign.services.catalogues import save_record
from campaign.writes import queued_transaction, service
from ledger.books import units
from ledger.sheets.sheet import Sheet, sheets_of
from yobigoe.files.columns import Headings, unprefixed
from yobigoe.files.importing import limits
from yobigoe.files.importing.drafts import Draft, as_known, distinct, draft, unknown_columns
from yobigoe.files.importing.entering import Imported, enter
from yobigoe.files.importing.records import Cell, Reading, Unreadable
from yobigoe.files.values import gist, read_name

# A total is kept as it was given, so a wrong guess matters only once a characteristic changes.
_CATEGORY_HINTS = {
    Category.PARRY: "受け|parry",
    Category.ATTACK: "攻撃|attack",
    Category.COMMUNICATION: "会話|speak",
    Category.MANIPULATION: "演奏|play",
}


@dataclass
class Outcome:
    ignored: list[str]
    characters: list[Imported] = field(default_factory=list)
    new_skills: list[Skill] = field(default_factory=list)
    new_cults: list[Cult] = field(default_factory=list)

    @property
    def changes_anything(self) -> bool:
        return any(one.differences for one in self.characters) or bool(self.new_skills)


@service(gm_only)
def import_characters(actor: Member, campaign: Campaign, action: Reading) -> Outcome:
    """Creates each character, or updates the one of that name. An empty cell changes nothing."""
    if not action.records:
        raise Unreadable(_("There are no characters in this file."))
    limits.CHARACTERS.check(len(action.records))
    for cell in (cell for record in action.records for cell in record.cells):
        if "\0" in cell.heading + cell.text:
            cause = _("It holds a NUL character, which cannot be stored.")
            raise Unreadable(f"{cell.place}: {cause}")
    outcome, headings = Outcome(list(action.ignored)), Headings(campaign.skill_set.all())
    unknown = list(unknown_columns(action.records, headings))
    limits.NEW_SKILLS.check(sum(is_skill for _cell, is_skill in unknown))
    for cell, is_skill in unknown:
        if is_skill:
            outcome.new_skills.append(_add_skill(actor, cell))
            headings.add(outcome.new_skills[-1])
        else:
            outcome.ignored.append(cell.heading)

    sheets = {one.character.name: one for one in sheets_of(campaign.character_set.all())}
    drafts = distinct([draft(record, headings) for record in action.records], list(sheets))
    # A leader steps down before the next takes over.
    for one in sorted(drafts, key=lambda one: not _steps_down(one, sheets)):
        if not one.faults:
            _try_to_enter(actor, one, sheets.get(one.values["name"]), outcome)
    if faults := [fault for one in drafts for fault in one.faults]:
        raise Unreadable(*faults)
    order = [one.values["name"] for one in drafts]
    outcome.characters.sort(key=lambda one: order.index(one.character.name))
    return outcome


def rehearse(actor: Member, reading: Reading) -> Outcome:
    """What importing would do, found by doing it and taking it back."""
    with queued_transaction():
        outcome = import_characters(actor, actor.campaign, reading)
        transaction.set_rollback(True)
    actor.campaign.refresh_from_db()
    return outcome


def _add_skill(actor: Member, cell: Cell) -> Skill:
    name = read_name(unprefixed(cell.heading))
    hinted = (one for one, hint in _CATEGORY_HINTS.items() if re.search(hint, name, re.I))
    values = {"name": name, "category": next(hinted, Category.KNOWLEDGE)}
    try:
        return save_record(actor, Skill(campaign=actor.campaign), values)
    except ModelError as error:
        raise Unreadable(f"{cell.place}: {error.messages[0]}") from error


def _steps_down(one: Draft, sheets: dict[str, Sheet]) -> bool:
    return one.values.get("leader") is False and one.values.get("name") in sheets


def _try_to_enter(actor: Member, one: Draft, sheet: Sheet | None, outcome: Outcome) -> None:
    if not sheet and (lacking := [name for name in CHARACTERISTICS if name not in one.values]):
        cause = _("This lacks %(lacking)s. A new character needs all of %(all)s.")
        names = {"lacking": ", ".join(lacking), "all": ", ".join(CHARACTERISTICS)}
        one.object_to("", cause % names)
        return
    try:
        _link(actor, one.values, outcome)
        outcome.characters.append(enter(actor, one.values, sheet))
    except Rejection as rejection:
        one.object_to(rejection.field, rejection.message)
    except ModelError as error:
        one.object_to("cult", error.messages[0])
    except ValidationError as error:
        for path, cause in field_errors(error.detail):
            group, _dot, key = path.rpartition(".")
            one.object_to(units.SKILL(key) if group == "skills" else key, cause)


def _link(actor: Member, given: dict[str, Any], outcome: Outcome) -> None:
    """Names the campaign's own player and cult. A cult that it lacks is added."""
    campaign = actor.campaign
    if player := given.get("player"):
        given["player"] = as_known(player, [one.name for one in campaign.member_set.all()])
    if name := given.get("cult"):
        cults = {gist(word): cult for cult in campaign.cult_set.all() for word in cult.spellings}
        if not (cult := cults.get(gist(name))):
            cult = save_record(actor, Cult(campaign=campaign), {"name": name, "has_shrine": False})
            outcome.new_cults.append(cult)
        given["cult"] = cult.name
