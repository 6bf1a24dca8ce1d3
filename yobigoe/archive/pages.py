from typing import Any

from django.contrib import messages
from django.contrib.auth.forms import UserCreationForm, UsernameField
from django.contrib.auth.mixins import UserPassesTestMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.generic import FormView

from campaign.errors import Rejection
from campaign.interfaces.pages import Page
from campaign.models import Campaign, Member, User
from campaign.permissions import gm_only
from campaign.rulesets import SHARED
from campaign.services.admission import live_link
from yobigoe.archive.importing import Admit, staged_import
from yobigoe.archive.transfer import UploadForm, download, require_uploadable
from yobigoe.files.importing.limits import TooLarge
from yobigoe.pages.entrance import answer_spent_link, open_account
from yobigoe.pages.errors import error_response
from yobigoe.sideline import step_aside


class ArchivePage(Page[Campaign]):
    permit = staticmethod(gm_only)
    rulesets = SHARED
    title = _("Campaign archive")

    def get_template_names(self) -> list[str]:
        return ["archive/admin_export.html" if self.admin_context else "archive/export.html"]

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**kwargs) | (self.admin_context or {})


class DownloadArchive(Page[Campaign]):
    permit = staticmethod(gm_only)
    rulesets = SHARED

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return download(request, self.subject)


# The usual check of the CSRF token would take in the whole body before its size was judged.
@method_decorator([csrf_exempt, never_cache], name="dispatch")
class UploadPage(FormView[UploadForm]):
    template_name = "archive/import.html"
    form_class = UploadForm

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        try:
            require_uploadable(request)
        except TooLarge as refusal:
            return error_response(request, refusal.status, refusal.message)
        return csrf_protect(super().dispatch)(request, *args, **kwargs)

    def accept(self, form: UploadForm, admit: Admit) -> Member:
        assert isinstance(self.request.user, User)
        return admit(self.request.user)

    def form_valid(self, form: UploadForm) -> HttpResponse:
        step_aside(self.request)
        try:
            with staged_import(form.cleaned_data["file"], form.cleaned_data["name"]) as admit:
                gm = self.accept(form, admit)
        except Rejection as rejection:
            form.add_error(rejection.field or None, rejection.message)
            return self.form_invalid(form, rejection.status)
        messages.success(
            self.request, _("The campaign is here. Give each player a new sign-in link.")
        )
        return redirect("members", gm.campaign_id)

    def form_invalid(self, form: UploadForm, status: int = 400) -> HttpResponse:
        return self.render_to_response(self.get_context_data(form=form), status=status)


@method_decorator(csrf_exempt, name="dispatch")
class ImportCampaign(UserPassesTestMixin, UploadPage):
    extra_context = {"back_url": "/"}

    def test_func(self) -> bool:
        return self.request.user.is_authenticated and self.request.user.may_found


class AccountAndUploadForm(UploadForm, UserCreationForm[User]):
    field_order = ["username", "password1", "password2"]

    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": UsernameField}


@method_decorator(csrf_exempt, name="dispatch")
class SetUpFromArchive(UploadPage):
    """The link that creates a GM's account, used to bring a campaign and not to found one."""

    form_class = AccountAndUploadForm
    extra_context = {"back_url": "..", "setting_up": True}

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        link = live_link(kwargs["secret"])
        if link is None or link.member:
            return answer_spent_link(request, kwargs["secret"])
        self.link = link
        return super().dispatch(request, *args, **kwargs)

    def accept(self, form: Any, admit: Admit) -> Member:
        return open_account(self.request, self.link, form, admit)
