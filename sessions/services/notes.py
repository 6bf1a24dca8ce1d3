"""Notes in an expedition's chronicle."""

from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaign.actions import LONG_TEXT, Confirm, ask
from campaign.models import Member
from campaign.permissions import any_member, owner_or_gm
from campaign.writes import service
from sessions.models import Expedition, Note


@dataclass(frozen=True)
class WriteNote:
    text: str = ask(_("Note"), max_length=LONG_TEXT)
    gm_only: bool = ask(_("For the GM only"), False)


def notes_seen_by(member: Member, expedition: Expedition) -> QuerySet[Note]:
    notes = expedition.notes.select_related("author")
    return notes if member.is_gm else notes.filter(gm_only=False)


@service(any_member)
def write_note(actor: Member, expedition: Expedition, action: WriteNote) -> Note:
    """Adds a note to the chronicle. During play it is a line of story in the table's log too."""
    _require_gm_for_secrets(actor, action)
    step = None if expedition.is_over else expedition.revision
    return expedition.notes.create(campaign=actor.campaign, author=actor, step=step, **vars(action))


@service(owner_or_gm, current=lambda note: {"text": note.text, "gm_only": note.gm_only})
def edit_note(actor: Member, note: Note, action: WriteNote) -> Note:
    _require_gm_for_secrets(actor, action)
    note.text, note.gm_only = action.text, action.gm_only
    note.save()
    return note


@service(owner_or_gm)
def delete_note(actor: Member, note: Note, action: Confirm) -> None:
    Note.objects.filter(pk=note.pk).delete()


def _require_gm_for_secrets(actor: Member, action: WriteNote) -> None:
    if action.gm_only and not actor.is_gm:
        raise PermissionDenied(_("Only the GM can keep a note from the players."))
