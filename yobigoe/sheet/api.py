from typing import IO, Any

from django.http import Http404, HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request

from campaign.interfaces.endpoints import Endpoint, FileEndpoint, performs, writes
from campaign.models import Character
from campaign.permissions import any_member, owner_or_gm
from ledger.sheets.api import CHARACTER
from yobigoe.sheet import portraits
from yobigoe.sheet.marks import mark_sheet
from yobigoe.sheet.rolls import CheckResult, DiceResult, roll_check, roll_dice

_UPLOAD = {
    MultiPartParser.media_type: {
        "type": "object",
        "properties": {"file": {"type": "string", "format": "binary"}},
        "required": ["file"],
    }
}


class RollCheck(Endpoint):
    post = performs(roll_check, CheckResult)


class RollDice(Endpoint):
    post = performs(roll_dice, DiceResult)


class Mark(Endpoint):
    post = performs(mark_sheet, CHARACTER)


class PortraitParser(MultiPartParser):
    """Redraws the picture before the campaign's lock is taken."""

    def parse(self, stream: IO[Any], media_type: Any = None, parser_context: Any = None) -> Any:
        parsed: Any = super().parse(stream, media_type, parser_context)
        return {"image": portraits.redraw(parsed.files.get("file"))}


class Portrait(FileEndpoint):
    subject_type = Character
    parser_classes = [PortraitParser]

    @extend_schema(responses={(200, portraits.MEDIA_TYPE): OpenApiTypes.BINARY})
    def get(self, request: Request, **kwargs: Any) -> HttpResponse:
        """404 if the character has none."""
        if not (image := portraits.portrait_of(self.subject(any_member))):
            raise Http404
        return HttpResponse(image, content_type=portraits.MEDIA_TYPE)

    @writes(owner_or_gm, body=_UPLOAD, reply=None, status=204)
    def post(self, character: Character) -> None:
        data: Any = self.request.data
        image = data.get("image") or portraits.redraw(None)
        portraits.set_portrait(self.actor, character, portraits.SetPortrait(image))

    @writes(owner_or_gm, body=None, reply=None, status=204)
    def delete(self, character: Character) -> None:
        portraits.set_portrait(self.actor, character, portraits.SetPortrait(None))
