"""Changing a skill's base or category, which must move nobody's total."""

from campaign.models import Member, Record, Skill
from campaign.rules.sheets import Category
from ledger.books.posting import gain, post
from ledger.sheets.causes import REDEFINITION
from ledger.sheets.models import FormerSkill
from ledger.sheets.sheet import sheets_of


def keep_totals(actor: Member, skill: Record) -> None:
    """Before a catalogue's row is saved: each sheet's points take up the difference."""
    if not isinstance(skill, Skill) or skill.pk is None:
        return
    old = Skill.objects.get(pk=skill.pk)
    if (old.base, old.category) == (skill.base, skill.category):
        return
    moves = []
    for sheet in sheets_of(actor.campaign.character_set.all()):
        line = sheet.skills[skill.key]
        if line.is_idle or not (line.total or skill.base or line.points):
            continue  # it is not on their sheet
        points = (
            line.unmodified + line.modifier - skill.base - sheet.modifiers[Category(skill.category)]
        )
        moves.append(gain(sheet.character, line.unit, points - line.points))
        if not (skill.base or points):
            sheet.character.learned_skills.add(skill)
    entry = post(actor, REDEFINITION, moves, {"skill": skill.key})
    FormerSkill.objects.create(
        campaign=actor.campaign, skill=skill, until=entry, base=old.base, category=old.category
    )
