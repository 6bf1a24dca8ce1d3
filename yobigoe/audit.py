from collections.abc import Iterator

from campaign.models import Campaign
from campaign.writes import writing
from ledger.books.audit import history_is_protected


def findings() -> Iterator[str]:
    """Everything that is wrong with any campaign's books. Safe while the server runs."""
    yield from history_is_protected()
    for campaign in Campaign.objects.order_by("id"):
        with writing(campaign):  # or a posting between two reads would look like a fault
            found = [text for check in campaign.rules.checks for text in check(campaign)]
        yield from (f"Campaign {campaign.pk}: {text}" for text in found)
