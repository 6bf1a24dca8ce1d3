"""Taking back a settlement, or a whole outing, by reversal."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Refused
from campaign.models import Character, Member
from campaign.permissions import gm_only
from campaign.writes import service
from ledger.books.corrections import post_reversal
from ledger.outings.fates import record_status, successor_of
from ledger.outings.models import Outing
from ledger.outings.stages import changing
from ledger.outings.vocabulary import DEPARTURE, RETURN

Stage = Outing.Stage


@dataclass(frozen=True)
class UndoOuting:
    reason: str = ask(_("Reason"), "", help_text=_("Players can read this."))


def obstacle_to_reopening(outing: Outing) -> str:
    """What depends on a settlement, apart from entries that have spent what it paid."""
    later = outing.campaign.outing_set.filter(pk__gt=outing.pk).exclude(stage=Stage.CANCELLED)
    if following := later.first():
        message = _("“%(outing)s” came after this settlement. Correct it with an adjustment.")
        return message % {"outing": following}
    if outing.settlement and outing.settlement.week != outing.campaign.week:
        message = _("Week %(week)d has closed. Post an adjustment, or reopen that week first.")
        return message % {"week": outing.settlement.week}
    for place in outing.places.filter(dead=True).select_related("character"):
        if place.character.status != Character.Status.DEAD:
            return _("%(name)s has been revived since, which depends on it.") % {"name": place}
        if successor := successor_of(place.character):
            message = _("%(name)s has taken the lead since, which depends on it.")
            return message % {"name": successor}
    return ""


@service(gm_only)
def reopen_settlement(actor: Member, outing: Outing, action: UndoOuting) -> Outing:
    """Reverses the last settlement and makes it a draft again. Experience rolls stand."""
    with changing(actor, outing, Stage.SETTLED):
        assert outing.settlement
        if obstacle := obstacle_to_reopening(outing):
            raise Refused(obstacle)
        outing.entries.add(post_reversal(actor, outing.settlement, action.reason))
        for place in outing.places.filter(dead=True).select_related("character"):
            record_status(actor, place.character, Character.Status.ACTIVE, action.reason)
        outing.places.update(arrival=None)
        outing.stage, outing.settlement, outing.reward = Stage.HOMECOMING, None, None
    return outing


@service(gm_only)
def cancel_outing(actor: Member, outing: Outing, action: UndoOuting) -> Outing:
    """For an expedition that should never have started: all that it posted is reversed."""
    with changing(actor, outing, Stage.BRIEFING, Stage.MARSH, Stage.SUSPENDED, Stage.HOMECOMING):
        actor.campaign.rules.before_cancelling(outing)
        standing = outing.entries.filter(reverses=None, reversal=None)
        if not outing.purses_away:  # the two cancel out, and what came home may be spent by now
            standing = standing.exclude(cause__in=[DEPARTURE.code, RETURN.code])
        for entry in standing.order_by("-id"):
            outing.entries.add(post_reversal(actor, entry, action.reason))
        outing.stage, outing.purses_away = Stage.CANCELLED, False
    return outing
