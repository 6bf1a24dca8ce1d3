"""Finding entries: by week, by the accounts that they move, and by the words shown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.lookups import IsNull
from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.models import Member
from campaign.rules.skills import folded
from ledger.books.models import Account, Entry, Mention, Transfer
from ledger.books.vocabulary import CAUSES, Wording

MOST_TERMS = 6
_PLACEHOLDER = re.compile(r"%\(\w+\)\+?[sd]")


@dataclass(frozen=True)
class HistoryFilter:
    character: int | None = ask(_("Character"), None)
    unit: str = ask(_("Unit"), "")
    week: int | None = ask(_("Week"), None, min_value=1)
    text: str = ask(_("Search"), "")


def entries_of(viewer: Member, wanted: HistoryFilter) -> QuerySet[Entry]:
    entries = viewer.campaign.entry_set.order_by("-id")
    accounts = viewer.campaign.account_set.all()
    if wanted.character:
        accounts = accounts.filter(character=wanted.character)
    if wanted.unit:
        entries = entries.filter(moving_few(accounts.filter(unit=wanted.unit)))
    elif wanted.character:
        entries = entries.filter(moving_many(accounts) | about(character=wanted.character))
    if wanted.week:
        entries = entries.filter(week=wanted.week)
    if wanted.text:
        entries = entries.filter(mentioning(wanted.text, viewer))
    return entries


def moving_few(accounts: QuerySet[Account]) -> Q:
    """Entries that move a few accounts: found from the accounts' own transfers."""
    ids, moved = list(accounts.values_list("pk", flat=True)), Transfer.objects.order_by()
    paid, received = moved.filter(source__in=ids), moved.filter(target__in=ids)
    return Q(pk__in=paid.values("entry").union(received.values("entry"), all=True))


def moving_many(accounts: QuerySet[Account]) -> Q:
    """The same for busy accounts: each entry is tried in turn, until a page is full."""
    moved = Transfer.objects.filter(Q(source__in=accounts) | Q(target__in=accounts))
    return _has_one_of(moved)


def about(**wanted: Any) -> Q:
    """Entries with such a `Mention`."""
    return _has_one_of(Mention.objects.filter(**wanted))


def _has_one_of(rows: QuerySet[Any]) -> Q:
    # PostgreSQL would turn EXISTS into a join, through every other campaign's rows.
    first = rows.filter(entry=OuterRef("pk")).order_by().values("pk")[:1]
    return Q(IsNull(Subquery(first), False))


def mentioning(text: str, viewer: Member) -> Q:
    """Entries with every word of `text` in their reason, cause, units, holders or mentions."""
    wording = Wording(viewer)
    topics = [
        (folded(_PLACEHOLDER.sub(" ", str(words))), cause.code, details)
        for cause in CAUSES.values()
        for words, details in cause.topics(wording)
    ]
    accounts = viewer.campaign.account_set.all()
    units = {
        unit: folded(wording.unit(unit))
        for rows in (accounts, viewer.campaign.mention_set.exclude(unit=""))
        for unit in rows.values_list("unit", flat=True).distinct()
    }
    holders = dict(viewer.campaign.character_set.values_list("pk", "name"))

    def places(term: str) -> Iterator[Q]:
        for spelt in {term, folded(term)}:
            yield Q(reason__icontains=spelt) | about(name__icontains=spelt)
            if viewer.is_gm:
                yield Q(gm_note__icontains=spelt)
        term = folded(term)
        for words, cause, details in topics:
            if term in words:
                yield Q(cause=cause, **{f"details__{key}": one for key, one in details.items()})
        if moved := [unit for unit, words in units.items() if term in words]:
            yield moving_few(accounts.filter(unit__in=moved)) | about(unit__in=moved)
        if named := [pk for pk, name in holders.items() if term in folded(name)]:
            yield moving_many(accounts.filter(character__in=named)) | about(character__in=named)

    return Q(*(reduce(or_, places(term)) for term in text.split(maxsplit=MOST_TERMS - 1)))
