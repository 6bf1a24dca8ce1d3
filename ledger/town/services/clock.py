"""Letting time pass."""

from dataclasses import asdict, dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.errors import Refused
from campaign.models import Campaign, Member
from ledger.books.models import Entry
from ledger.books.vocabulary import Wording
from ledger.town.models import Town
from ledger.town.rules.calendar import DAY, day_of
from ledger.town.services.guards import by_gm
from ledger.town.services.occasions import keep_occasions
from ledger.town.services.outlooks import Interval, look_ahead
from ledger.town.services.rolls import PartyDice
from ledger.town.stories import Story, sentence

PASSED = sentence("time_passed", _("Time passes until %(at)s."))


@dataclass(frozen=True)
class PassTime(PartyDice, Interval):
    accept_harm: bool = ask(pgettext_lazy("town", "Go on even if someone falls or dies"), False)


@by_gm
def pass_time(actor: Member, campaign: Campaign, action: PassTime) -> Entry:
    """Refused if anyone would fall or die, unless `accept_harm` is set. It ends any fight."""
    town = Town.of(campaign)
    end, outlooks = look_ahead(town, action)
    warnings = [text for one in outlooks for text in one.warnings(Wording(actor))]
    if warnings and not action.accept_harm:
        raise Refused(" ".join(warnings), "accept_harm")

    story = keep_occasions(Story(actor, PASSED, at=end), outlooks, action)
    for outlook in outlooks:
        sheet, passage = outlook.sheet, outlook.passage
        for words, moment in outlook.harm:
            story.say(words, who=sheet, at=moment)
        story.change(sheet, passage.body)
        if passage.night != sheet.night:
            story.edit(sheet.adventurer, **asdict(passage.night))
    story.edit(town, day=day_of(end), minute=end % DAY, **asdict(action.routine_in(town)))
    return story.post()
