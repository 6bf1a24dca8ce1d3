"""The whole party's week: its preview, closing, summary and reopening."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.forms import ActionForm
from campaign.interfaces.pages import Page
from campaign.models import Campaign, Character
from ledger.downtime.models import Closing
from ledger.downtime.pages.requests import OfTheWeek
from ledger.downtime.presence import has_outing
from ledger.downtime.week import Week
from ledger.weeks import closing, reopening
from ledger.weeks.preview import preview
from ledger.weeks.summary import summarize


class WeekPage(Page[Campaign]):
    template_name = "ledger/downtime/week.html"
    title = _("This week")
    section = "week"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.actor.is_gm:
            own = self.actor.character_set.exclude(status=Character.Status.RETIRED)
            if character := own.order_by("status", "id").first():  # the living before the dead
                return redirect("plan", character.pk)
        return super().get(request, *args, **kwargs)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        if self.actor.is_gm:
            kwargs["preview"] = preview(Week(self.actor))
        return super().get_context_data(closed=self.subject.closing_set.first(), **kwargs)


class ClosedWeek(Page[Closing]):
    subject_type = Closing
    template_name = "ledger/downtime/closed.html"
    title = _("A closed week")
    section = "week"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        closings, number = self.actor.campaign.closing_set, self.subject.week
        return super().get_context_data(
            summary=summarize(self.subject, self.actor),
            earlier=closings.filter(week=number - 1).first(),
            later=closings.filter(week=number + 1).first(),
            may_reopen=self.actor.is_gm and not has_outing(Week(self.actor)),
            **kwargs,
        )


class OfOneWeek(OfTheWeek):
    """The form names its week, so that one left open cannot act on another."""

    weeks_back = 0

    def suggested(self) -> dict[str, Any]:
        return {"week": self.subject.week - self.weeks_back}

    def get_form(self, data: Any = None) -> ActionForm:
        form = super().get_form(data)
        form.fields["week"].widget.attrs["readonly"] = True
        return form


class CloseWeek(OfOneWeek):
    service = closing.close_week
    title = button = _("Close the week")
    done = _("The week is closed, and a new one has opened.")

    def success_url(self, result: Closing) -> str:
        return result.get_absolute_url()


class ReopenWeek(OfOneWeek):
    service = reopening.reopen_week
    title = button = _("Reopen the last week")
    intro = _(
        "Everything that the closing did is reversed, and its plans can be changed again. Dice"
        " that were rolled keep their faces. Plans for the new week wait until it opens again."
    )
    done = _("The week is open again.")
    weeks_back = 1
