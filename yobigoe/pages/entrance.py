"""The ways in: a one-time link, and the list of one's campaigns."""

from typing import Any

from django import forms
from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm, UsernameField
from django.contrib.auth.mixins import LoginRequiredMixin, UserPassesTestMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views import View
from django.views.decorators.cache import never_cache
from django.views.generic import FormView, TemplateView
from rest_framework.exceptions import ValidationError

from campaign.errors import Refused, Rejection
from campaign.interfaces.forms import ActionForm
from campaign.interfaces.serializers import read_action
from campaign.models import Link, Member, User
from campaign.rulesets import RulesetName
from campaign.services.admission import displaced_by, join, live_link, use_up
from campaign.services.campaigns import FoundCampaign
from campaign.writes import queued_transaction
from yobigoe.founding import found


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

    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": UsernameField}


@method_decorator(never_cache, name="dispatch")
class Join(View):
    """Only the POST uses the link up, so a chat preview cannot."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        self.user = request.user if request.user.is_authenticated else None
        try:
            if link := live_link(kwargs["secret"]):
                return super().dispatch(request, link)
        except Refused:
            pass
        return render(request, "yobigoe/dead_link.html", status=410)

    def get(self, request: HttpRequest, link: Link) -> HttpResponse:
        if link.member is None:
            return render(request, "yobigoe/set_up.html", {"form": AccountForm(label_suffix="")})
        context = {"member": link.member, "displaced": displaced_by(link.member, self.user)}
        return render(request, "yobigoe/join.html", context)

    def post(self, request: HttpRequest, link: Link) -> HttpResponse:
        if link.member:
            login(request, join(link, link.member, self.user))
            return redirect(link.member.campaign)
        form = AccountForm(request.POST, label_suffix="")
        if not form.is_valid():
            return render(request, "yobigoe/set_up.html", {"form": form}, status=400)
        with queued_transaction():
            use_up(link)
            user = form.save()
            name, ruleset = form.cleaned_data["campaign"], form.cleaned_data["ruleset"]
            gm = found(FoundCampaign(name=name, ruleset=ruleset), user)
        login(request, user)
        return redirect(gm.campaign)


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
