from dataclasses import dataclass

from django.db.models import QuerySet

from campaign.actions import ask
from campaign.interfaces.endpoints import Endpoint, lists, performs, reads
from campaign.interfaces.replies import Shown
from campaign.models import Campaign, Member
from campaign.rulesets import SHARED
from ledger.books.balances import lodge_balances
from ledger.books.corrections import adjust, reverse_entry
from ledger.books.history import ShownEntry, show_entries
from ledger.books.models import Entry
from ledger.books.search import HistoryFilter, entries_of
from ledger.books.units import FAME, FUND

FEED_PAGE = 100


@dataclass(frozen=True)
class LodgeBalances:
    fund: int
    fame: int


@dataclass(frozen=True)
class ShownCampaign:
    id: int
    name: str
    week: int
    balances: LodgeBalances


def show_campaigns(campaigns: list[Campaign], viewer: Member) -> list[ShownCampaign]:
    return [
        ShownCampaign(one.pk, one.name, one.week, LodgeBalances(held[FUND], held[FAME]))
        for one in campaigns
        for held in [lodge_balances(one)]
    ]


CAMPAIGN = Shown(ShownCampaign, show_campaigns)
ENTRY = Shown(ShownEntry, show_entries)


class OneCampaign(Endpoint):
    @reads(CAMPAIGN)
    def get(self, campaign: Campaign) -> Campaign:
        return campaign


class Entries(Endpoint):
    rulesets = SHARED

    @lists(ENTRY, order="-id", query=HistoryFilter)
    def get(self, campaign: Campaign) -> QuerySet[Entry]:
        """The history, newest first."""
        return entries_of(self.actor, self.query(HistoryFilter))

    post = performs(adjust, ENTRY, status=201)


@dataclass(frozen=True)
class Since:
    since: int = ask("", 0, min_value=0, max_value=2**62, help_text="The last reply's `cursor`.")


@dataclass(frozen=True)
class Feed:
    results: list[ShownEntry]
    next: str | None
    cursor: int
    revision: int


class Changes(Endpoint):
    rulesets = SHARED

    @reads(Feed, query=Since)
    def get(self, campaign: Campaign) -> Feed:
        """Entries after a cursor, oldest first. `revision` rises with any write at all."""
        # The campaign's lock makes its entries commit in order of id, so none is ever passed over.
        since = self.query(Since).since
        later = list(campaign.entry_set.filter(pk__gt=since).order_by("id")[:FEED_PAGE])
        cursor = later[-1].pk if later else since
        onward = self.request.build_absolute_uri(f"?since={cursor}")
        full = len(later) == FEED_PAGE
        return Feed(
            show_entries(later, self.actor), onward if full else None, cursor, campaign.revision
        )


class OneEntry(Endpoint):
    rulesets = SHARED
    subject_type = Entry

    @reads(ENTRY)
    def get(self, entry: Entry) -> Entry:
        return entry


class ReverseEntry(Endpoint):
    post = performs(reverse_entry, ENTRY, status=201)
