"""Turns away, before anything reads it, a request that would be misread."""

from collections.abc import Callable

from django.conf import settings
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponsePermanentRedirect,
    HttpResponseRedirect,
)
from django.middleware import common
from django.utils.translation import gettext as _

from campaign.reach import Reach, own_origin
from yobigoe.pages.errors import error_response

LARGEST_UPLOAD = 256 * 1024 * 1024  # each page that takes a file has a lower limit of its own


def largest_body(content_type: str) -> int:
    is_upload = content_type.startswith("multipart/form-data")
    return LARGEST_UPLOAD if is_upload else int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


class HttpsMiddleware:
    """With an HTTPS address, plain HTTP is for a browser on the server's own computer alone.

    There the GM stays signed in whatever the public address, and plays on if a tunnel fails.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.is_secure() or not settings.SESSION_COOKIE_SECURE:
            return self.get_response(request)
        is_local = Reach(own_origin(request)).is_local and "X-Forwarded-For" not in request.headers
        if not is_local and request.path != "/healthz":
            secure = settings.PUBLIC_URL + request.get_full_path()
            return HttpResponseRedirect(secure, preserve_request=True)
        response = self.get_response(request)
        for cookie in response.cookies.values():
            cookie["secure"] = False  # Safari would drop it
        return response


class SameMethodRedirect(HttpResponsePermanentRedirect):
    status_code = 308


class CommonMiddleware(common.CommonMiddleware):
    # After a 301 a client repeats a POST as a GET, and takes the 200 to mean that it was saved.
    response_redirect_class = SameMethodRedirect

    def process_request(self, request: HttpRequest) -> HttpResponse | None:  # type: ignore[override]
        length = request.headers.get("Content-Length", "")
        if "Transfer-Encoding" in request.headers:  # Django would read the body as empty
            return error_response(request, 411, _("Send the body with a Content-Length."))
        if length.isdigit() and int(length) > largest_body(request.META.get("CONTENT_TYPE", "")):
            return error_response(request, 413, _("The request is too large."))
        if "%00" in request.get_full_path():  # PostgreSQL cannot even compare it
            return error_response(request, 400, _("The server could not read this request."))
        return super().process_request(request)
