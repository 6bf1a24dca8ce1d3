from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet
from msgspec.structs import replace
from rest_framework import serializers

from campaign.interfaces.endpoints import Endpoint, lists, performs, reads, writes
from campaign.interfaces.replies import Shown
from campaign.models import Campaign, Member
from campaign.permissions import any_member
from ledger.rules.outings import CharacterId
from sessions.api.schema import ExpeditionSerializer, any_action
from sessions.models import Expedition, Note, ScreenLink, Step
from sessions.services.notes import delete_note, edit_note, notes_seen_by, write_note
from sessions.services.play import read_command, start_expedition
from sessions.services.screens import issue_screen_link, revoke_screen_link
from sessions.store.position import Position
from sessions.view.expedition import ShownExpedition, ShownSeat, show_expedition
from sessions.view.log import LogStep, logged_steps, narrate
from sessions.view.seating import Seating


@dataclass(frozen=True)
class ListedExpedition:
    id: int
    outing: int
    week: int
    stage: str
    revision: int
    seats: list[ShownSeat]


@dataclass(frozen=True)
class ShownNote:
    id: int
    author: str
    at: datetime
    text: str
    gm_only: bool
    step: int | None  # that it follows, if it was told during play


class ScreenLinkSerializer(serializers.Serializer[ScreenLink]):
    link = serializers.CharField(source="path", allow_null=True)


def show_positions(positions: list[Position], viewer: Member) -> list[ShownExpedition]:
    return [_with_hands_by_character(show_expedition(one, viewer)) for one in positions]


def _with_hands_by_character(shown: ShownExpedition) -> ShownExpedition:
    """After an import, a seat's number is no longer its character's id."""
    ids = {seat.id: CharacterId(seat.character) for seat in shown.seats}
    return replace(shown, hands={ids[number]: hand for number, hand in shown.hands.items()})


def show_expeditions(expeditions: list[Expedition], viewer: Member) -> list[ShownExpedition]:
    return show_positions([Position(expedition) for expedition in expeditions], viewer)


def list_expeditions(expeditions: list[Expedition], viewer: Member) -> list[ListedExpedition]:
    return [
        ListedExpedition(
            one.pk,
            one.outing_id,
            one.outing.week,
            one.outing.stage,
            one.revision,
            [ShownSeat(s.number, s.character_id, s.character.name) for s in one.seats.all()],
        )
        for one in expeditions
    ]


def show_log(steps: list[Step], viewer: Member) -> list[LogStep]:
    return narrate(steps, Seating(steps[0].expedition), viewer) if steps else []


def show_notes(notes: list[Note], viewer: Member) -> list[ShownNote]:
    return [ShownNote(n.pk, n.author.name, n.at, n.text, n.gm_only, n.step) for n in notes]


EXPEDITION = Shown(ExpeditionSerializer, show_expeditions)
POSITION = Shown(ExpeditionSerializer, show_positions)
NOTE = Shown(ShownNote, show_notes)


class Expeditions(Endpoint):
    @lists(Shown(ListedExpedition, list_expeditions), order="-id", size=20)
    def get(self, campaign: Campaign) -> QuerySet[Expedition]:
        """The expeditions played in the browser, newest first."""
        rows = Expedition.objects.filter(campaign=campaign)
        return rows.select_related("outing").prefetch_related("seats__character")

    post = performs(start_expedition, EXPEDITION, status=201)


class OneExpedition(Endpoint):
    subject_type = Expedition

    @reads(EXPEDITION)
    def get(self, expedition: Expedition) -> Expedition:
        """The expedition as you may see it. `null` stands for a card that you may not know."""
        return expedition


class Actions(Endpoint):
    subject_type = Expedition

    @writes(any_member, body={"application/json": any_action()}, reply=POSITION)
    def post(self, expedition: Expedition) -> Position:
        """Send an offer's `action`, as it stands or with other choices for its fields.

        `undo` takes back the last step. The GM may also send `autopilot`, `restart_cycle` and
        `cancel`.
        """
        command, action = read_command(self.request.data)
        return command.perform(self.actor, expedition, action)


class Log(Endpoint):
    subject_type = Expedition

    @lists(Shown(LogStep, show_log), order="-number")
    def get(self, expedition: Expedition) -> QuerySet[Step]:
        """What has happened, newest step first, in the language of `Accept-Language`."""
        return logged_steps(expedition)


class Notes(Endpoint):
    subject_type = Expedition

    @lists(NOTE)
    def get(self, expedition: Expedition) -> QuerySet[Note]:
        return notes_seen_by(self.actor, expedition)

    post = performs(write_note, NOTE, status=201)


class OneNote(Endpoint):
    subject_type = Note

    patch = performs(edit_note, NOTE)
    delete = performs(delete_note, None, status=204)


class Screen(Endpoint):
    post = performs(issue_screen_link, ScreenLinkSerializer, status=201, credentials=["link"])
    delete = performs(revoke_screen_link, None, status=204)
