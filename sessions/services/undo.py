"""Taking steps back. An undo is itself a step, so everyone can see that it happened."""

from dataclasses import dataclass, replace

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaign.actions import Confirm, ask
from campaign.errors import Refused
from campaign.models import Member
from campaign.permissions import any_member, gm_only
from campaign.writes import service
from sessions.models import Expedition, Step
from sessions.services.postings import drafted_from, follow, require_under_way
from sessions.services.refusals import refusals_worded
from sessions.store.marks import clear_marks
from sessions.store.position import Position
from sessions.store.steps import OpenCycle, append, take_pictures


@dataclass(frozen=True)
class Undo:
    step: int | None = ask(gettext_lazy("The step to undo"), None, min_value=1)
    reroll: bool = ask(gettext_lazy("Roll anew when it is done again"), False)


def objection_to_undo(actor: Member, position: Position) -> Exception | None:
    step, outing = position.cycle.last, position.expedition.outing
    if not actor.is_gm and (step.actor_id != actor.pk or step.revealed):
        return PermissionDenied(
            _("You can undo only your own last step, if it rolled and showed nothing. Ask your GM.")
        )
    if step.posts or (outing.awaits_settlement and not outing.purses_away):  # it was reopened
        return Refused(_("That step is in the ledger already, so undo stops here."))
    return None


@service(any_member)
def undo(actor: Member, expedition: Expedition, action: Undo) -> Position:
    """Takes back the last step. Done again, it rolls the same unless the GM says `reroll`."""
    require_under_way(expedition)
    position = Position(expedition)
    last = position.cycle.last
    if action.reroll and not actor.is_gm:
        raise PermissionDenied(_("Only the GM can call for a new roll."))
    if action.step not in (None, last.number):
        raise Refused(_("That is no longer the last step."), "step")
    if objection := objection_to_undo(actor, position):
        raise objection
    kind = Step.Kind.REROLL if action.reroll else Step.Kind.UNDO
    return _take_back(actor, position, [last], kind)


@service(gm_only)
def restart_cycle(actor: Member, expedition: Expedition, action: Confirm) -> Position:
    """Takes back the open cycle's steps, as is needed when the rules change under it.

    It stops at a late arrival, which is in the ledger, unless that no longer replays either.
    """
    require_under_way(expedition)
    position = Position(expedition)
    cycle, steps = position.cycle, position.cycle.in_force
    postings = [count for count, step in enumerate(steps, 1) if step.posts]
    sound = (count for count in postings if replace(cycle, in_force=steps[:count]).replayed())
    return _take_back(actor, position, steps[max(sound, default=0) :][::-1], Step.Kind.UNDO)


def _take_back(actor: Member, position: Position, steps: list[Step], kind: Step.Kind) -> Position:
    """The position must not have restored its game yet."""
    expedition, cycle = position.expedition, position.cycle
    drafted = drafted_from(cycle.replayed()) if expedition.outing.awaits_settlement else None
    for step in steps:
        append(actor, expedition, kind, undoes=step)
    clear_marks(expedition)
    if cycle.opening in steps:
        position.cycle = OpenCycle.of(expedition)  # the cycle before
    else:
        position.cycle = replace(cycle, in_force=[s for s in cycle.in_force if s not in steps])
    with refusals_worded():
        take_pictures(expedition, position.game)
    follow(actor, expedition.outing, position.game, position.seating.characters, drafted)
    return position
