"""Time and turns that would have gone otherwise without an earlier entry.

Nothing is replayed, since dice and decisions cannot be. They are taken back first instead.
"""

from collections.abc import Callable, Iterator

from django.db.models import Q, QuerySet

from ledger.books.models import Account, Entry, Transfer
from ledger.books.vocabulary import kind_of
from ledger.town import units
from ledger.town.models import Edit
from ledger.town.rules.bodies import GONE, Status
from ledger.town.rules.calendar import anniversaries, moment_of
from ledger.town.rules.figures import Stat
from ledger.town.rules.needs import Routine
from ledger.town.services.clock import PASSED
from ledger.town.services.health import FIGHT_OVER, TURN
from ledger.town.services.occasions import BIRTHDAY, DUES
from ledger.town.services.techniques import MASTERED

POINTS = ("hp", "mp")
NEEDS = ("hunger", "sleeplessness")
_SUSPENDING = {units.STATUS(one) for one in (Status.STONE, *GONE)}
_POISON, _COMA, _CURSE, _DEATH = (
    units.STATUS(one) for one in (Status.POISON, Status.COMA, Status.CURSE, Status.DEATH)
)
_RESERVES = {units.STAT(Stat.V), units.STAT(Stat.M)}


def would_have_gone_otherwise(entry: Entry, later: QuerySet[Entry]) -> Q:
    transfers = list(entry.transfers.select_related("source", "target"))
    passings = later.filter(cause=PASSED.code)
    tied = Q(pk__in=list(_days_due(entry, transfers, passings)))
    if any(map(_matters_by_night, transfers)):
        tied |= Q(pk__in=list(_during(passings, _reckons_needs)))
    for transfer in transfers:
        tied |= Q(cause__in=_causes_stopped(transfer)) | Q(pk__in=_fell_due(transfer, later))
    return tied


def _matters_by_night(transfer: Transfer) -> bool:
    """A night does nothing for one who was healed, fed, felled or turned to stone."""
    healed = transfer.unit in POINTS and transfer.target is not None
    return healed or transfer.unit in {*NEEDS, _COMA, *_SUSPENDING}


def _causes_stopped(transfer: Transfer) -> list[str]:
    """What would have acted on a status that was lifted, or on poison that was suspended."""
    if kind_of(transfer.unit) is not units.STATUS:
        return []
    if transfer.target is None:
        if transfer.unit == _COMA:
            return [PASSED.code]
        stopped = transfer.unit not in {_CURSE, *_SUSPENDING}
    else:
        poison = Account.objects.filter(character=transfer.target.character_id, unit=_POISON)
        stopped = transfer.unit in _SUSPENDING and poison.filter(balance__gt=0).exists()
    return [PASSED.code, TURN.code, FIGHT_OVER.code] if stopped else []


def _fell_due(transfer: Transfer, later: QuerySet[Entry]) -> list[int]:
    """Dues that a spent purse could not pay, a birthday at another age, and the like."""
    if not (account := transfer.source or transfer.target):
        return []
    who = account.character_id

    def bringing(*brought: str) -> Q:
        return Q(transfers__target__character=who, transfers__target__unit__in=brought)

    if transfer.unit == units.GOLD and transfer.source:
        due = Q(cause=DUES.code) & bringing(units.ARREARS)
    elif transfer.unit == units.ARREARS:
        due = Q(cause=MASTERED.code, mentions__character=who)
    elif transfer.unit == units.STAT(Stat.AGE):
        due = Q(cause=BIRTHDAY.code) & bringing(transfer.unit)
    elif transfer.unit in _RESERVES:
        due = Q(cause=PASSED.code) & bringing(_COMA, _DEATH)
    else:
        return []
    return list(later.filter(due).values_list("pk", flat=True))


def _days_due(entry: Entry, transfers: list[Transfer], passings: QuerySet[Entry]) -> Iterator[int]:
    """Time that reached the fee of an account that it used, or the end of a technique's period."""
    campaign = entry.campaign
    sides = (side for one in transfers for side in (one.source, one.target) if side)
    banked = {(x.character_id, x.unit) for x in sides if kind_of(x.unit) is units.BANK}
    opened = [
        account.opened_day
        for account in (campaign.bankaccount_set.select_related("country") if banked else ())
        if (account.adventurer_id, units.BANK(account.country.key)) in banked
    ]
    edited = entry.edits.filter(table="technique").values("key")
    ready = [x.ready_day for x in campaign.technique_set.filter(key__in=edited) if x.ready_day]

    def reaches(clock: Edit) -> bool:
        first, last = clock.before["day"], clock.after["day"]
        fees = (anniversaries(day, first, last) for day in opened)
        return any(fees) or any(first < day <= last for day in ready)

    return _during(passings, reaches) if opened or ready else iter(())


def _reckons_needs(clock: Edit) -> bool:
    start, end = (moment_of(at["day"], at["minute"]) for at in (clock.before, clock.after))
    routine = Routine(clock.after["meals_since"], clock.after["sleep_since"])
    return routine.next_reckoning(start) <= end


def _during(passings: QuerySet[Entry], happened: Callable[[Edit], bool]) -> Iterator[int]:
    """Those in which it happened, or that are too old to say."""
    clocks = {edit.entry_id: edit for edit in Edit.objects.filter(entry__in=passings, table="town")}
    for pk in passings.values_list("pk", flat=True):
        if pk not in clocks or happened(clocks[pk]):
            yield pk
