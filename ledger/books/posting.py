"""The only code that writes entries and balances. Services call it, under the campaign's lock."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from campaign.errors import Refused
from campaign.models import Character, Member
from campaign.writes import holding
from ledger.books.models import Account, Entry, Transfer
from ledger.books.vocabulary import Cause, Wording, kind_of


class Holder(NamedTuple):
    character_id: int | None
    in_marsh: bool = False


LODGE = Holder(None)
WORLD = None


class Move(NamedTuple):
    """A transfer to be. A negative amount runs the other way, and zero is left out."""

    source: Holder | None
    target: Holder | None
    unit: str
    amount: int


class Posting(NamedTuple):
    """An entry to be."""

    cause: Cause
    moves: Iterable[Move]
    details: Mapping[str, Any] | None = None
    reason: str = ""
    gm_note: str = ""
    week: int | None = None
    reverses: Entry | None = None


_Holding = tuple[Holder, str]  # who holds, and which unit


class Overdrawn(Refused):
    def __init__(self, message: str, account: Account) -> None:
        super().__init__(message)
        self.account = account


def gain(holder: Character | Holder, unit: str, amount: int) -> Move:
    """From the world or, when negative, to it."""
    return Move(WORLD, Holder(holder.pk) if isinstance(holder, Character) else holder, unit, amount)


def holder_of(account: Account | None) -> Holder | None:
    return Holder(account.character_id, account.in_marsh) if account else WORLD


def post(
    actor: Member,
    cause: Cause,
    moves: Iterable[Move],
    details: Mapping[str, Any] | None = None,
    *,
    reason: str = "",
    gm_note: str = "",
    week: int | None = None,
    reverses: Entry | None = None,
) -> Entry:
    """Refuses the whole entry if it would leave any account below its unit's lowest."""
    return post_all(actor, [Posting(cause, moves, details, reason, gm_note, week, reverses)])[0]


def post_all(actor: Member, postings: Sequence[Posting]) -> list[Entry]:
    """An entry for each, checked in order, in no more statements than one entry takes."""
    moves = [_forward(posting.moves) for posting in postings]
    with holding(actor.campaign):
        accounts = _apply(actor, [_changes(each) for each in moves])
        entries = [_entry(actor, posting) for posting in postings]
        Entry.objects.bulk_create(entries)
        transfers = (
            Transfer(
                entry_id=entry.pk,
                source_id=source and accounts[source, unit].pk,
                target_id=target and accounts[target, unit].pk,
                unit=unit,
                amount=amount,
            )
            for entry, each in zip(entries, moves, strict=True)
            for source, target, unit, amount in each
        )
        Transfer.objects.bulk_create(transfers)
    return entries


def _forward(moves: Iterable[Move]) -> list[Move]:
    return [
        move if move.amount > 0 else Move(move.target, move.source, move.unit, -move.amount)
        for move in moves
        if move.amount
    ]


def _changes(moves: list[Move]) -> Counter[_Holding]:
    changes: Counter[_Holding] = Counter()
    for source, target, unit, amount in moves:
        if source:
            changes[source, unit] -= amount
        if target:
            changes[target, unit] += amount
    return changes


def _entry(actor: Member, posting: Posting) -> Entry:
    return Entry(
        campaign=actor.campaign,
        week=posting.week or actor.campaign.week,
        actor=actor,
        cause=posting.cause.code,
        details=posting.details or {},
        reason=posting.reason,
        gm_note=posting.gm_note,
        reverses=posting.reverses,
    )


def _apply(actor: Member, entries: list[Counter[_Holding]]) -> dict[_Holding, Account]:
    """Writes nothing unless every entry can be paid."""
    accounts = _accounts(actor.campaign_id, [held for changes in entries for held in changes])
    for changes in entries:
        for (holder, unit), change in changes.items():
            account, lowest = accounts[holder, unit], kind_of(unit).lowest
            if change < 0 and lowest is not None and account.balance + change < lowest:
                raise _overdrawn(actor, account, -change)
            account.balance += change
    Account.objects.bulk_update([one for one in accounts.values() if one.pk], ["balance"])
    Account.objects.bulk_create(account for account in accounts.values() if not account.pk)
    return accounts


def _accounts(campaign: int, wanted: list[_Holding]) -> dict[_Holding, Account]:
    units = list({unit for _holder, unit in wanted})
    owners = {holder.character_id for holder, _unit in wanted}
    # Two plain queries, each served by its own unique index.
    found = list(Account.objects.filter(character__in=owners - {None}, unit__in=units))
    if None in owners:
        found += Account.objects.filter(campaign=campaign, character=None, unit__in=units)
    stored = {(holder_of(account), account.unit): account for account in found}
    return {
        (holder, unit): stored.get((holder, unit))
        or Account(campaign_id=campaign, unit=unit, **holder._asdict())
        for holder, unit in wanted
    }


def _overdrawn(actor: Member, account: Account, needed: int) -> Overdrawn:
    message = _("%(holder)s has only %(held)d of %(unit)s, and this takes %(needed)d.") % {
        "holder": account.character or actor.campaign.rules.house,
        "unit": Wording(actor).unit(account.unit),
        "held": account.balance,
        "needed": needed,
    }
    away = Account.objects.filter(
        campaign=actor.campaign_id, character=account.character, unit=account.unit, in_marsh=True
    )
    if not account.in_marsh and away.filter(balance__gt=0).exists():
        message += " " + _("The rest is with the expedition.")
    return Overdrawn(message, account)
