"""Coming back when the server's address has changed."""

from typing import Any

from django import forms
from django.contrib.auth import login
from django.contrib.auth.mixins import LoginRequiredMixin
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.generic import FormView, TemplateView

from campaign.models import User
from campaign.services.admission import inherit_seats
from campaign.services.return_codes import return_code_of, returning_user
from yobigoe.pages.visitors import visitor_of


class ReturnForm(forms.Form):
    code = forms.CharField(
        label=_("Return code"),
        max_length=60,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
    )

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(label_suffix="", **kwargs)

    def clean_code(self) -> User:
        if user := returning_user(self.cleaned_data["code"]):
            return user
        raise forms.ValidationError(
            _("This code does not work. Check it, or ask your GM for a new sign-in link.")
        )


@method_decorator(never_cache, name="dispatch")
class Return(FormView[ReturnForm]):
    template_name = "yobigoe/return.html"
    form_class = ReturnForm
    title = _("Welcome back")

    def form_valid(self, form: ReturnForm) -> HttpResponse:
        user = form.cleaned_data["code"]
        inherit_seats(user, visitor_of(self.request))
        login(self.request, user)
        return redirect(_home_of(user))

    def form_invalid(self, form: ReturnForm) -> HttpResponse:
        return self.render_to_response(self.get_context_data(form=form), status=400)


@method_decorator(never_cache, name="dispatch")
class ReturnCode(LoginRequiredMixin, TemplateView):
    template_name = "yobigoe/return_code.html"
    title = _("Your return code")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        user = self.request.user
        assert isinstance(user, User)
        return super().get_context_data(code=return_code_of(user), onward=_home_of(user))


def _home_of(user: User) -> str:
    match list(user.members.all()):
        case [member]:
            return member.campaign.get_absolute_url()
        case _:
            return reverse("campaigns")
