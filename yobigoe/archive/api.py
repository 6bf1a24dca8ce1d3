import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from typing import IO, Any

from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request

from campaign.errors import Invalid
from campaign.interfaces.endpoints import Endpoint, FileEndpoint, writes
from campaign.models import Campaign
from campaign.permissions import gm_only
from campaign.rulesets import SHARED
from yobigoe.api import Founded
from yobigoe.archive.importing import Admit, staged_import
from yobigoe.archive.transfer import MEDIA_TYPE, UploadForm, download, require_uploadable
from yobigoe.founding import keys_for
from yobigoe.sideline import step_aside

_BODY = {
    MultiPartParser.media_type: {
        "type": "object",
        "properties": {
            "file": {"type": "string", "format": "binary"},
            "name": {"type": "string", "maxLength": 100},
        },
        "required": ["file"],
        "additionalProperties": False,
    }
}


class ArchiveParser(MultiPartParser):
    """Names each file by its digest, so that an idempotency key is judged by the content."""

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        require_uploadable((parser_context or {})["request"])
        parsed: Any = super().parse(stream, media_type, parser_context)
        for upload in parsed.files.values():
            upload.name = hashlib.file_digest(upload.file, "sha256").hexdigest()
        return parsed.data.dict() | parsed.files.dict()


class Archive(FileEndpoint):
    rulesets = SHARED

    @extend_schema(responses={(200, MEDIA_TYPE): OpenApiTypes.BINARY})
    def get(self, request: Request, **kwargs: Any) -> Any:
        """The whole campaign as one file, with the GM's secrets and no credential."""
        return download(request, self.subject(gm_only))


class ImportCampaign(Endpoint):
    rulesets = SHARED
    parser_classes = [ArchiveParser]

    admit: Admit

    @contextmanager
    def stage(self) -> Iterator[None]:
        given = self.request.data
        for key in given.keys() - UploadForm.base_fields.keys():
            raise Invalid(_("Unknown field."), key)
        files = {key: value for key, value in given.items() if isinstance(value, UploadedFile)}
        if "name" in files:
            raise Invalid(_("Send this as text."), "name")
        form = UploadForm(given, files)
        if not form.is_valid():
            raise ValidationError(form.errors.as_data())
        step_aside(self.request)
        with staged_import(form.cleaned_data["file"], form.cleaned_data["name"]) as self.admit:
            yield

    @writes(
        gm_only, body=_BODY, reply=Founded, status=201, credentials=["token", "link"], prepare=stage
    )
    def post(self, campaign: Campaign) -> Founded:
        """Makes a new campaign of an archive. Only the token and the link in the reply open it."""
        gm = self.admit(None)
        return Founded(campaign=gm.campaign_id, **asdict(keys_for(gm, "API")))
