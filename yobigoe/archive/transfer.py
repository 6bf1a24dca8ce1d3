"""What the pages and REST share: an upload coming in, and a download going out."""

import re
from tempfile import TemporaryFile
from typing import Any

from django import forms
from django.http import FileResponse, HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaign.models import Campaign
from yobigoe.archive import limits
from yobigoe.archive.exporting import export_campaign
from yobigoe.archive.format import SUFFIX
from yobigoe.sideline import step_aside_for_history

MEDIA_TYPE = "application/octet-stream"


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("Campaign archive"),
        help_text=_("A .yobigoe file, from this server or any other."),
    )
    name = forms.CharField(
        label=_("Campaign name"),
        max_length=100,
        required=False,
        help_text=_("Leave it empty to keep the name that it had."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""


def require_uploadable(request: HttpRequest) -> None:
    """Judges by the stated length, before any of the body is read."""
    length = request.META.get("CONTENT_LENGTH", "")
    limits.UPLOAD.check(int(length) if str(length).isdecimal() else 0)


def download(request: HttpRequest, campaign: Campaign) -> FileResponse:
    """Written to disk first, so that a slow connection never holds the database."""
    step_aside_for_history(request, campaign)
    file = TemporaryFile()  # noqa: SIM115  (the response closes it)
    export_campaign(campaign, file)
    file.seek(0)
    name = re.sub(r"[\x00-\x1f\x7f/\\]", "_", f"{campaign.name} {timezone.localdate()}{SUFFIX}")
    return FileResponse(file, as_attachment=True, filename=name, content_type=MEDIA_TYPE)
