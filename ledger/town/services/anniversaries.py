"""The GM's ruling on a failed age check."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.errors import Refused
from campaign.models import Member
from ledger.books.models import Entry
from ledger.town.models import Adventurer
from ledger.town.rules.bodies import Status, afflict
from ledger.town.services.guards import by_gm
from ledger.town.services.occasions import keep_occasions
from ledger.town.services.outlooks import look_back
from ledger.town.services.rolls import PartyDice
from ledger.town.sheets import town_sheet
from ledger.town.stories import Story, sentence

OLD_AGE = sentence("old_age", _("%(who)s dies of old age."))
SPARED = sentence("spared", _("%(who)s lives on."))


@dataclass(frozen=True)
class OldAge(PartyDice):
    dies: bool = ask(pgettext_lazy("town", "They die of old age"))


@by_gm
def settle_old_age(actor: Member, adventurer: Adventurer, action: OldAge) -> Entry:
    """They die at the age of the failed check, or else keep the birthdays that have come since."""
    if not adventurer.failed_age_check:
        raise Refused(_("No failed age check is waiting."))
    sheet = town_sheet(actor, adventurer)
    missed = look_back(sheet)
    story = Story(actor, OLD_AGE if action.dies else SPARED, who=sheet)
    story.edit(adventurer, failed_age_check=False, failed_day=None)
    if action.dies:
        return story.change(sheet, afflict(sheet.body, Status.DEATH)).post()
    return keep_occasions(story, [missed], action).post()
