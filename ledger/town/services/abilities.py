"""Lifting curses, appraising and scouting."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask, ask_roll
from campaign.chance import server_dice
from campaign.errors import Refused
from campaign.models import Member
from campaign.rules.dice import D100
from ledger.books.models import Entry
from ledger.town.models import AbilityAttempt, Adventurer, Article
from ledger.town.rules.abilities import SCOUTING_RANGE, Ability, scout
from ledger.town.rules.bodies import Status, cure
from ledger.town.rules.checks import Roll, ability_check
from ledger.town.services.actions import ForPatient, OneArticle, RealDice
from ledger.town.services.guards import by_player, companion, mobile, require_status
from ledger.town.sheets import TownSheet, party_of
from ledger.town.stories import Story, sentence

LIFTING = sentence("lifting", _("%(who)s tries to lift the curse on %(whom)s: %(roll)s."))
APPRAISAL = sentence("appraisal", _("%(who)s appraises %(thing)s: %(roll)s."))
REVEALED = sentence("revealed", _("It is %(article)s."))
SCOUTED = sentence("scouted", _("%(who)s scouts %(spot)s."))
ROLLED = sentence("rolled", _("Check: %(roll)s."))
SEEN = sentence("seen", "%(scouting)s")


def attempt(sheet: TownSheet, ability: Ability, **target: Any) -> AbilityAttempt:
    """For the entry to add. There is one a day for each character and target (ruling 141)."""
    today = {"adventurer": sheet.adventurer, "ability": ability, "day": sheet.town.day, **target}
    if AbilityAttempt.objects.filter(**today).exists():
        raise Refused(_("%(who)s has already tried that today.") % {"who": sheet})
    return AbilityAttempt(campaign=sheet.town.campaign, **today)


def roll_for(sheet: TownSheet, ability: Ability, dice: RealDice) -> Roll:
    return ability_check(sheet.abilities[ability], server_dice(), dice.roll)


@dataclass(frozen=True)
class LiftCurse(RealDice, ForPatient):
    pass


@by_player
def lift_curse(actor: Member, adventurer: Adventurer, action: LiftCurse) -> Entry:
    """A success destroys every cursed thing that the patient has equipped."""
    sheet = mobile(actor, adventurer)
    patient = companion(actor, sheet, action.patient, "patient")
    require_status(patient, Status.CURSE, "patient")
    tried = attempt(sheet, Ability.LIFT_CURSE, patient=patient.adventurer)
    roll = roll_for(sheet, Ability.LIFT_CURSE, action)
    story = Story(actor, LIFTING, who=sheet, whom=patient, roll=roll).add(tried)
    if roll.passed:
        story.change(patient, cure(patient.body, Status.CURSE))
    return story.post()


def mysteries(party: Iterable[TownSheet]) -> list[Article]:
    """The unidentified things that anyone carries."""
    articles = (thing.article for sheet in party for thing in sheet.belongings)
    return list(dict.fromkeys(article for article in articles if not article.identified))


@dataclass(frozen=True)
class AppraiseArticle(RealDice, OneArticle):
    pass


@by_player
def appraise(actor: Member, adventurer: Adventurer, action: AppraiseArticle) -> Entry:
    """A success shows everyone the thing's name and powers."""
    sheet = mobile(actor, adventurer)
    unidentified = {one.pk: one for one in mysteries(party_of(actor.campaign))}
    if (article := unidentified.get(action.article)) is None:
        raise Refused(_("Choose an unidentified thing that the party carries."), "article")
    tried = attempt(sheet, Ability.APPRAISE, article=article)
    roll = roll_for(sheet, Ability.APPRAISE, action)
    story = Story(actor, APPRAISAL, who=sheet, thing=article, roll=roll).add(tried)
    if roll.passed:
        # Only its being a mystery kept it off the shelves, and knowing it does not stock them.
        story.edit(article, identified=True, on_sale=False, at_hospital=False)
        story.say(REVEALED, article=article.key)
    return story.post()


@dataclass(frozen=True)
class _Spot:
    spot: str = ask(pgettext_lazy("town", "Where"))
    metres: int = ask(
        pgettext_lazy("town", "Distance (m)"), SCOUTING_RANGE, min_value=1, max_value=SCOUTING_RANGE
    )


@dataclass(frozen=True)
class ScoutSpot(RealDice, _Spot):
    second_roll: int | None = ask_roll(D100, pgettext_lazy("town", "Second D100"))


@by_player
def scout_ahead(actor: Member, adventurer: Adventurer, action: ScoutSpot) -> Entry:
    """Two checks: one to see, one to stay unseen. The GM then tells what is there."""
    sheet = mobile(actor, adventurer)
    tried = attempt(sheet, Ability.SCOUT, spot=action.spot)
    typed = (action.roll, action.second_roll)
    outcome, rolls = scout(sheet.abilities[Ability.SCOUT], server_dice(), typed)
    story = Story(actor, SCOUTED, who=sheet, spot=action.spot).add(tried)
    for roll in rolls:
        story.say(ROLLED, roll=roll)
    return story.say(SEEN, scouting=outcome).post()
