"""Balances week by week. The window is bounded, so the cost stays flat as history grows."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate
from operator import sub

from django.db.models import Exists, Min, OuterRef, Q
from django.utils.translation import gettext as _

from campaign.interfaces.charts import Chart, Series
from campaign.models import Campaign, Character
from ledger.books import units
from ledger.books.balances import Balances
from ledger.books.models import Entry, Transfer
from ledger.books.vocabulary import Kind, kind_of
from ledger.sheets.causes import CORRECTION, OPENING, REDEFINITION
from ledger.sheets.sheet import Sheet

WEEKS_CHARTED = 12
# What these posted counts as always having been there.
_NO_CHANGE = (OPENING.code, CORRECTION.code, REDEFINITION.code)
_OF_A_CHARACTER = Q(unit__in=[units.CALL, units.REQUIEM, units.MONEY, "POW"]) | Q(
    unit__startswith=units.SKILL("")
)
_OF_THE_LODGE = Q(unit__in=[units.FUND, units.FAME])
_BATCH = 10_000  # entries in one query: SQLite takes at most 32,766 parameters


def _changes(
    campaign: Campaign, character: Character | None, since: int
) -> Iterator[tuple[str, int, int]]:
    """The unit, week and size of each. A purse in the marsh counts as still held.

    The entries are read first: given one join, PostgreSQL scans every campaign's transfers.
    """
    recent = campaign.entry_set.filter(week__gte=since).exclude(cause__in=_NO_CHANGE)
    undoes_no_change = Entry.objects.filter(pk=OuterRef("reverses"), cause__in=_NO_CHANGE)
    recent = recent.filter(Q(reverses=None) | ~Exists(undoes_no_change))
    weeks = dict(recent.values_list("pk", "week"))
    charted = _OF_A_CHARACTER if character else _OF_THE_LODGE
    accounts = campaign.account_set.filter(charted, character=character)
    held, entries = dict(accounts.values_list("pk", "unit")), list(weeks)
    for start in range(0, len(entries), _BATCH):
        moved = Transfer.objects.filter(charted, entry__in=entries[start : start + _BATCH])
        rows = moved.order_by().values_list("entry", "source", "target", "amount")
        for entry, source, target, amount in rows:
            for account, change in ((source, -amount), (target, amount)):
                if account in held:
                    yield held[account], weeks[entry], change


class Trends:
    """What each recent week did to a character's balances or, with none, to the lodge's."""

    def __init__(self, campaign: Campaign, character: Character | None, held: Balances) -> None:
        # A campaign that moved in mid-way has no weeks before its first entry.
        first = campaign.entry_set.aggregate(week=Min("week", default=campaign.week))["week"]
        self.weeks = range(max(first, campaign.week - WEEKS_CHARTED + 1), campaign.week + 1)
        self.held = held
        self.changes = defaultdict[str, Counter[int]](Counter)  # by unit, then by week
        for unit, week, change in _changes(campaign, character, self.weeks[0]):
            self.changes[unit][week] += change

    def balances(self, unit: str) -> list[int]:
        """As each week ended; the last is today's."""
        undone = (self.changes[unit][week] for week in reversed(self.weeks[1:]))
        return list(accumulate(undone, sub, initial=self.held[unit]))[::-1]

    def gains(self, family: Kind) -> list[int]:
        moved = [by_week for unit, by_week in self.changes.items() if kind_of(unit) is family]
        return [sum(by_week[week] for by_week in moved) for week in self.weeks]

    def chart(self, unit: str, limit: Series | None = None) -> Chart:
        kind = kind_of(unit)
        return Chart(self.weeks, Series(kind.words, self.balances(unit), str(kind.suffix)), limit)


def character_charts(campaign: Campaign, sheet: Sheet) -> list[Chart]:
    held = sheet.balances.copy()
    held.update(sheet.in_marsh)
    trends = Trends(campaign, sheet.character, held)
    madness = Series(_("Madness line (POW)"), trends.balances("POW"))
    learned = accumulate(trends.gains(units.SKILL))
    return [
        trends.chart(units.CALL, None if sheet.character.leader else madness),
        trends.chart(units.REQUIEM),
        trends.chart(units.MONEY),
        Chart(trends.weeks, Series(_("Skill growth"), list(learned), "%"), as_bars=True),
    ]


def lodge_charts(campaign: Campaign, held: Balances) -> list[Chart]:
    trends = Trends(campaign, None, held)
    return [trends.chart(units.FUND), trends.chart(units.FAME)]
