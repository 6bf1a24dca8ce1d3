from typing import Any

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm, UsernameField
from django.contrib.auth.mixins import UserPassesTestMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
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
from campaign.services.admission import live_link, use_up
from campaign.writes import queued_transaction
from yobigoe.archive.importing import import_campaign
from yobigoe.archive.transfer import UploadForm, download, require_uploadable
from yobigoe.files.importing.limits import TooLarge
from yobigoe.pages.errors import error_response


class ArchivePage(Page[Campaign]):
    permit = staticmethod(gm_only)
    rulesets = SHARED
    title = _("Campaign archive")
    admin_context: dict[str, Any] | None = None  # set when the admin shows the page

    def get_template_names(self) -> list[str]:
        return ["archive/admin_export.html" if self.admin_context else "archive/export.html"]

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**kwargs) | (self.admin_context or {})


class DownloadArchive(Page[Campaign]):
    permit = staticmethod(gm_only)
    rulesets = SHARED

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return download(self.subject)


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

    def bring_in(self, form: UploadForm, user: User) -> Member:
        return import_campaign(form.cleaned_data["file"], user, form.cleaned_data["name"])

    def accept(self, form: UploadForm) -> Member:
        assert isinstance(self.request.user, User)
        return self.bring_in(form, self.request.user)

    def form_valid(self, form: UploadForm) -> HttpResponse:
        try:
            gm = self.accept(form)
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
            return render(request, "yobigoe/dead_link.html", status=410)
        self.link = link
        return super().dispatch(request, *args, **kwargs)

    def accept(self, form: Any) -> Member:
        with queued_transaction():
            use_up(self.link)
            user = form.save()
            gm = self.bring_in(form, user)
        login(self.request, user)
        return gm
