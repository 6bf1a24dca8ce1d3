"""An expedition as one viewer may see it. Pages and REST both start from here."""

from campaign.models import Member
from sessions.models import Expedition
from sessions.rules.engine.records import Data
from sessions.rules.engine.refusals import Diverged
from sessions.rules.engine.viewers import Role
from sessions.services.undo import objection_to_undo
from sessions.store.position import Position


def show_expedition(position: Position, member: Member | None) -> Data:
    """A finished game is never replayed, and neither is one that today's rules cannot follow."""
    expedition, seating = position.expedition, position.seating
    picture, diverged, undoable = None, False, None
    if not expedition.is_over:
        viewer = seating.viewer(member)
        try:
            picture = position.game.picture(viewer, seating.known if viewer.gm else ())
        except Diverged:
            diverged = True
        if member and not (diverged or objection_to_undo(member, position)):
            undoable = position.cycle.last.number
    return (picture or stored_picture(expedition, member)) | {
        "id": expedition.pk,
        "revision": expedition.revision,
        "stage": expedition.outing.stage,
        "week": expedition.outing.week,
        "outing": expedition.outing_id,
        "seats": [
            {"id": number, "character": character.pk, "name": character.name}
            for number, character in seating.characters.items()
        ],
        "diverged": diverged,
        "undoable": undoable,
    }


def stored_picture(expedition: Expedition, member: Member | None) -> Data:
    picture: Data = expedition.pictures[stored_for(member)]
    return picture


def public_scene(expedition: Expedition) -> Data:
    """The map and the clock as they stand, with no replay."""
    drawn = expedition.steps.in_force().filter(scenes__isnull=False).order_by("-number")
    scene: Data = drawn.values_list("scenes", flat=True)[0][Role.PUBLIC]  # type: ignore[index]
    return scene


def stored_for(member: Member | None) -> Role:
    return Role.GM if member and member.is_gm else Role.PUBLIC
