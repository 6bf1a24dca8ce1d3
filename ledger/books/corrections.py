"""Putting the books right without rewriting them."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaign.actions import LONG_TEXT, ask
from campaign.errors import Invalid, Refused
from campaign.models import Campaign, Character, Member
from campaign.permissions import gm_only
from campaign.rulesets import SHARED
from campaign.services.profiles import character_in
from campaign.writes import service
from ledger.books.models import Entry, Transfer
from ledger.books.posting import LODGE, Move, Overdrawn, gain, holder_of, post
from ledger.books.timeline import earliest_week, joining_week
from ledger.books.vocabulary import CAUSES, Cause, Wording, kind_of

ADJUSTMENT = Cause("adjustment", _("GM's adjustment"))
REVERSAL = Cause(
    "reversal",
    _("Reversal of #%(entry)d: %(what)s"),
    undo_by=_("A reversal cannot be reversed. Post an adjustment instead."),
)
NAMED_DEPENDANTS = 5
MOST_DRAWINGS = 500
_NOT_JOINED = _("The character had not joined yet. The earliest date is %(date)s.")
_TOO_LITTLE = _("There was not that much to take then. The earliest date is %(date)s.")


@dataclass(frozen=True)
class Adjust:
    character: int | None = ask(
        _("Character"), None, help_text=_("Leave it empty for what no character holds.")
    )
    unit: str = ask(_("Unit"))
    amount: int = ask(_("Amount"), help_text=_("A negative amount takes away."))
    reason: str = ask(_("Reason"), help_text=_("Players can read this."))
    week: int | None = ask(
        _("Week"), None, min_value=1, help_text=_("To date a correction back. Empty is now.")
    )
    gm_note: str = ask(_("GM's private note"), "", max_length=LONG_TEXT)


@service(gm_only, rulesets=SHARED)
def adjust(actor: Member, campaign: Campaign, action: Adjust) -> Entry:
    """Adds to, or takes from, any number of a character or of the lodge."""
    if not Wording(actor).is_adjustable(action.unit):
        raise Invalid(_("There is no such unit."), "unit")
    if not action.amount:
        raise Invalid(_("The amount cannot be 0."), "amount")
    if action.week and action.week > campaign.week:
        raise Invalid(_("That date has not come yet."), "week")
    kind = kind_of(action.unit)
    if action.character is None and not kind.for_lodge:
        raise Invalid(_("Choose the character who holds this."), "character")
    if action.character is not None and not kind.for_characters:
        raise Invalid(_("No character holds this, so name none."), "character")
    holder = (
        LODGE if action.character is None else character_in(campaign, action.character, "character")
    )
    if kind.ceiling and action.amount > 0:
        accounts = campaign.account_set.filter(character=action.character, unit=action.unit)
        if sum(accounts.values_list("balance", flat=True)) + action.amount > kind.ceiling:
            message = _("An adjustment cannot raise this above %(limit)d.")
            raise Invalid(message % {"limit": kind.ceiling}, "amount")
    moves = [gain(holder, action.unit, action.amount)]
    if action.week and action.week < campaign.week:
        joined = joining_week(holder) if isinstance(holder, Character) else 1
        _require_dated_from(campaign, joined, action.week, _NOT_JOINED)
        bearable = earliest_week(campaign, moves, action.week)
        _require_dated_from(campaign, bearable, action.week, _TOO_LITTLE)
    return post(
        actor, ADJUSTMENT, moves, reason=action.reason, gm_note=action.gm_note, week=action.week
    )


def _require_dated_from(campaign: Campaign, earliest: int, week: int, why: StrOrPromise) -> None:
    if week < earliest:
        raise Refused(why % {"date": campaign.rules.date(earliest)}, "week")


@dataclass(frozen=True)
class Reverse:
    reason: str = ask(_("Reason"), help_text=_("Players can read this."))


@service(gm_only, rulesets=SHARED)
def reverse_entry(actor: Member, entry: Entry, action: Reverse) -> Entry:
    """Posts the opposite of an entry. Both stay in the history."""
    if undo_by := CAUSES[entry.cause].undo_by:
        raise Refused(undo_by)
    actor.campaign.rules.before_reversal(actor, entry)
    reversal = post_reversal(actor, entry, action.reason)
    actor.campaign.rules.after_reversal(actor, reversal)
    return reversal


def post_reversal(actor: Member, entry: Entry, reason: str) -> Entry:
    """Dated in the entry's own week, so that past sheets read as if it had never been.

    If what it gave was spent and only later made up, the reversal is dated then.
    """
    if Entry.objects.filter(reverses=entry).exists():
        raise Refused(_("This entry has already been reversed."))
    moves = [
        Move(holder_of(transfer.target), holder_of(transfer.source), transfer.unit, transfer.amount)
        for transfer in entry.transfers.select_related("source", "target")
    ]
    week = earliest_week(actor.campaign, moves, entry.week)
    try:
        return post(actor, REVERSAL, moves, reason=reason, week=week, reverses=entry)
    except Overdrawn as short:
        named = name_entries(_drawn_since(entry, [short.account.pk]), actor)
        message = _("%(shortfall)s These later entries depend on it: %(entries)s")
        raise Refused(message % {"shortfall": short.message, "entries": named}) from short


def name_entries(entries: QuerySet[Entry], viewer: Member) -> str:
    """The first few, for a refusal."""
    wording = Wording(viewer)
    return " / ".join(
        f"{entry} {wording.cause(entry.cause, entry.details)} {entry.reason}".strip()
        for entry in entries[:NAMED_DEPENDANTS]
    )


def dependants(entry: Entry) -> QuerySet[Entry]:
    """Later entries, still standing, that drew on an account which this one filled."""
    filled = entry.transfers.exclude(target=None).values_list("target", flat=True)
    return _drawn_since(entry, list(filled))


def _drawn_since(entry: Entry, accounts: list[int]) -> QuerySet[Entry]:
    # Read first: as nested subqueries, stale statistics gave PostgreSQL a plan that took seconds.
    drawn = Transfer.objects.filter(source__in=accounts, entry__gt=entry.pk).order_by("entry")
    first = list(drawn.values_list("entry", flat=True)[:MOST_DRAWINGS])
    standing = Entry.objects.filter(pk__in=first, reversal=None).exclude(cause=REVERSAL.code)
    return standing.order_by("id")
