from functools import reduce
from operator import or_
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.admin import ScopedAdmin, WordedAdmin
from campaign.interfaces.admin_site import gm_seats
from campaign.rulesets import SHARED
from ledger.books import pages
from ledger.books.history import show_entries
from ledger.books.models import Entry
from ledger.books.search import mentioning

ScopedAdmin.add_actions({"adjust": pages.Adjust, "reverse": pages.Reverse})

LISTED_CHANGES = 4


@admin.register(Entry)
class EntryAdmin(WordedAdmin):
    show = staticmethod(show_entries)
    rulesets = SHARED
    add_page = "adjust"
    list_display = ["id", "date", "summary", "first_changes", "reason", "actor", "at"]
    list_display_links = ["id", "summary"]
    list_filter = ["campaign", "actor"]
    list_select_related = ["actor"]
    search_fields = ["reason"]  # shows the box; `get_search_results` does the work
    fields = [
        "campaign",
        "date",
        "at",
        "actor",
        "summary",
        "changes",
        "reason",
        "gm_note",
        "reverses",
    ]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Entry], search_term: str
    ) -> tuple[QuerySet[Entry], bool]:
        seats = gm_seats(request).values() if search_term else ()
        found = (Q(campaign=gm.campaign_id) & mentioning(search_term, gm) for gm in seats)
        return queryset.filter(reduce(or_, found, Q())), False

    @admin.display(description=_("game date"), ordering="week")
    def date(self, entry: Any) -> str:
        return str(entry.shown.date)

    @admin.display(description=_("cause"))
    def summary(self, entry: Any) -> str:
        return str(entry.shown.summary)

    @admin.display(description=_("changes"))
    def changes(self, entry: Any) -> str:
        return " / ".join(map(str, entry.shown.changes))

    @admin.display(description=_("changes"))
    def first_changes(self, entry: Any) -> str:
        more = ["…"] if len(entry.shown.changes) > LISTED_CHANGES else []
        return " / ".join([*map(str, entry.shown.changes[:LISTED_CHANGES]), *more])
