"""The only code that writes entries and balances. Services call it, under the campaign's lock."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from campaign import sql
from campaign.errors import Refused
from campaign.models import Character, Member
from campaign.writes import holding
from ledger.books.models import Account, Entry
from ledger.books.vocabulary import Cause, Wording, kind_of


class Holder(NamedTuple):
    character_id: int | None
    in_marsh: bool = False


LODGE = Holder(None)
WORLD = None


class Move(NamedTuple):
    """A transfer before it is posted. A negative amount runs the other way; zero is skipped."""

    source: Holder | None
    target: Holder | None
    unit: str
    amount: int


class Posting(NamedTuple):
    """An entry before it is posted."""

    cause: Cause
    moves: Iterable[Move]
    details: Mapping[str, Any] | None = None
    reason: str = ""
    gm_note: str = ""
    week: int | None = None
    reverses: Entry | None = None


_Holding = tuple[Holder, str]  # who holds, and which unit

# A character's accounts and the lodge's have a unique index each, and an upsert names only one.
_ADD_TO = """
    INSERT INTO ledger_account (campaign_id, character_id, in_marsh, unit, balance) VALUES {{rows}}
    ON CONFLICT {index} DO UPDATE SET balance = ledger_account.balance + excluded.balance
    RETURNING id, character_id, in_marsh, unit, balance"""
_ADD_TO_CHARACTERS = _ADD_TO.format(index="(character_id, unit, in_marsh)")
_ADD_TO_LODGE = _ADD_TO.format(index="(campaign_id, unit, in_marsh) WHERE character_id IS NULL")
_ADD_ENTRIES = """
    INSERT INTO ledger_entry
    (campaign_id, actor_id, at, week, cause, details, reason, gm_note, reverses_id)
    VALUES {rows} RETURNING id"""
_ADD_TRANSFERS = """
    INSERT INTO ledger_transfer (entry_id, source_id, target_id, unit, amount) VALUES {rows}"""


class Overdrawn(Refused):
    def __init__(self, message: str, account: Account) -> None:
        super().__init__(message)
        self.account = account


def gain(holder: Character | Holder, unit: str, amount: int) -> Move:
    """A move from the outside world to the holder. A negative amount is a loss."""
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
        entries = _record(actor, postings)
        transfers = [
            (
                entry.pk,
                source and accounts[source, unit],
                target and accounts[target, unit],
                unit,
                n,
            )
            for entry, each in zip(entries, moves, strict=True)
            for source, target, unit, n in each
        ]
        sql.insert(_ADD_TRANSFERS, transfers)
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


def _apply(actor: Member, entries: list[Counter[_Holding]]) -> dict[_Holding, int]:
    """Moves the balances, unless an entry cannot be paid in its turn. Gives the accounts' ids."""
    total = Counter[_Holding]()
    for changes in entries:
        total.update(changes)
    # The upsert returns the new balances. Subtracting gives the old ones without a SELECT.
    ids, balances = {}, {}
    for pk, character, in_marsh, unit, balance in _add(actor.campaign_id, total):
        held = Holder(character, bool(in_marsh)), unit
        ids[held], balances[held] = pk, balance - total[held]
    for changes in entries:
        for held, change in changes.items():
            lowest = kind_of(held[1]).lowest
            if change < 0 and lowest is not None and balances[held] + change < lowest:
                # The caller may catch the refusal and carry on in the same transaction.
                _add(actor.campaign_id, {one: -amount for one, amount in total.items()})
                raise _overdrawn(actor, Account.objects.get(pk=ids[held]), balances[held], -change)
            balances[held] += change
    return ids


def _add(campaign: int, changes: Mapping[_Holding, int]) -> list[Any]:
    """Opens any account that is missing."""
    rows = [(campaign, *holder, unit, change) for (holder, unit), change in changes.items()]
    own = sql.insert(_ADD_TO_CHARACTERS, [row for row in rows if row[1]])
    return own + sql.insert(_ADD_TO_LODGE, [row for row in rows if not row[1]])


def _record(actor: Member, postings: Sequence[Posting]) -> list[Entry]:
    now = timezone.now()
    entries = [
        Entry(
            campaign=actor.campaign,
            actor=actor,
            at=now,
            week=posting.week or actor.campaign.week,
            cause=posting.cause.code,
            details=posting.details or {},
            reason=posting.reason,
            gm_note=posting.gm_note,
            reverses=posting.reverses,
        )
        for posting in postings
    ]
    common = actor.campaign_id, actor.pk, sql.timestamp(now)
    rows = [
        (
            *common,
            e.week,
            e.cause,
            json.dumps(e.details),
            str(e.reason),
            str(e.gm_note),
            e.reverses_id,
        )
        for e in entries
    ]
    # Both databases give out ids in the order of the rows.
    for entry, (pk,) in zip(entries, sorted(sql.insert(_ADD_ENTRIES, rows)), strict=True):
        entry.pk = pk
    return entries


def _overdrawn(actor: Member, account: Account, held: int, needed: int) -> Overdrawn:
    message = _("%(holder)s has only %(held)d of %(unit)s, and this takes %(needed)d.") % {
        "holder": account.character or actor.campaign.rules.house,
        "unit": Wording(actor).unit(account.unit),
        "held": held,
        "needed": needed,
    }
    away = Account.objects.filter(
        campaign=actor.campaign_id, character=account.character, unit=account.unit, in_marsh=True
    )
    if not account.in_marsh and away.filter(balance__gt=0).exists():
        message += " " + _("The rest is with the expedition.")
    return Overdrawn(message, account)
