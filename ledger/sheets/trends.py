"""Balances week by week. The window is bounded, so the cost stays flat as history grows."""

from collections import Counter, defaultdict
from itertools import accumulate
from operator import sub
from typing import Any

from django.db.models import Min, Q, QuerySet, Sum
from django.utils.translation import gettext as _

from campaign.interfaces.charts import Chart, Series
from campaign.models import Campaign, Character
from ledger.books import units
from ledger.books.balances import Balances
from ledger.books.models import Transfer
from ledger.books.vocabulary import Kind, kind_of
from ledger.sheets.causes import CORRECTION, OPENING, REDEFINITION
from ledger.sheets.sheet import Sheet

WEEKS_CHARTED = 12
# What these posted counts as always having been there.
_NO_CHANGE = (OPENING.code, CORRECTION.code, REDEFINITION.code)


def _weekly_sums(campaign: int, since: int, character: int | None, charted: Q) -> QuerySet[Any]:
    """A purse in the marsh counts as still held."""
    gained, lost = (
        Q(**{f"{side}__isnull": False, f"{side}__character": character})
        for side in ("target", "source")
    )
    recent = Transfer.objects.filter(entry__campaign=campaign, entry__week__gte=since)
    moved = (
        recent.filter(charted, gained | lost)
        .exclude(entry__cause__in=_NO_CHANGE)
        .exclude(entry__reverses__cause__in=_NO_CHANGE)
        .order_by()
    )
    net = Sum("amount", filter=gained, default=0) - Sum("amount", filter=lost, default=0)
    return moved.values_list("unit", "entry__week").annotate(net=net)


def _of_character(campaign: int, since: int, character: int) -> QuerySet[Any]:
    charted = Q(unit__in=[units.CALL, units.REQUIEM, units.MONEY, "POW"])
    return _weekly_sums(campaign, since, character, charted | Q(unit__startswith=units.SKILL("")))


def _of_lodge(campaign: int, since: int) -> QuerySet[Any]:
    return _weekly_sums(campaign, since, None, Q(unit__in=[units.FUND, units.FAME]))


class Trends:
    """What each recent week did to a character's balances or, with none, to the lodge's."""

    def __init__(self, campaign: Campaign, character: Character | None, held: Balances) -> None:
        # A campaign that moved in mid-way has no weeks before its first entry.
        first = campaign.entry_set.aggregate(week=Min("week", default=campaign.week))["week"]
        self.weeks = range(max(first, campaign.week - WEEKS_CHARTED + 1), campaign.week + 1)
        self.held = held
        self.changes = defaultdict[str, Counter[int]](Counter)  # by unit, then by week
        window = campaign.pk, self.weeks[0]
        sums = _of_character(*window, character.pk) if character else _of_lodge(*window)
        for unit, week, net in sums:
            self.changes[unit][week] = int(net)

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
