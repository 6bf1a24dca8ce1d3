"""What a correction that is dated back must respect: every past week still has to add up."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from django.db.models import Case, F, Q, QuerySet, Sum, When

from campaign.models import Campaign, Character
from ledger.books.models import Account, Transfer
from ledger.books.posting import Holder, Move
from ledger.books.vocabulary import kind_of


def signed_transfers(accounts: Iterable[int]) -> QuerySet[Any]:
    """Of one holder's accounts, by their ids. Each has a `change`, which is negative if paid."""
    ids = list(accounts)
    transfers = Transfer.objects.filter(Q(source__in=ids) | Q(target__in=ids)).order_by()
    return transfers.annotate(
        change=Case(When(target__in=ids, then="amount"), default=-F("amount"))
    )


def accounts_of(character: Character, units: Iterable[str]) -> list[int]:
    """The ids of those at home."""
    accounts = character.account_set.filter(unit__in=list(units), in_marsh=False)
    return list(accounts.values_list("pk", flat=True))


def joining_week(character: Character) -> int:
    """That of their opening figures, which were the first thing that they received."""
    first = Transfer.objects.filter(target=character.account_set.order_by("pk").values("pk")[:1])
    return first.values_list("entry__week", flat=True).first() or 1


def earliest_week(campaign: Campaign, moves: Iterable[Move], wanted: int) -> int:
    """The first week from `wanted` on in which `moves` leave no past week overdrawn."""
    changes = Counter[tuple[Holder | None, str]]()
    for source, target, unit, amount in moves:
        changes[source, unit] -= amount
        changes[target, unit] += amount
    earliest = wanted
    for (holder, unit), change in changes.items():
        lowest = kind_of(unit).lowest
        if holder and change < 0 and lowest is not None and earliest < campaign.week:
            account = campaign.account_set.filter(unit=unit, **holder._asdict()).first()
            earliest = _holding_since(account, lowest - change, earliest, campaign.week)
    return earliest


def _holding_since(account: Account | None, needed: int, wanted: int, today: int) -> int:
    """The first week from `wanted` on since which every week has ended with `needed`."""
    if account is None:
        return today
    later = signed_transfers([account.pk]).filter(entry__week__gt=wanted)
    balance = account.balance
    for week, net in (
        later.values_list("entry__week").annotate(net=Sum("change")).order_by("-entry__week")
    ):
        balance -= net  # as the week before ended
        if balance < needed and week <= today:
            return int(week)
    return wanted
