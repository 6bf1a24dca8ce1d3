"""Pages: find the subject and the member, check the permit, and run a form's service."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar, cast

import msgspec
from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import BadRequest, PermissionDenied
from django.db import models
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext_lazy as _
from django.views.generic import TemplateView
from django_stubs_ext import StrOrPromise
from rest_framework.exceptions import ValidationError

from campaign.errors import Refused, Rejection
from campaign.interfaces.forms import ActionForm, Choices
from campaign.interfaces.serializers import read_action
from campaign.interfaces.widgets import WholeNumber
from campaign.models import Campaign, Member, User
from campaign.permissions import Permit, any_member, require, require_ruleset, subject_of
from campaign.reach import Reach, reach_of
from campaign.receipts import find_receipt, fingerprint, once
from campaign.rulesets import CALL_OF_T, Rulesets
from campaign.writes import Service

S = TypeVar("S", bound=models.Model)


class Page(TemplateView, Generic[S]):
    """The URL's `pk` names a `subject_type`. Templates get `subject`, `viewer` and `campaign`."""

    subject_type: ClassVar[type[models.Model]] = Campaign
    permit: Permit = staticmethod(any_member)
    rulesets: ClassVar[Rulesets] = CALL_OF_T
    title: StrOrPromise = ""
    section = ""  # which tab of the navigation is highlighted
    back_route = ""  # the campaign's page that a form leads back to, if not its subject's
    admin_context: dict[str, Any] | None = None  # set when the admin shows the page

    subject: S
    actor: Member

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        subject = subject_of(self.subject_type, kwargs["pk"])
        members = Member.objects.select_related("campaign")
        self.actor = get_object_or_404(members, users=request.user, campaign=subject.campaign_id)
        self.subject = self.actor.campaign if isinstance(subject, Campaign) else subject  # type: ignore[assignment]
        require_ruleset(self.rulesets, self.actor)
        require(type(self).permit, self.actor, subject)
        try:
            response = super().dispatch(request, *args, **kwargs)
        except subject.DoesNotExist as error:  # removed while this request waited for the lock
            raise Http404 from error
        # The back button must not show old numbers, nor a form whose key is spent.
        add_never_cache_headers(response)
        return response

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            subject=self.subject, viewer=self.actor, campaign=self.actor.campaign, **kwargs
        )

    @property
    def reach(self) -> Reach:
        return reach_of(self.request)

    def back_url(self) -> str:
        if self.back_route:
            return reverse(self.back_route, args=[self.actor.campaign_id])
        return str(self.subject.get_absolute_url())  # type: ignore[attr-defined]

    def number(self, name: str) -> int | None:
        """A positive whole number from the query string."""
        try:
            return WholeNumber(min_value=1, max_value=2**62, required=False).clean(  # type: ignore[no-any-return]
                self.request.GET.get(name)
            )
        except forms.ValidationError as error:
            raise BadRequest(name) from error

    def once(self, write: Any, credentials: tuple[str, ...] = ()) -> Any:
        """Runs a POST once for the key that `{% form_keys %}` put in its form."""
        posted = dict(self.request.POST.lists())
        posted.pop("csrfmiddlewaretoken", None)
        key = self.request.POST.get("_key", "")
        browser = cast(User, self.request.user)
        try:
            return once(self.actor, browser, key, [self.request.path, posted], write, credentials)
        except (Rejection, ValidationError, PermissionDenied):
            # The page is shown again, and the rollback did not reach these objects.
            self.actor.campaign.refresh_from_db()
            self.subject.refresh_from_db()
            raise


class ActionPage(Page[S]):
    """The form of one service. A bare POST, such as a button on another page, works too."""

    service: ClassVar[Service[Any, Any, Any]]
    template_name = "action.html"
    intro: StrOrPromise = ""
    button: StrOrPromise = _("Save")
    done: StrOrPromise = _("Saved.")
    spare_rows: Mapping[str, int] = {}

    def __init_subclass__(cls) -> None:
        if hasattr(cls, "service"):
            cls.subject_type, cls.permit = cls.service.subject_type, cls.service.permit
            cls.rulesets = cls.service.rulesets

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            return super().dispatch(request, *args, **kwargs)
        except Http404:  # unless this is a second tap, and the first removed the subject
            receipt = find_receipt(Q(member__users=request.user), request.POST.get("_key", ""))
            match receipt and msgspec.json.decode(receipt.reply):
                case {"url": url}:
                    return redirect(url)
            raise

    def current(self) -> dict[str, Any]:
        """The stored values that the form edits. If they change meanwhile, it is refused."""
        return self.service.current(self.subject) if self.service.current else {}

    def suggested(self) -> dict[str, Any]:
        """Initial values for the form that are not stored ones, so they cannot go stale."""
        return {}

    def choices(self) -> Choices:
        return {}

    def get_form(self, data: Any = None) -> ActionForm:
        return ActionForm(
            self.service.action_type,
            data,
            values=self.suggested() | self.current(),
            choices=self.choices(),
            spare_rows=self.spare_rows,
        )

    def action_data(self, form: ActionForm) -> dict[str, Any]:
        return form.action_data()

    def success_url(self, result: Any) -> str:
        return self.back_url()

    def reply(self, result: Any) -> dict[str, Any]:
        """What `respond` needs. It is stored for a repeated submission, less any `credential`."""
        admin = self.admin_context
        return {"url": admin["back_url"] if admin else self.success_url(result)}

    def respond(self, reply: dict[str, Any]) -> HttpResponse:
        if self.done:
            messages.success(self.request, str(self.done))
        return redirect(reply["url"])

    def get_template_names(self) -> list[str]:
        return ["admin/action.html"] if self.admin_context else super().get_template_names()

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        if "form" not in kwargs:
            kwargs["form"] = self.get_form()
        kwargs.setdefault("stamp", self.stamp())
        context = super().get_context_data(back_url=self.back_url(), **kwargs)
        return context | (self.admin_context or {})

    def stamp(self) -> str:
        current = self.current()
        return fingerprint(current) if current else ""

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        form, stamp = self.get_form(request.POST), request.POST.get("_stamp", "")

        def write() -> dict[str, Any]:
            if self.subject is not self.actor.campaign:  # which taking the lock has just reread
                self.subject.refresh_from_db()
            if stamp != self.stamp():
                raise Refused(_("Someone changed this after you opened it. Reload to see how."))
            if not form.is_valid():
                raise ValidationError({})
            action = read_action(self.service.action_type, self.action_data(form))
            return self.reply(self.service.perform(self.actor, self.subject, action))

        try:
            return self.respond(self.once(write, ("credential",)))
        except (Rejection, ValidationError) as error:
            form.reject(error)
            status = error.status if isinstance(error, Rejection) else 400
        return self.render_to_response(self.get_context_data(form=form, stamp=stamp), status=status)
