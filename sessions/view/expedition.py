"""An expedition as one viewer may see it. Pages, REST and the push all start from here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

import msgspec
from msgspec.structs import asdict, replace

from campaign.models import Member
from ledger.outings.models import Outing
from sessions.models import Expedition
from sessions.rules.engine.game import Pictures
from sessions.rules.engine.records import Kind
from sessions.rules.engine.refusals import Diverged
from sessions.rules.engine.seen import SeenScene, SeenTable
from sessions.rules.engine.viewers import Role
from sessions.services.undo import objection_to_undo
from sessions.store.position import Position
from sessions.view.readiness import Readiness, as_led, readiness_at


@dataclass(frozen=True)
class ShownSeat:
    """`id` is what offers and the log call this character."""

    id: int
    character: int
    name: str


class ShownExpedition(SeenTable, frozen=True, kw_only=True):
    """`null` stands for a card that the viewer may not know."""

    id: int
    revision: int
    stage: Outing.Stage
    week: int
    outing: int
    seats: list[ShownSeat]
    diverged: bool  # today's rules no longer reproduce the open cycle
    readiness: list[Readiness]
    undoable: int | None  # the step that this viewer may take back


def show_expedition(position: Position, member: Member | None) -> ShownExpedition:
    return showing(position)(member)


def showing(position: Position) -> Callable[[Member | None], ShownExpedition]:
    """For several viewers, until the position moves on."""
    return partial(_show, position, cache(lambda: position.game.pictures()))


def _show(
    position: Position, pictures: Callable[[], Pictures], member: Member | None
) -> ShownExpedition:
    """A finished game is never replayed, and neither is one that today's rules cannot follow."""
    expedition, seating = position.expedition, position.seating
    picture, diverged, undoable, readiness = None, False, None, []
    if not expedition.is_over:
        viewer = seating.viewer(member)
        try:
            picture = pictures()(viewer, seating.known if viewer.gm else ())
            picture, readiness = as_led(picture, position, viewer), readiness_at(position)
        except Diverged:
            diverged = True
        if member and not (diverged or objection_to_undo(member, position)):
            undoable = position.cycle.last.number
    facts = asdict(picture or _stored_picture(expedition, member))
    facts["stage"] = Outing.Stage(expedition.outing.stage)
    if fight := facts["fight"]:
        name = partial(seating.wording.choice, Kind.FIGHTER)
        fighters = [replace(fighter, name=name(fighter.key)) for fighter in fight.fighters]
        facts["fight"] = replace(fight, fighters=fighters)
    return ShownExpedition(
        **facts,
        id=expedition.pk,
        revision=expedition.revision,
        week=expedition.outing.week,
        outing=expedition.outing_id,
        seats=[ShownSeat(number, one.pk, one.name) for number, one in seating.characters.items()],
        diverged=diverged,
        readiness=readiness,
        undoable=undoable,
    )


def stored_scene(
    expedition: Expedition, member: Member | None, step: int | None = None
) -> SeenScene:
    """The map and the clock after a step, by default the newest, with no replay."""
    steps = expedition.steps.in_force().filter(number__lte=step or expedition.revision)
    scenes = steps.filter(scenes__isnull=False).values_list("scenes", flat=True).latest("number")
    assert scenes
    return msgspec.convert(scenes[_stored_for(member)], SeenScene, str_keys=True)


def _stored_picture(expedition: Expedition, member: Member | None) -> SeenTable:
    return msgspec.convert(expedition.pictures[_stored_for(member)], SeenTable, str_keys=True)


def _stored_for(member: Member | None) -> Role:
    return Role.GM if member and member.is_gm else Role.PUBLIC
