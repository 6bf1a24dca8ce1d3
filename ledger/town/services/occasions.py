"""What falls due as the days pass: birthdays, dues, bank fees and mastered techniques."""

from collections.abc import Callable, Iterator
from functools import partial

from django.utils.translation import gettext_lazy as _

from campaign.chance import server_dice
from campaign.models import Member
from ledger.town import units
from ledger.town.models import Country, Technique
from ledger.town.rules.checks import check
from ledger.town.rules.facilities import YEARLY_BANK_FEE, YEARLY_DUES
from ledger.town.rules.figures import Stat
from ledger.town.rules.needs import AgeRule, age_chance
from ledger.town.services.outlooks import Outlook, checks_in
from ledger.town.services.rolls import PartyDice
from ledger.town.services.techniques import master
from ledger.town.sheets import TownSheet
from ledger.town.stories import Story, sentence

BIRTHDAY = sentence(
    "birthday",
    _("%(who)s turns %(age)d."),
    _("Take back the passing of time that brought it, or correct the age on the sheet."),
)
AGE_CHECK = sentence("age_check", _("Age check: %(roll)s."))
DUES = sentence("dues", _("%(who)s owes two guilds a year's dues, and pays %(gold)dG."))
UNPAID = sentence("unpaid", _("%(gold)dG stays unpaid."))
BANK_FEE = sentence("bank_fee", _("The bank takes its yearly fee of %(gold)dG from %(who)s."))

Occasion = Callable[[Member, TownSheet], Story | None]


def keep_occasions(passing: Story, outlooks: list[Outlook], dice: PartyDice) -> Story:
    """In the order of their days, each on the sheet that those before it leave."""
    dice.require_among(checks_in(outlooks))
    sheets, kept = {one.sheet.pk: one.sheet for one in outlooks}, []
    agenda = [
        (day, keep, one.sheet.pk)
        for one in outlooks
        for day, keep in _occasions(passing, one, dice)
    ]
    for day, keep, pk in sorted(agenda, key=lambda due: due[0]):
        if story := keep(passing.actor, sheets[pk]):
            sheets[pk] = sheets[pk].after(story.moves)
            kept.append((day, story))
    return passing.bring_about(kept)


def _occasions(passing: Story, outlook: Outlook, dice: PartyDice) -> Iterator[tuple[int, Occasion]]:
    if outlook.mastery:
        day, technique = outlook.mastery
        yield day, partial(_master, technique, day)
    for day in outlook.birthdays:
        yield day, partial(_keep_birthday, passing, dice, day)
        yield day, partial(_collect_dues, day)
    for day, country in outlook.bank_days:
        yield day, partial(_collect_bank_fee, country)


def _lives_to_see(day: int, sheet: TownSheet) -> bool:
    """After a failed age check nothing falls due, unless the GM lets them live on."""
    return day <= (sheet.adventurer.failed_day or day)


def _master(technique: Technique, day: int, actor: Member, sheet: TownSheet) -> Story | None:
    return master(technique, actor, sheet) if _lives_to_see(day, sheet) else None


def _keep_birthday(
    passing: Story, dice: PartyDice, day: int, actor: Member, sheet: TownSheet
) -> Story | None:
    """A failed check waits for the GM (ruling 146)."""
    if not _lives_to_see(day, sheet):
        return None
    age = sheet.stats[Stat.AGE] + 1
    story = Story(actor, BIRTHDAY, who=sheet, age=age).move(sheet.gain(units.STAT(Stat.AGE), 1))
    if (chance := age_chance(age, AgeRule(sheet.town.age_rule))) is not None:
        story.say(AGE_CHECK, roll=(roll := check(chance, server_dice(), dice.face(sheet, age))))
        if not roll.passed:
            passing.edit(sheet.adventurer, failed_age_check=True, failed_day=day)
    return story


def _collect_dues(day: int, actor: Member, sheet: TownSheet) -> Story | None:
    """From the purse. What it lacks is owed (ruling 152)."""
    if not _lives_to_see(day, sheet):
        return None
    paid = min(sheet.gold, YEARLY_DUES)
    story = Story(actor, DUES, who=sheet, gold=paid).move(sheet.gain(units.GOLD, -paid))
    if unpaid := YEARLY_DUES - paid:
        story.say(UNPAID, gold=unpaid).move(sheet.gain(units.ARREARS, unpaid))
    return story


def _collect_bank_fee(country: Country, actor: Member, sheet: TownSheet) -> Story | None:
    """From the deposit, and never more than it holds."""
    account = units.BANK(country.key)
    if fee := min(sheet.held[account], YEARLY_BANK_FEE):
        return Story(actor, BANK_FEE, who=sheet, gold=fee).move(sheet.gain(account, -fee))
    return None
