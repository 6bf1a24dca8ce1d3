"""What falls due once a year: a birthday, the guilds' dues and each bank's fee."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.chance import server_dice
from campaign.errors import Refused
from campaign.models import Member
from ledger.books.models import Entry
from ledger.town import units
from ledger.town.models import Adventurer, Country
from ledger.town.rules.bodies import Status, afflict
from ledger.town.rules.checks import check
from ledger.town.rules.facilities import YEARLY_BANK_FEE, YEARLY_DUES
from ledger.town.rules.figures import Stat
from ledger.town.rules.needs import AgeRule, age_chance
from ledger.town.services.guards import by_gm
from ledger.town.sheets import TownSheet, town_sheet
from ledger.town.stories import FOR_GOOD, Story, sentence

BIRTHDAY = sentence("birthday", _("%(who)s turns %(age)d."), FOR_GOOD)
AGE_CHECK = sentence("age_check", _("Age check: %(roll)s."))
DUES = sentence("dues", _("%(who)s owes two guilds a year's dues, and pays %(gold)dG."))
UNPAID = sentence("unpaid", _("%(gold)dG stays unpaid."))
BANK_FEE = sentence("bank_fee", _("The bank takes its yearly fee of %(gold)dG from %(who)s."))
OLD_AGE = sentence("old_age", _("%(who)s dies of old age."))
SPARED = sentence("spared", _("%(who)s lives on."), FOR_GOOD)


def keep_birthday(actor: Member, sheet: TownSheet) -> Story:
    """A failed check waits for the GM (ruling 146)."""
    adventurer, age = sheet.adventurer, sheet.stats[Stat.AGE] + 1
    story = Story(actor, BIRTHDAY, who=sheet, age=age).move(sheet.gain(units.STAT(Stat.AGE), 1))
    chance = age_chance(age, AgeRule(sheet.town.age_rule))
    if chance is not None and not adventurer.failed_age_check:
        story.say(AGE_CHECK, roll=(roll := check(chance, server_dice())))
        if not roll.passed:
            adventurer.failed_age_check = True
            adventurer.save()
    return story


def collect_dues(actor: Member, sheet: TownSheet) -> Story:
    """From the purse. What it lacks is owed (ruling 152)."""
    paid = min(sheet.gold, YEARLY_DUES)
    story = Story(actor, DUES, who=sheet, gold=paid).move(sheet.gain(units.GOLD, -paid))
    if unpaid := YEARLY_DUES - paid:
        story.say(UNPAID, gold=unpaid).move(sheet.gain(units.ARREARS, unpaid))
    return story


def collect_bank_fee(country: Country, actor: Member, sheet: TownSheet) -> Story | None:
    """From the deposit, and never more than it holds."""
    account = units.BANK(country.key)
    if fee := min(sheet.held[account], YEARLY_BANK_FEE):
        return Story(actor, BANK_FEE, who=sheet, gold=fee).move(sheet.gain(account, -fee))
    return None


@dataclass(frozen=True)
class OldAge:
    dies: bool = ask(pgettext_lazy("town", "They die of old age"))


@by_gm
def settle_old_age(actor: Member, adventurer: Adventurer, action: OldAge) -> Entry:
    """Confirms or sets aside a failed age check."""
    if not adventurer.failed_age_check:
        raise Refused(_("No failed age check is waiting."))
    adventurer.failed_age_check = False
    adventurer.save()
    sheet = town_sheet(actor, adventurer)
    if not action.dies:
        return Story(actor, SPARED, who=sheet).post()
    return Story(actor, OLD_AGE, who=sheet).change(sheet, afflict(sheet.body, Status.DEATH)).post()
