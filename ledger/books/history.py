"""Entries in the words of one viewer."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import islice
from typing import Any

from django.db.models import QuerySet

from campaign.models import Character, Member
from ledger.books.models import Account, Entry, Transfer
from ledger.books.vocabulary import CAUSES, Wording, kind_of

BATCH = 500


@dataclass(frozen=True)
class Change:
    """One side of a transfer. With no character, it is the lodge's."""

    character: int | None
    holder: str
    in_marsh: bool
    unit: str
    unit_name: str
    amount: int
    suffix: str

    def __str__(self) -> str:
        return f"{self.holder} {self.unit_name} {self.amount:+}{self.suffix}"


@dataclass(frozen=True)
class ShownEntry:
    id: int
    week: int
    date: str
    at: datetime
    actor: str
    cause: str
    summary: str
    reason: str
    gm_note: str | None
    changes: list[Change]
    reverses: int | None
    reversed_by: int | None
    reversible: bool

    def changes_to(self, character: Character) -> list[Change]:
        return [one for one in self.changes if one.character == character.pk]


def show_entries(entries: Iterable[Entry], viewer: Member) -> list[ShownEntry]:
    return word_entries(entries, Wording(viewer))


def show_all(entries: QuerySet[Entry], viewer: Member) -> Iterator[ShownEntry]:
    """For more entries than should be in memory at once."""
    wording, rows = Wording(viewer), entries.iterator(BATCH)
    while batch := word_entries(islice(rows, BATCH), wording):
        yield from batch


def word_entries(
    entries: Iterable[Entry], wording: Wording, units: Collection[str] | None = None
) -> list[ShownEntry]:
    """With every change or, given `units`, only the changes to those."""
    by_id = {entry.pk: entry for entry in entries}
    if not by_id:
        return []
    ids = list(by_id)
    transfers = Transfer.objects.filter(entry__in=ids)
    changes = _changes(transfers if units is None else transfers.filter(unit__in=units), wording)
    beside = Entry.objects.filter(pk__in=ids).values_list(
        "pk", "actor__name", "reversal", "reverses__cause", "reverses__details"
    )
    date, is_gm = cache(wording.viewer.campaign.rules.date), wording.viewer.is_gm
    shown = {
        pk: ShownEntry(
            id=pk,
            week=entry.week,
            date=date(entry.week),
            at=entry.at,
            actor=actor,
            cause=entry.cause,
            summary=_summary(entry, undone, wording),
            reason=entry.reason,
            gm_note=entry.gm_note if is_gm else None,
            changes=changes[pk],
            reverses=entry.reverses_id,
            reversed_by=reversal,
            reversible=not (reversal or CAUSES[entry.cause].undo_by),
        )
        for pk, actor, reversal, *undone in beside
        for entry in [by_id[pk]]
    }
    return [shown[pk] for pk in by_id]


def _summary(entry: Entry, undone: list[Any], wording: Wording) -> str:
    """`undone` is the cause and details of the entry that this one reverses, if it does."""
    if entry.reverses_id is None:
        return wording.cause(entry.cause, entry.details)
    return wording.cause(entry.cause, {"entry": entry.reverses_id, "what": wording.cause(*undone)})


def _changes(transfers: QuerySet[Transfer], wording: Wording) -> defaultdict[int, list[Change]]:
    """By entry. A page can hold thousands, so they are read as plain rows."""
    moves = transfers.values_list("entry", "source", "target", "amount")
    sides = [
        (entry, account, signed)
        for entry, source, target, amount in moves
        for account, signed in ((source, -amount), (target, amount))
        if account
    ]
    touched = Account.objects.filter(pk__in={account for _entry, account, _amount in sides})
    rows = touched.values_list("pk", "character", "character__name", "in_marsh", "unit")
    accounts, house = {row[0]: row[1:] for row in rows}, str(wording.viewer.campaign.rules.house)

    @cache  # the same packs go out and come home week after week
    def change(account: int, amount: int) -> Change:
        character, name, in_marsh, unit = accounts[account]
        words, suffix = wording.unit(unit), str(kind_of(unit).suffix)
        return Change(character, name or house, in_marsh, unit, words, amount, suffix)

    changes = defaultdict[int, list[Change]](list)
    for entry, account, amount in sides:
        changes[entry].append(change(account, amount))
    return changes
