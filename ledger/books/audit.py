"""Each check reads one campaign and yields a sentence for everything that is wrong."""

from collections.abc import Callable, Iterator

from django.db.models import F, Q

from campaign.models import Campaign
from ledger.books.balances import net_changes
from ledger.books.models import Transfer
from ledger.books.triggers import missing_triggers
from ledger.books.vocabulary import CAUSES, KINDS

Check = Callable[[Campaign], Iterator[str]]


class Mendable(str):
    """A finding that the GM can fix from the pages. It does not stop an import."""


def history_is_protected() -> Iterator[str]:
    for name in sorted(missing_triggers()):
        yield f"The trigger {name} is missing; `yobigoe migrate` puts it back."


def balances_equal_their_transfers(campaign: Campaign) -> Iterator[str]:
    accounts = campaign.account_set.select_related("character")
    sums = net_changes(accounts, Transfer.objects.all())
    for account in accounts:
        if account.balance != sums[account.pk]:
            yield f"{account} stores {account.balance}, but its history sums to {sums[account.pk]}."


def no_account_is_overdrawn(campaign: Campaign) -> Iterator[str]:
    for account in campaign.account_set.select_related("character"):
        kind = KINDS.get(account.unit.partition(":")[0])
        if kind is None or campaign.ruleset not in kind.rulesets:
            yield f"{account} is in an unknown unit."
        elif kind.lowest is not None and account.balance < kind.lowest:
            yield f"{account} is overdrawn: {account.balance}."


def transfers_keep_to_one_unit_and_campaign(campaign: Campaign) -> Iterator[str]:
    for side in ("source", "target"):
        fitting = Q(**{f"{side}__unit": F("unit"), f"{side}__campaign": campaign})
        transfers = Transfer.objects.filter(entry__campaign=campaign, **{f"{side}__isnull": False})
        for transfer in transfers.exclude(fitting):
            yield f"Entry #{transfer.entry_id} moves {transfer} through a foreign account."


def entries_have_known_causes(campaign: Campaign) -> Iterator[str]:
    for entry in campaign.entry_set.exclude(cause__in=CAUSES):
        yield f"Entry {entry} has the unknown cause {entry.cause!r}."


def reversals_mirror_their_entries(campaign: Campaign) -> Iterator[str]:
    reversals = campaign.entry_set.exclude(reverses=None)
    for entry in reversals.prefetch_related("transfers", "reverses__transfers").iterator(500):
        assert entry.reverses
        done = [(t.source_id, t.target_id, t.amount) for t in entry.reverses.transfers.all()]
        undone = [(t.target_id, t.source_id, t.amount) for t in entry.transfers.all()]
        if done != undone:
            yield f"Entry {entry} does not mirror {entry.reverses}."


CHECKS: tuple[Check, ...] = (
    balances_equal_their_transfers,
    no_account_is_overdrawn,
    transfers_keep_to_one_unit_and_campaign,
    entries_have_known_causes,
    reversals_mirror_their_entries,
)
