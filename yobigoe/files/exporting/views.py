"""Each export's page, and each format's download for a browser and for a token."""

from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request

from campaign.interfaces.endpoints import FileEndpoint
from campaign.interfaces.pages import Page
from campaign.interfaces.replies import serializer_of
from campaign.permissions import any_member
from yobigoe.files.exporting.formats import Export, Format


def export_page(export: Export) -> type[Any]:
    class ExportPage(Page[Any]):
        subject_type, rulesets, title = export.subject_type, export.rulesets, export.title

        def get_template_names(self) -> list[str]:
            return ["files/admin_export.html" if self.admin_context else "files/export.html"]

        def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
            formats = [
                (
                    form,
                    reverse(export.route(form), args=[self.subject.pk]),
                    form.write(self.subject, self.actor) if form.copied else "",
                )
                for form in export.formats
            ]
            return super().get_context_data(formats=formats) | (self.admin_context or {})

    return ExportPage


def download_page(export: Export, form: Format) -> Any:
    class Download(Page[Any]):
        subject_type, rulesets = export.subject_type, export.rulesets

        def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            try:
                return export.download(form, self.subject, self.actor, request)
            except ValidationError as error:
                raise BadRequest from error

    return Download.as_view()


def download_endpoint(export: Export, form: Format) -> Any:
    is_json = form.media_type == "application/json"

    class Download(FileEndpoint):
        subject_type, rulesets = export.subject_type, export.rulesets

        @extend_schema(
            description=f"A .{form.extension} file, holding only what the token's member may see.",
            parameters=[serializer_of(export.filter_type)] if export.filter_type else [],
            responses={
                (200, form.media_type): OpenApiTypes.OBJECT if is_json else OpenApiTypes.BINARY
            },
        )
        def get(self, request: Request, **kwargs: Any) -> Any:
            subject = self.subject(any_member)
            return export.download(form, subject, self.actor, request)

    return Download.as_view()
