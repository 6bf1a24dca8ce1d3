"""What an interval holds for each character. Nothing here rolls or writes."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.errors import Invalid
from campaign.models import Campaign
from ledger.books.vocabulary import Cause, Wording
from ledger.town.models import BankAccount, Country, Technique, Town
from ledger.town.rules.calendar import Span, anniversaries, day_of, later
from ledger.town.rules.figures import Stat
from ledger.town.rules.needs import Passage, Routine, live
from ledger.town.services.rolls import Checks, age_checks
from ledger.town.sheets import TownSheet, party_of
from ledger.town.stories import sentence

MOST_YEARS = 50

FALLS = sentence("falls", _("%(who)s falls into a coma: %(at)s."))
DIES = sentence("dies", _("%(who)s dies: %(at)s."))


@dataclass(frozen=True)
class Interval:
    amount: int = ask(pgettext_lazy("town", "How long"), min_value=1, max_value=1_000_000)
    span: Span = ask(pgettext_lazy("town", "Unit"))
    meals: bool = ask(pgettext_lazy("town", "Everyone eats each day"), True)
    sleep: bool = ask(pgettext_lazy("town", "Everyone sleeps each night"), True)

    def routine_in(self, town: Town) -> Routine:
        return town.routine.continued(town.moment, meals=self.meals, sleep=self.sleep)


@dataclass
class Commitments:
    """What a character has begun that the calendar will come back to."""

    accounts: list[BankAccount] = field(default_factory=list)
    technique: Technique | None = None


def commitments_in(campaign: Campaign) -> defaultdict[int, Commitments]:
    """By character."""
    commitments = defaultdict[int, Commitments](Commitments)
    for account in campaign.bankaccount_set.select_related("country").order_by("id"):
        commitments[account.adventurer_id].accounts.append(account)
    under_way = campaign.technique_set.filter(progress=Technique.Progress.UNDER_WAY)
    for technique in under_way.select_related("adventurer__character"):
        commitments[technique.adventurer_id].technique = technique
    return commitments


@dataclass(frozen=True)
class Outlook:
    sheet: TownSheet
    commitments: Commitments
    passage: Passage
    end: int
    today: int  # all that fell due up to this day has been kept
    last_day_alive: int

    @property
    def birthdays(self) -> range:
        return anniversaries(self.sheet.adventurer.joined_day, self.today, self.last_day_alive)

    @property
    def ages(self) -> range:
        """Those that they reach."""
        first = self.sheet.stats[Stat.AGE] + 1
        return range(first, first + len(self.birthdays))

    @property
    def checks(self) -> Checks:
        return age_checks(self.sheet, self.ages)

    @property
    def bank_days(self) -> list[tuple[int, Country]]:
        return [
            (day, account.country)
            for account in self.commitments.accounts
            for day in anniversaries(account.opened_day, self.today, day_of(self.end))
        ]

    @property
    def mastery(self) -> tuple[int, Technique] | None:
        """The technique whose period runs out, and the day."""
        technique = self.commitments.technique
        if technique is None:
            return None
        day = max(technique.ready_day or 0, self.today)
        alive = day <= self.last_day_alive and not self.sheet.body.is_gone
        return (day, technique) if alive else None

    @property
    def harm(self) -> list[tuple[Cause, int]]:
        moments = ((FALLS, self.passage.fell_at), (DIES, self.passage.died_at))
        return [(words, moment) for words, moment in moments if moment is not None]

    def warnings(self, wording: Wording) -> list[str]:
        return [wording.cause(words.code, {"who": self.sheet, "at": at}) for words, at in self.harm]


def checks_in(outlooks: list[Outlook]) -> Checks:
    return {key: words for outlook in outlooks for key, words in outlook.checks.items()}


def look_ahead(town: Town, interval: Interval) -> tuple[int, list[Outlook]]:
    """The moment at which the interval ends, and what it holds for each of the party."""
    end = later(town.moment, interval.amount, interval.span)
    if end > later(town.moment, MOST_YEARS, Span.YEARS):
        message = _("At most %(years)d years can pass at once.") % {"years": MOST_YEARS}
        raise Invalid(message, "amount")
    routine, commitments = interval.routine_in(town), commitments_in(town.campaign)
    outlooks = []
    for sheet in party_of(town.campaign):
        passage = live(sheet.body, sheet.night, routine, town.moment, end)
        ageing = not (sheet.body.is_gone or sheet.adventurer.failed_age_check)
        last_day = day_of(passage.died_at or end) if ageing else town.day
        outlooks.append(Outlook(sheet, commitments[sheet.pk], passage, end, town.day, last_day))
    return end, outlooks


def look_back(sheet: TownSheet) -> Outlook:
    """What has waited since a failed age check. The banks have not."""
    town, since = sheet.town, sheet.adventurer.failed_day or sheet.town.day
    waiting = Commitments(technique=commitments_in(town.campaign)[sheet.pk].technique)
    last_day = since if sheet.body.is_gone else town.day
    return Outlook(sheet, waiting, Passage(sheet.body, sheet.night), town.moment, since, last_day)
