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
from ledger.town.rules.needs import Passage, Routine, live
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

    @property
    def today(self) -> int:
        return self.sheet.town.day

    @property
    def last_day_alive(self) -> int:
        return self.today if self.sheet.body.is_gone else day_of(self.passage.died_at or self.end)

    @property
    def birthdays(self) -> range:
        return anniversaries(self.sheet.adventurer.joined_day, self.today, self.last_day_alive)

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
        if technique is None or self.sheet.body.is_gone:
            return None
        day = max(technique.ready_day or 0, self.today)
        return (day, technique) if day <= self.last_day_alive else None

    @property
    def harm(self) -> list[tuple[Cause, int]]:
        moments = ((FALLS, self.passage.fell_at), (DIES, self.passage.died_at))
        return [(words, moment) for words, moment in moments if moment is not None]

    def warnings(self, wording: Wording) -> list[str]:
        return [wording.cause(words.code, {"who": self.sheet, "at": at}) for words, at in self.harm]


def look_ahead(town: Town, interval: Interval) -> tuple[int, list[Outlook]]:
    """The moment at which the interval ends, and what it holds for each of the party."""
    end = later(town.moment, interval.amount, interval.span)
    if end > later(town.moment, MOST_YEARS, Span.YEARS):
        message = _("At most %(years)d years can pass at once.") % {"years": MOST_YEARS}
        raise Invalid(message, "amount")
    routine, commitments = Routine(interval.meals, interval.sleep), commitments_in(town.campaign)
    return end, [
        Outlook(sheet, commitments[sheet.pk], passage, end)
        for sheet in party_of(town.campaign)
        for passage in [live(sheet.body, sheet.night, routine, town.moment, end)]
    ]
