from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaign.interfaces.forms import ActionForm
from campaign.interfaces.pages import ActionPage, Page
from ledger.outings.models import Outing
from sessions.regions.board import board
from sessions.regions.drawing import draw, whole
from sessions.words.phrases import Names
from sessions.words.wording import Wording
from yobigoe.notices.discord import is_connected
from yobigoe.reports import services
from yobigoe.reports.view import Retelling


class ReportPage(Page[Outing]):
    subject_type = Outing
    template_name = "reports/report.html"
    title = _("Expedition report")
    section = "marsh"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        told = Retelling(self.subject)
        report, drawn = told.shown(), None
        if told.scene:
            without_odds = replace(told.scene, candidates={})
            drawn = whole(draw(board(without_odds, Wording(Names())), Names()))
        return super().get_context_data(
            report=report,
            outing=report.outing,
            board=drawn,
            chapters=told.chapters,
            can_post=self.actor.is_gm and is_connected(self.actor.campaign),
        )


class ReportAction(ActionPage[Outing]):
    section = "marsh"

    def back_url(self) -> str:
        return reverse("report", args=[self.subject.pk])


class EditReport(ReportAction):
    service = services.edit_report
    title = _("Edit the report")
    intro = _("Everyone can read it. The map, the notes and the rewards follow by themselves.")

    def get_form(self, data: Any = None) -> ActionForm:
        form = super().get_form(data)
        form.fields["turning_points"].widget.attrs["rows"] = 14
        return form


class PostReport(ReportAction):
    service = services.post_report
    title = button = _("Post the report to Discord")
    done = _("The report is on its way.")
