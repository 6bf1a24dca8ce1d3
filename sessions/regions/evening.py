"""What the GM prepared for the evening."""

from sessions.evenings.view import Preparation, preparation_seen
from sessions.regions.drawing import Part, Region
from sessions.regions.sight import Sight
from sessions.rules.engine.state import Stage


class Prepared(Part, frozen=True):
    template = "sessions/regions/evening.html"

    prepared: Preparation
    in_briefing: bool
    bones_known: bool  # to the players
    editable_in: int | None  # the campaign, for its GM


def evening(sight: Sight) -> Region | None:
    shown, as_gm = sight.shown, sight.viewer.gm
    stored = getattr(sight.expedition.outing, "evening", None)
    prepared = preparation_seen(stored, as_gm=as_gm, relic_recovered=shown.relic_recovered)
    if prepared == Preparation():
        return None
    editable_in = sight.expedition.campaign_id if as_gm and not sight.expedition.is_over else None
    in_briefing = shown.stage == Stage.BRIEFING.value
    return Region("evening", Prepared(prepared, in_briefing, shown.relic_recovered, editable_in))
