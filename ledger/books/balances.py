"""Reading balances: now, from the stored figures, or as a past week ended."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from django.db.models import Q, QuerySet, Sum

from campaign import sql
from campaign.models import Campaign, Character
from ledger.books.models import Account, Entry, Transfer
from ledger.books.posting import LODGE, Holder

Balances = Counter[str]  # by unit; one that is not held reads as 0

_FEW_WEEKS = 12
_HELD = """SELECT id, character_id, in_marsh, unit, balance FROM ledger_account
    WHERE balance <> 0 AND"""
_HELD_BY_LODGE = f"{_HELD} campaign_id = %s AND character_id IS NULL"
_Row = tuple[int, int | None, bool, str, int]


def character_balances(
    characters: Iterable[Character], week: int | None = None
) -> defaultdict[Holder, Balances]:
    party = list(characters)
    if not (ids := [one.pk for one in party]):
        return _by_holder([])
    if week is None:
        return _by_holder(sql.execute(f"{_HELD} character_id IN {sql.blanks(len(ids))}", ids))
    return _by_holder(_as_of(week, party[0].campaign, Q(character__in=ids)))


def lodge_balances(campaign: Campaign, week: int | None = None) -> Balances:
    if week is None:
        return _by_holder(sql.execute(_HELD_BY_LODGE, [campaign.pk]))[LODGE]
    return _by_holder(_as_of(week, campaign, Q(campaign=campaign, character=None)))[LODGE]


def net_changes(
    accounts: QuerySet[Account] | list[int] | None, transfers: QuerySet[Transfer]
) -> Counter[int]:
    """What `transfers` did to each of `accounts`, or else to every account, by its id."""
    changes = Counter[int]()
    for side, sign in (("target", 1), ("source", -1)):
        among = {f"{side}__isnull": False} if accounts is None else {f"{side}__in": accounts}
        sums = transfers.filter(**among).order_by().values_list(side)
        for account, total in sums.annotate(Sum("amount")):
            changes[account] += sign * int(total)
    return changes


def moved_by(entries: QuerySet[Entry] | list[int]) -> defaultdict[int, Balances]:
    """What a few entries gave, less what they took: by character, then by unit."""
    moved = defaultdict[int, Balances](Counter)
    transfers = Transfer.objects.filter(entry__in=entries)
    sides = transfers.values_list("source__character", "target__character", "unit", "amount")
    for giver, taker, unit, amount in sides:
        moved[giver][unit] -= amount
        moved[taker][unit] += amount
    return moved


def not_yet_received(campaign: Campaign) -> defaultdict[int, Balances]:
    """In a reopened week, what each character gains in the next one, and so cannot spend yet."""
    later = campaign.entry_set.filter(week__gt=campaign.week).order_by()
    moved = moved_by(list(later.values_list("pk", flat=True)))
    return defaultdict(Counter, {who: +units for who, units in moved.items()})


def _as_of(week: int, campaign: Campaign, owned: Q) -> list[_Row]:
    """Counted from the nearer end of the history: up from nothing, or back from today."""
    columns = "pk", "character", "in_marsh", "unit", "balance"
    accounts: list[_Row] = list(Account.objects.filter(owned).values_list(*columns))
    early, entries = week < campaign.week // 2, campaign.entry_set
    between = entries.filter(week__lte=week) if early else entries.filter(week__gt=week)
    if min(week, campaign.week - week) <= _FEW_WEEKS:
        # A few weeks hold fewer transfers than these accounts' whole history does. The ids are
        # read first because PostgreSQL plans a subquery as if it held every campaign's entries.
        few = list(between.values_list("pk", flat=True))
        moved = net_changes(None, Transfer.objects.filter(entry__in=few))
    else:
        own = [row[0] for row in accounts]
        moved = net_changes(own, Transfer.objects.filter(entry__in=between))
    return [
        (pk, character, in_marsh, unit, moved[pk] if early else balance - moved[pk])
        for pk, character, in_marsh, unit, balance in accounts
    ]


def _by_holder(accounts: Iterable[_Row]) -> defaultdict[Holder, Balances]:
    held = defaultdict[tuple[int | None, bool], Balances](Counter)
    for _pk, character, in_marsh, unit, balance in accounts:
        held[character, in_marsh][unit] = balance
    return defaultdict(Counter, {Holder(*holder): units for holder, units in held.items()})
