"""The GM's answers to requests."""

from typing import Any

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.forms import ActionForm, Choices
from campaign.interfaces.pages import ActionPage
from ledger.downtime import requests
from ledger.downtime.models import Job, Plan
from ledger.downtime.preview import OpenRequests, open_requests
from ledger.downtime.week import Week


class OfTheWeek(ActionPage[Any]):
    section = back_route = "week"


class AnswerRequests(OfTheWeek):
    service = requests.answer_requests
    template_name = "ledger/downtime/requests.html"
    title = _("Answer the requests")
    button = _("Send the answers")

    @cached_property
    def waiting(self) -> OpenRequests:
        return open_requests(Week(self.actor))

    def choices(self) -> Choices:
        return {
            "activities": [(str(one.id), one.title) for one in self.waiting.activities],
            "jobs": [(str(one.id), one.name) for one in self.waiting.jobs],
        }

    def suggested(self) -> dict[str, Any]:
        later = {"verdict": requests.Verdict.LATER}
        return {kind: {pk: later for pk, _words in rows} for kind, rows in self.choices().items()}

    def get_form(self, data: Any = None) -> ActionForm:
        form = super().get_form(data)
        for field in form.fields.values():
            if isinstance(field, forms.ChoiceField):
                field.widget = forms.RadioSelect(choices=requests.Verdict.choices)
        return form

    def action_data(self, form: ActionForm) -> dict[str, Any]:
        """A request that came in after the page was opened has no verdict, and keeps waiting."""
        return {
            kind: {pk: answer for pk, answer in answers.items() if "verdict" in answer}
            for kind, answers in form.action_data().items()
        }

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(**kwargs)
        names = dict(self.subject.character_set.values_list("id", "name"))
        for kind in ("activities", "jobs"):
            context[kind] = [
                (names[one.character], one, context["form"].within(f"{kind}.{one.id}"))
                for one in getattr(self.waiting, kind)
            ]
        return context


class AnswerRequest(ActionPage[Plan]):
    service = requests.answer_request
    title = _("Answer the request")


class AnswerJob(ActionPage[Job]):
    service = requests.answer_job
    title = _("Answer the request")
