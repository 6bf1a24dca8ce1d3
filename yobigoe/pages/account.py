"""Changing one's password, and signing out."""

from typing import Any

from django.contrib.auth import views as auth
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _


class ChangePassword(SuccessMessageMixin[Any], auth.PasswordChangeView):
    template_name = "action.html"
    extra_context = {"back_url": "/"}
    success_url = reverse_lazy("campaigns")
    title = button = _("Change your password")
    success_message = _(
        "Changed. Any other browser that used the old password is signed out. "
        "Devices that a link signed in are listed on the Members page."
    )

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.user.is_authenticated and not request.user.has_usable_password():
            return redirect("campaigns")
        return super().dispatch(request, *args, **kwargs)

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"label_suffix": ""}


class SignOut(auth.LogoutView):
    """Asks first, since someone with no password needs a new link to come back."""

    http_method_names = ["get", "post"]
    template_name = "yobigoe/sign_out.html"

    def post(self, request: Any, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.user.is_authenticated and not request.user.has_usable_password():
            request.user.members.clear()  # this browser was all there was of that user
        return super().post(request, *args, **kwargs)
