"""One page for each expedition: its story, its notes, and its map step by step."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.pages import ActionPage, Page
from campaign.interfaces.pagination import newest_page
from ledger.rules.outings import CharacterId
from sessions.models import Expedition, Note
from sessions.regions.board import board, clock
from sessions.regions.drawing import draw, whole
from sessions.rules.engine.records import Data
from sessions.services import notes
from sessions.view.chapters import NOTES_A_PAGE, chapters_of, story_of
from sessions.view.expedition import stored_scene
from sessions.view.log import LogStep
from sessions.view.seating import Seating
from sessions.words.phrases import Names


class Chronicle(Page[Expedition]):
    subject_type = Expedition
    template_name = "sessions/chronicle.html"
    title = _("Chronicle")
    section = "marsh"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        seating = Seating(self.subject)
        story = story_of(self.subject, seating, self.actor)
        seen = notes.notes_seen_by(self.actor, self.subject)
        newest, older = newest_page(seen, self.number("before"), NOTES_A_PAGE)
        return super().get_context_data(
            characters=seating.characters.values(),
            chapters=chapters_of(story),
            notes=newest[::-1],
            older=older,
            **self.replay(story, seating),
        )

    def replay(self, story: list[LogStep], seating: Seating) -> Data:
        """The stored scene after one step, by default the last."""
        frame = min(self.number("frame") or len(story), len(story))
        scene = stored_scene(self.subject, self.actor, story[frame - 1].number)
        return {
            "frame": frame,
            "frames": len(story),
            "told": story[frame - 1],
            "clock": whole(draw(clock(scene), Names())),
            "board": whole(draw(board(scene, seating.wording), Names())),
            "hands": [
                (character, scene.hands[CharacterId(number)])
                for number, character in seating.characters.items()
                if number in scene.hands
            ],
        }


class WriteNote(ActionPage[Expedition]):
    service = notes.write_note
    title = _("Add a note")
    section = "marsh"

    def back_url(self) -> str:
        return reverse("chronicle", args=[self.subject.pk])


class EditNote(ActionPage[Note]):
    service = notes.edit_note
    title = _("Edit the note")
    section = "marsh"


class DeleteNote(ActionPage[Note]):
    service = notes.delete_note
    title = button = _("Delete the note")
    done = _("Deleted.")
    section = "marsh"
