"""The Time tab: tonight, what falls due, and the GM's look ahead."""

from typing import Any

from django.utils.translation import pgettext_lazy
from rest_framework.exceptions import ValidationError as BadInput

from campaign.errors import Rejection
from campaign.interfaces.forms import ActionForm
from campaign.interfaces.pages import Page
from campaign.interfaces.serializers import read_action
from campaign.models import Campaign
from campaign.rulesets import TOWN
from ledger.books.models import Entry
from ledger.town.rules.calendar import Span
from ledger.town.services.clock import PASSED
from ledger.town.services.outlooks import Interval
from ledger.town.services.rolls import recovery_checks, waking_checks
from ledger.town.sheets import party_of
from ledger.town.view.calendar import coming_up, forecast_time

_KEPT = "&meals=on&sleep=on"
SHORTCUTS = (
    (pgettext_lazy("town", "1 minute"), f"amount=1&span=minutes{_KEPT}"),
    (pgettext_lazy("town", "10 minutes"), f"amount=10&span=minutes{_KEPT}"),
    (pgettext_lazy("town", "1 hour"), f"amount=1&span=hours{_KEPT}"),
    (pgettext_lazy("town", "Until morning"), "amount=1&span=mornings"),
    (pgettext_lazy("town", "1 day"), f"amount=1&span=days{_KEPT}"),
    (pgettext_lazy("town", "30 days"), f"amount=30&span=days{_KEPT}"),
    (pgettext_lazy("town", "1 year"), f"amount=1&span=years{_KEPT}"),
)


class Calendar(Page[Campaign]):
    rulesets = TOWN
    template_name = "ledger/town/calendar.html"
    title = pgettext_lazy("town", "Time")
    section = "time"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        party = party_of(self.subject)
        context = super().get_context_data(
            party=party,
            coming=coming_up(self.subject, party),
            recoveries=recovery_checks(party),
            wakings=waking_checks(party),
        )
        return context | self._preview() if self.actor.is_gm else context

    def _last_passing(self) -> Entry | None:
        passings = self.subject.entry_set.filter(cause=PASSED.code, week=self.subject.week)
        return passings.filter(reversal=None).order_by("id").last()

    def _preview(self) -> dict[str, Any]:
        asked = self.request.GET if "amount" in self.request.GET else None
        form = ActionForm(Interval, asked, values={"amount": 1, "span": Span.DAYS})
        context = {"form": form, "shortcuts": SHORTCUTS, "last_passing": self._last_passing()}
        if form.is_valid():
            try:
                interval = read_action(Interval, form.action_data())
                forecast = forecast_time(self.actor, interval)
                return context | {"forecast": forecast}
            except (Rejection, BadInput) as error:
                form.reject(error)
        return context
