"""Developing a technique of one's own, or learning someone else's."""

from dataclasses import asdict, dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import LONG_TEXT, Confirm, ask
from campaign.errors import Invalid, Refused
from campaign.models import Member
from ledger.books.models import Entry
from ledger.books.vocabulary import Cause
from ledger.town import units
from ledger.town.models import Adventurer, Technique
from ledger.town.rules.calendar import days_in
from ledger.town.rules.careers import LONGEST_DEVELOPMENT, is_held_back, study_days
from ledger.town.services.guards import by_gm, by_player, conscious, playing
from ledger.town.sheets import TownSheet
from ledger.town.stories import Story, sentence

PROPOSED = sentence("proposed", _("%(who)s wants to work on “%(name)s”."))
BEGUN = sentence("begun", _("%(who)s works on “%(name)s” until %(day)s."))
GIVEN_UP = sentence("given_up", _("%(who)s will not go on with “%(name)s”."))
MASTERED = sentence("mastered", _("%(who)s masters “%(name)s”."))


@dataclass(frozen=True)
class ProposeTechnique:
    name: str = ask(_("Name"), max_length=100)
    description: str = ask(pgettext_lazy("town", "What it does"), "", max_length=LONG_TEXT)
    learning: bool = ask(
        pgettext_lazy("town", "Someone else has already developed it"),
        False,
        help_text=_(
            "Styles and listed spells come with class and level, and cannot be learned this way."
        ),
    )


@by_player
def propose_technique(actor: Member, adventurer: Adventurer, action: ProposeTechnique) -> Entry:
    """One at a time. It begins when the GM sets its period."""
    _require_paid_up(conscious(actor, adventurer), action.learning)
    if adventurer.technique_set.filter(progress__in=Technique.UNFINISHED).exists():
        raise Refused(_("One technique at a time: finish or drop the other first."))
    technique = Technique(campaign=actor.campaign, adventurer=adventurer, **asdict(action))
    story = Story(actor, PROPOSED, who=adventurer, name=action.name).add(technique)
    for earlier in adventurer.technique_set.exclude(pk=technique.pk):  # they must stay over
        story.edit(earlier, progress=earlier.progress)
    return story.post()


@dataclass(frozen=True)
class StudyPeriod:
    years: int = ask(pgettext_lazy("town", "Years"), 0, min_value=0, max_value=20)
    months: int = ask(pgettext_lazy("town", "Months"), 0, min_value=0, max_value=240)
    days: int = ask(pgettext_lazy("town", "Days"), 0, min_value=0, max_value=LONGEST_DEVELOPMENT)


@by_gm
def set_period(actor: Member, technique: Technique, action: StudyPeriod) -> Entry:
    """From 1D3 months to 2D10 years. Learning must be quicker than its development was."""
    if technique.progress != Technique.Progress.PROPOSED:
        raise Refused(_("It is not waiting for a period."))
    _require_paid_up(playing(actor, technique.adventurer), technique.learning)
    original = actor.campaign.technique_set.filter(
        name=technique.name, learning=False, progress=Technique.Progress.MASTERED
    ).first()
    allowed = study_days(technique.learning, original.days if original else None)
    days = days_in(12 * action.years + action.months) + action.days
    if days not in allowed:
        message = _("Set a period of %(least)d to %(most)d days.")
        raise Invalid(message % {"least": allowed[0], "most": allowed[-1]}, "months")
    ready_day = actor.campaign.week + days
    story = _advance(actor, technique, Technique.Progress.UNDER_WAY, BEGUN, day=ready_day)
    return story.edit(technique, days=days, ready_day=ready_day).post()


@by_player
def drop_technique(actor: Member, technique: Technique, action: Confirm) -> Entry:
    """The player gives it up, or the GM declines it."""
    if technique.progress not in Technique.UNFINISHED:
        raise Refused(_("It is already over."))
    return _advance(actor, technique, Technique.Progress.DROPPED, GIVEN_UP).post()


def master(technique: Technique, actor: Member, sheet: TownSheet) -> Story | None:
    """Once its period has run out."""
    if is_held_back(technique.learning, sheet.held[units.ARREARS]):
        return None
    return _advance(actor, technique, Technique.Progress.MASTERED, MASTERED)


def _advance(
    actor: Member, technique: Technique, progress: str, cause: Cause, **facts: int
) -> Story:
    story = Story(actor, cause, who=technique.adventurer, name=technique.name, **facts)
    return story.edit(technique, progress=progress)


def _require_paid_up(sheet: TownSheet, learning: bool) -> None:
    if is_held_back(learning, sheet.held[units.ARREARS]):
        raise Refused(_("%(who)s can learn nothing until the guilds are paid.") % {"who": sheet})
