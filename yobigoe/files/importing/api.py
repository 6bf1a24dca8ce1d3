from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.parsers import MultiPartParser

from campaign.errors import Invalid
from campaign.interfaces.endpoints import Endpoint, writes
from campaign.models import Campaign
from ledger.sheets.api import CHARACTER, ShownCharacter
from yobigoe.files.importing import limits
from yobigoe.files.importing.catalogues import Catalogues
from yobigoe.files.importing.mapping import Mapping
from yobigoe.files.importing.outcome import Divergence
from yobigoe.files.importing.services import Import, import_characters, read_import
from yobigoe.files.importing.sources.formats import content_of, read_file

_ENVELOPE = 256 * 1024  # bytes of a multipart body that are not the file
_BODY = {
    MultiPartParser.media_type: {
        "type": "object",
        "properties": {
            "file": {"type": "string", "format": "binary"},
            "mapping": {"type": "string", "description": "JSON: corrections to the reading."},
        },
        "required": ["file"],
        "additionalProperties": False,
    }
}


class FileParser(MultiPartParser):
    """Gives the file's content, so that an idempotency key is judged by it and not by its name."""

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Any = None,
    ) -> Any:
        length = (parser_context or {})["request"].META["CONTENT_LENGTH"]
        limits.UPLOAD.check(int(length) - _ENVELOPE)
        parsed: Any = super().parse(stream, media_type, parser_context)
        for key in {*parsed.data, *parsed.files} - {"file", "mapping"}:
            raise Invalid(_("Unknown field."), key)
        if len(uploads := parsed.files.getlist("file")) > 1:
            raise Invalid(_("Send one file at a time."), "file")
        if "mapping" in parsed.files:
            raise Invalid(_("Send the mapping as text, not as a file."), "mapping")
        options = {key: parsed.data[key] for key in parsed.data.keys() - {"file"}}
        return options | ({"file": content_of(uploads[0])} if uploads else {})


@dataclass(frozen=True)
class UnknownName:
    """A name that the campaign lacks, and the part of a mapping that can say what it is."""

    part: str
    name: str


@dataclass(frozen=True)
class ImportedParty:
    results: list[ShownCharacter]
    created: list[int]
    updated: list[int]
    new_skills: list[str]
    new_cults: list[str]
    new_players: list[str]
    new_items: list[str]
    creatures: list[str]
    ignored: list[str]
    unknown: list[UnknownName]
    divergences: list[Divergence]


class ImportCharacters(Endpoint):
    parser_classes = [FileParser]

    @contextmanager
    def read_upload(self) -> Iterator[None]:
        data: Any = self.request.data
        if "file" not in data:
            raise Invalid(_("This field is required."), "file")
        grids = read_file(data["file"], Catalogues(self.actor.campaign).vocabulary.is_label)
        self.read = read_import(self.actor, Import(grids, Mapping.parse(data.get("mapping", ""))))
        yield

    @writes(import_characters.permit, body=_BODY, reply=ImportedParty, prepare=read_upload)
    def post(self, campaign: Campaign) -> ImportedParty:
        """Creates or updates characters, by name, from a workbook, a table or a piece."""
        outcome = import_characters(self.actor, campaign, self.read)
        imported = {one.character: one for one in outcome.imported if one.character}
        return ImportedParty(
            results=list(CHARACTER.show(list(imported), self.actor)),
            created=[x.pk for x, one in imported.items() if one.is_new],
            updated=[x.pk for x, one in imported.items() if one.differences and not one.is_new],
            new_skills=[skill.name for skill in outcome.new_skills],
            new_cults=[cult.name for cult in outcome.new_cults],
            new_players=outcome.new_players,
            new_items=outcome.new_items,
            creatures=[one.name for one in outcome.imported if one.is_creature and one.differences],
            ignored=list(outcome.ignored),
            unknown=[UnknownName(*one) for one in outcome.unknown],
            divergences=outcome.divergences,
        )
