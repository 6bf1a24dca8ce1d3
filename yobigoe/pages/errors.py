"""What the server says when no view will: a page, or under /api/ a problem document."""

import sys

from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaign.interfaces.problems import problem
from yobigoe.troubles import advice_on

BUSY = gettext_lazy("The server is busy with other large files. Try again in a minute.")
UNAVAILABLE = gettext_lazy(
    "The database is unavailable or its disk is full. Send this again later."
)


def error_response(request: HttpRequest, status: int, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return problem(status, [("", message)])
    # With no request: this page must not need the database, which may be what failed.
    page = render_to_string("error.html", {"status": status, "message": message})
    return HttpResponse(page, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        return error_response(request, 413, _("The request is too large."))
    if isinstance(exception, DisallowedHost):
        message = _("The server does not answer to this name. Set YOBIGOE_URL to its address.")
        return error_response(request, 400, message)
    return error_response(request, 400, _("The server could not read this request."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(
        request, 403, str(exception) or _("This is not yours to do. Ask your GM.")
    )


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """The CSRF check failed, most often since the browser has signed in or out in another tab."""
    message = _("This form is out of date, or cookies are blocked. Go back, reload and try again.")
    return error_response(request, 403, message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """A campaign that one is not in looks like none at all, so the advice cannot depend on it."""
    if request.path.startswith("/api/"):
        return error_response(request, 404, _("There is nothing at this address."))
    user = request.user
    if user.is_authenticated and not user.has_usable_password() and not user.members.exists():
        return render(request, "yobigoe/signed_out.html", {"user": None}, status=404)
    message = _(
        "There is nothing at this address, or this device is not signed in to its campaign. "
        "Your GM can give you a sign-in link."
    )
    return error_response(request, 404, message)


def server_error(request: HttpRequest) -> HttpResponse:
    if advice_on(sys.exception()):
        return error_response(request, 503, str(UNAVAILABLE))
    return error_response(request, 500, _("Something failed on the server. Its log says what."))
