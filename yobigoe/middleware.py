"""Turns away, before anything reads it, a request that would be misread."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.middleware import common
from django.utils.translation import gettext as _

from yobigoe.pages.errors import error_response

LARGEST_UPLOAD = 256 * 1024 * 1024  # each page that takes a file has a lower limit of its own


def largest_body(content_type: str) -> int:
    is_upload = content_type.startswith("multipart/form-data")
    return LARGEST_UPLOAD if is_upload else int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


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
