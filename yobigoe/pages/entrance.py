"""The ways in: a one-time link, and the list of one's campaigns."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm, UsernameField
from django.contrib.auth.mixins import LoginRequiredMixin, UserPassesTestMixin
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views import View
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.generic import FormView, TemplateView
from rest_framework.exceptions import ValidationError

from campaign.errors import Refused, Rejection
from campaign.interfaces.forms import ActionForm
from campaign.interfaces.serializers import read_action
from campaign.interfaces.widgets import WholeNumber
from campaign.models import Link, Member, User
from campaign.rulesets import RulesetName
from campaign.services.admission import (
    displaced_by,
    inherit_seats,
    join,
    live_link,
    remember,
    spent_by,
    use_up,
)
from campaign.services.campaigns import LATEST_START, FoundCampaign
from campaign.writes import queued_transaction
from yobigoe.founding import found
from yobigoe.pages.returns import ReturnForm
from yobigoe.pages.visitors import visitor_of


class AccountForm(UserCreationForm[User]):
    campaign = forms.CharField(label=_("Campaign name"), max_length=100, initial="Call Of <T>")
    ruleset = forms.TypedChoiceField(
        label=_("Ruleset"),
        help_text=_("It cannot be changed later."),
        choices=RulesetName.choices,
        coerce=RulesetName,
        required=False,
        empty_value=RulesetName.CALL_OF_T,
    )
    week = WholeNumber(
        label=_("First week (under the town rules, first day)"),
        help_text=_("Raise it to carry on a campaign that is already under way."),
        min_value=1,
        max_value=LATEST_START,
        initial=1,
        required=False,
    )

    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": UsernameField}


# A second press may carry the form's old CSRF token beside the cookie that the first press set.
@method_decorator([never_cache, csrf_exempt], name="dispatch")
class Join(View):
    """Only the POST uses the link up, so a chat preview cannot."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        self.visitor = visitor_of(request)
        with suppress(Refused):
            if link := live_link(kwargs["secret"]):
                return csrf_protect(super().dispatch)(request, link)
        return answer_spent_link(request, kwargs["secret"])

    def get(self, request: HttpRequest, link: Link) -> HttpResponse:
        if link.member is None:
            return render(request, "yobigoe/set_up.html", {"form": AccountForm(label_suffix="")})
        context = {"member": link.member, "displaced": displaced_by(link.member, self.visitor.user)}
        return render(request, "yobigoe/join.html", context)

    def post(self, request: HttpRequest, link: Link) -> HttpResponse:
        if link.member:
            login(request, user := join(link, link.member, self.visitor))
            is_new_code = settings.SHARED and user != self.visitor.user
            return redirect("return-code" if is_new_code else link.member.campaign)
        form = AccountForm(request.POST, label_suffix="")
        if not form.is_valid():
            if not Link.objects.filter(pk=link.pk).exists():  # the first press has taken the name
                return answer_spent_link(request, self.kwargs["secret"])
            return render(request, "yobigoe/set_up.html", {"form": form}, status=400)
        name, ruleset = form.cleaned_data["campaign"], form.cleaned_data["ruleset"]
        week = form.cleaned_data["week"] or 1
        founding = partial(found, FoundCampaign(name=name, ruleset=ruleset, week=week))
        return redirect(open_account(request, link, form, founding).campaign)


def open_account(
    request: HttpRequest, link: Link, form: UserCreationForm[User], seat: Callable[[User], Member]
) -> Member:
    """Spends the link on a new account, signs it in, and returns the GM whom `seat` makes of it."""
    visitor = visitor_of(request)
    with queued_transaction():
        use_up(link)
        gm = seat(account := form.save())
        inherit_seats(account, visitor)
        remember(link, visitor, account, gm)
    login(request, account)
    return gm


def answer_spent_link(request: HttpRequest, secret: str) -> HttpResponse:
    """The browser that spent it goes on in. Any other is told to ask for a new one."""
    spent = spent_by(visitor := visitor_of(request), secret)
    if spent is None or (spent.user != visitor.user and request.method != "POST"):
        return render(request, "yobigoe/dead_link.html", status=410)
    if spent.user != visitor.user:
        login(request, spent.user)
    return redirect(spent.member.campaign)


class SignIn(LoginView):
    template_name = "yobigoe/sign_in.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        # On the server's own computer the reader is the GM, who has a password.
        asks_code = settings.SHARED and self.request.is_secure()
        context = super().get_context_data(return_form=asks_code and ReturnForm(), **kwargs)
        context["form"].fields["username"].widget.attrs["autofocus"] = not asks_code
        return context

    def form_valid(self, form: Any) -> HttpResponse:
        inherit_seats(form.get_user(), visitor_of(self.request))
        return super().form_valid(form)


@method_decorator(never_cache, name="dispatch")
class Campaigns(LoginRequiredMixin, TemplateView):
    template_name = "yobigoe/campaigns.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        seats = Member.objects.filter(users=self.request.user.pk).select_related("campaign")
        return super().get_context_data(seats=seats)


class NewCampaign(UserPassesTestMixin, FormView[ActionForm]):
    template_name = "action.html"
    extra_context = {"back_url": "/"}
    title = _("New campaign")
    button = _("Save")

    def test_func(self) -> bool:
        return self.request.user.is_authenticated and self.request.user.may_found

    def get_form(self, form_class: Any = None) -> ActionForm:
        return ActionForm(FoundCampaign, self.get_form_kwargs().get("data"))

    def form_valid(self, form: ActionForm) -> HttpResponse:
        assert isinstance(self.request.user, User)
        try:
            gm = found(read_action(FoundCampaign, form.action_data()), self.request.user)
        except (Rejection, ValidationError) as error:
            form.reject(error)
            return self.form_invalid(form)
        return redirect(gm.campaign)
