"""Copying a paper sheet into the books."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.errors import Invalid
from campaign.models import Campaign, Character, Member, Skill
from campaign.permissions import gm_only
from campaign.rules.sheets import CHARACTERISTICS, Category
from campaign.services.catalogues import Index, save_record
from campaign.services.profiles import Profile, save_profile
from campaign.writes import service
from ledger.books import units
from ledger.books.posting import Move, gain, post
from ledger.books.timeline import earliest_week, joining_week
from ledger.rules.week import ACTIVITY_POINTS_PER_WEEK
from ledger.sheets.causes import CHANGE, CORRECTION, OPENING
from ledger.sheets.sheet import sheet_of

_SCORE = {"min_value": 1, "max_value": 99}
_PERCENT = {"min_value": 0, "max_value": 500}


@dataclass(frozen=True)
class NewSkill:
    name: str = ask(_("Name"), max_length=100)
    category: Category = ask(_("Category"))
    percent: int = ask("%", **_PERCENT)


@dataclass(frozen=True)
class Figures:
    characteristics: dict[str, int] = ask(_("Characteristics"), dict, child_kwargs=_SCORE)
    skills: dict[str, int] = ask(
        _("Skills"), dict, child_kwargs=_PERCENT, help_text=_("Totals, as on a paper sheet.")
    )
    new_skills: list[NewSkill] = ask(_("Skills that are not listed"), list)


@dataclass(frozen=True)
class NewCharacter(Figures, Profile):
    money: int = ask(_("Money"), 0, min_value=0)
    call: int = ask(pgettext_lazy("unit", "Call"), 0, min_value=0, max_value=999)
    requiem: int = ask(_("Requiem"), 0, min_value=0, max_value=999)


@service(gm_only)
def create_character(actor: Member, campaign: Campaign, action: NewCharacter) -> Character:
    """Enters a character. A skill that is left out starts at its base chance."""
    for name in CHARACTERISTICS:
        if name not in action.characteristics:
            raise Invalid(_("This field is required."), f"characteristics.{name}")
    if action.leader and action.call:
        raise Invalid(_("The leader keeps no call (§26)."), "call")
    character = Character(campaign=campaign)
    save_profile(character, action)
    moves = [
        gain(character, units.MONEY, action.money),
        gain(character, units.CALL, action.call),
        gain(character, units.REQUIEM, action.requiem),
        gain(character, units.ACTIVITY_POINTS, ACTIVITY_POINTS_PER_WEEK),
        *_moves_to(action, actor, character),
    ]
    post(actor, OPENING, moves)
    return character


@dataclass(frozen=True)
class CorrectSheet(Figures):
    mistyped: bool = ask(
        _("These figures were wrong from the start"),
        True,
        help_text=_(
            "Past sheets and training caps follow, and it does not count as growth. "
            "Untick it for something that has changed in play."
        ),
    )
    reason: str = ask(_("Reason"), "")


@service(gm_only)
def correct_sheet(actor: Member, character: Character, action: CorrectSheet) -> Character:
    """Sets the figures that are given. Other skills follow their category modifiers."""
    if moves := [move for move in _moves_to(action, actor, character) if move.amount]:
        cause, week = CHANGE, None
        if action.mistyped:
            cause, week = CORRECTION, earliest_week(actor.campaign, moves, joining_week(character))
        post(actor, cause, moves, reason=action.reason, week=week)
    return character


def _moves_to(figures: Figures, actor: Member, character: Character) -> Iterator[Move]:
    for name in figures.characteristics.keys() - set(CHARACTERISTICS):
        raise Invalid(_("Unknown field."), f"characteristics.{name}")
    totals = _skill_totals(figures, actor)
    sheet = sheet_of(character)
    scores = replace(sheet.characteristics, **figures.characteristics)
    for name in CHARACTERISTICS:
        yield gain(character, name, getattr(scores, name) - sheet.balances[name])

    for skill, total in totals.items():
        line = sheet.skills[skill.key]
        unlearned = not (total or skill.base)
        points = 0 if unlearned else total - skill.base - scores.modifier(Category(skill.category))
        yield gain(character, line.unit, points - line.points)
    character.learned_skills.add(*(s for s, total in totals.items() if total and not s.base))
    character.learned_skills.remove(*(skill for skill, total in totals.items() if not total))


def _skill_totals(figures: Figures, actor: Member) -> dict[Skill, int]:
    index = Index(actor.campaign.skill_set.all())
    totals: dict[Skill, int] = {}

    def note(skill: Skill, percent: int, field: str) -> None:
        if totals.setdefault(skill, percent) != percent:
            message = _("%(skill)s is given twice, with different values.")
            raise Invalid(message % {"skill": skill}, field)

    for name, percent in figures.skills.items():
        note(index.find(name, f"skills.{name}"), percent, f"skills.{name}")
    for row, new in enumerate(figures.new_skills):
        if (skill := index.get(new.name)) is None:
            values = {"name": new.name, "category": new.category}
            skill = save_record(actor, Skill(campaign=actor.campaign), values)
            index.add(skill)
        note(skill, new.percent, f"new_skills.{row}.name")
    return totals
