"""What is to come: the dates that fall due, and what a stretch of time would do."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaign.models import Campaign, Member
from ledger.books.vocabulary import Wording
from ledger.town import units
from ledger.town.models import Town
from ledger.town.rules.bodies import Status
from ledger.town.rules.calendar import next_anniversary
from ledger.town.rules.careers import is_held_back
from ledger.town.rules.facilities import YEARLY_BANK_FEE, YEARLY_DUES
from ledger.town.rules.needs import AgeRule, age_chance
from ledger.town.services.outlooks import (
    Commitments,
    Interval,
    Outlook,
    checks_in,
    commitments_in,
    look_ahead,
)
from ledger.town.sheets import TownSheet
from ledger.town.words import date, when


def coming_up(campaign: Campaign, party: list[TownSheet]) -> list[tuple[str, str, list[TownSheet]]]:
    """Each date on which something next falls due, what, and for whom."""
    commitments, whom = commitments_in(campaign), defaultdict(list)
    for sheet in party:
        for due in _next_dates(sheet, commitments[sheet.pk]):
            whom[due].append(sheet)
    return [(date(day), what, whom[day, what]) for day, what in sorted(whom)]


def _next_dates(sheet: TownSheet, commitments: Commitments) -> Iterator[tuple[int, str]]:
    today = sheet.town.day
    if not sheet.body.is_gone:
        birthday = next_anniversary(sheet.adventurer.joined_day, today)
        yield birthday, _("Birthday, and 200G of guild dues")
    for account in commitments.accounts:
        if sheet.held[units.BANK(account.country.key)]:
            yield next_anniversary(account.opened_day, today), _("The bank's fee of 50G")
    if technique := commitments.technique:
        yield technique.ready_day or today, technique.name


@dataclass(frozen=True)
class TownProspect:
    character: int
    name: str
    warnings: list[str]
    hp: int
    statuses: list[Status]
    hunger: int
    sleeplessness: int
    dues: int
    unpaid: int  # of all dues, once the purse is empty
    bank_fees: int
    age_checks: list[int]
    technique: str | None


@dataclass(frozen=True)
class TimeForecast:
    until: str
    harmful: bool
    prospects: list[TownProspect]
    checks: dict[str, str]  # the keys that `rolls` may have, and what each stands for


def forecast_time(viewer: Member, interval: Interval) -> TimeForecast:
    end, outlooks = look_ahead(Town.of(viewer.campaign), interval)
    prospects = [_prospect(outlook, Wording(viewer)) for outlook in outlooks]
    checks = checks_in(outlooks)
    return TimeForecast(when(end), any(one.warnings for one in prospects), prospects, checks)


def _prospect(outlook: Outlook, wording: Wording) -> TownProspect:
    sheet, body, years = outlook.sheet, outlook.passage.body, len(outlook.birthdays)
    chances = (age_chance(age, AgeRule(sheet.town.age_rule)) for age in outlook.ages)
    fees = Counter(units.BANK(country.key) for _day, country in outlook.bank_days)
    return TownProspect(
        character=sheet.pk,
        name=str(sheet),
        warnings=outlook.warnings(wording),
        hp=body.hp,
        statuses=[status for status in Status if status in body.statuses],
        hunger=body.hunger,
        sleeplessness=body.sleeplessness,
        dues=years * YEARLY_DUES,
        unpaid=_unpaid_before(outlook.last_day_alive + 1, outlook),
        bank_fees=sum(min(sheet.held[unit], n * YEARLY_BANK_FEE) for unit, n in fees.items()),
        age_checks=[chance for chance in chances if chance is not None],
        technique=_mastered(outlook),
    )


def _unpaid_before(day: int, outlook: Outlook) -> int:
    dues = YEARLY_DUES * sum(birthday < day for birthday in outlook.birthdays)
    return outlook.sheet.held[units.ARREARS] + max(0, dues - outlook.sheet.gold)


def _mastered(outlook: Outlook) -> str | None:
    if outlook.mastery is None:
        return None
    day, technique = outlook.mastery
    held_back = is_held_back(technique.learning, _unpaid_before(day, outlook))
    return None if held_back else technique.name
