"""Taking back a town entry: what stands in the way, and what goes with it."""

from collections.abc import Iterator

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from campaign.errors import Refused
from campaign.models import Member
from ledger.books.corrections import name_entries, post_reversal
from ledger.books.models import Account, Entry, Mention, Transfer
from ledger.books.vocabulary import kind_of
from ledger.town import units
from ledger.town.edits import undo
from ledger.town.hindsight import NEEDS, POINTS, would_have_gone_otherwise
from ledger.town.models import Edit
from ledger.town.rules.bodies import GONE, Status, succumb
from ledger.town.sheets import adventurers_of, town_sheets

# What becomes of each of these depends on the others.
_LIFE = ("hp", *map(units.STATUS, (Status.POISON, Status.COMA, *GONE)))


def require_reversible(actor: Member, entry: Entry) -> None:
    if hasattr(entry, "reversal"):
        return  # the books refuse it, in their own words
    if entry.edits.filter(table="").exists():
        raise Refused(
            _(
                "This entry is from before such changes could be taken back. "
                "Put it right with the GM's tools instead."
            )
        )
    if named := name_entries(_dependants(entry), actor):
        message = _(
            "Later entries depend on it: %(entries)s Reverse those first, from the newest, or "
            "put things right with the GM's tools on the sheet."
        )
        raise Refused(message % {"entries": named})


def _dependants(entry: Entry) -> QuerySet[Entry]:
    later = entry.campaign.entry_set.filter(pk__gt=entry.pk, reversal=None, reverses=None)
    if "occasions" not in entry.details:  # everything depends on the calendar
        tied = {*_on_the_same_rows(entry), *_on_the_same_bodies(entry)}
        later = later.filter(Q(pk__in=tied) | would_have_gone_otherwise(entry, later))
    return later.order_by("-id")


def _on_the_same_rows(entry: Entry) -> Iterator[int]:
    for edit in entry.edits.all():
        since = Edit.objects.filter(
            campaign=entry.campaign_id, table=edit.table, key=edit.key, entry__gt=entry.pk
        )
        if edit.before:
            since = (
                since.filter(after__has_any_keys=[*edit.changed]) if edit.changed else since.none()
            )
        yield from since.values_list("entry", flat=True)


def _on_the_same_bodies(entry: Entry) -> Iterator[int]:
    """HP has a floor and a ceiling, and a status is on or off, so their changes do not add up."""
    for transfer in entry.transfers.select_related("source", "target"):
        unit, account = transfer.unit, transfer.source or transfer.target
        if account and (unit in POINTS + NEEDS or kind_of(unit) is units.STATUS):
            tied = Account.objects.filter(
                character=account.character_id, unit__in=_LIFE if unit in _LIFE else [unit]
            )
            # Two wounds do add up, as long as neither fells.
            drained = tied.exclude(unit=unit) if transfer.source and unit in POINTS else tied
            since = Transfer.objects.filter(Q(source__in=drained) | Q(target__in=tied))
            yield from since.filter(entry__gt=entry.pk).values_list("entry", flat=True)


def complete_reversal(actor: Member, reversal: Entry) -> None:
    """Its numbers are back. Its rows follow, and then whatever it brought about on the way."""
    entry = reversal.reverses
    assert entry
    _restore(actor, entry, reversal)
    earlier = actor.campaign.entry_set.filter(pk__lt=entry.pk).order_by("-id")
    for occasion in earlier.select_related("reversal")[: entry.details.get("occasions", 0)]:
        if not hasattr(occasion, "reversal"):
            _restore(actor, occasion, post_reversal(actor, occasion, reversal.reason))
    _require_possible_bodies(actor, reversal)


def _restore(actor: Member, entry: Entry, reversal: Entry) -> None:
    for edit in entry.edits.reverse():
        undo(edit, actor.campaign)
    named = entry.mentions.values("campaign_id", "character_id", "unit", "name")
    Mention.objects.bulk_create(Mention(entry=reversal, **values) for values in named)


def _require_possible_bodies(actor: Member, reversal: Entry) -> None:
    sides = reversal.transfers.values_list("source__character", "target__character")
    moved = adventurers_of(actor.campaign).filter(pk__in={pk for pair in sides for pk in pair})
    for sheet in town_sheets(actor.campaign, moved):
        if not sheet.body.is_possible or succumb(sheet.body) != sheet.body:
            message = _(
                "That no longer fits the HP, statuses and figures of %(who)s. Heal, cure or "
                "correct them on their sheet instead."
            )
            raise Refused(message % {"who": sheet})
