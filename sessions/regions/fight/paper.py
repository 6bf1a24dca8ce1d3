"""Before the first blow: the foe, and the grid for a table that fights on paper."""

from sessions.bestiary.models import Arsenal, Beast
from sessions.bestiary.view import ShownBlock, show_block
from sessions.regions.controls import control
from sessions.regions.drawing import Part, Region
from sessions.regions.fight.offers import FightOffers
from sessions.regions.forms import action_json
from sessions.regions.sight import Sight
from sessions.rules.combat.paper import RecordResults
from sessions.rules.engine.records import Data, Kind
from sessions.rules.engine.seen import SeenOffer, SeenPrompt
from sessions.words.wording import Wording

MOST_SHADOWS = 20


class Results(Part, frozen=True):
    """One character's row."""

    template = "sessions/fight/results.html"

    offer: SeenOffer

    def context(self, wording: Wording) -> Data:
        offer = self.offer
        asked = [one for one in offer.fields if one.kind is not Kind.CHARACTER]
        controls = [control(one, offer, {}, wording, None) for one in asked]
        return {
            "id": f"results-{offer.who}",
            "name": wording.who(offer.who),
            "controls": controls,
            "numbers": [one for one in controls if one.widget == "number"],
            "checks": [one for one in controls if one.widget != "number"],
            "action": action_json(offer),
        }


class Grid(Part, frozen=True):
    template = "sessions/fight/grid.html"

    rows: list[Region]


class BestiaryPanel(Part, frozen=True):
    """The foe's entry in the bestiary."""

    template = "sessions/fight/entry.html"

    campaign: int
    shown: ShownBlock


class Encounter(Part, frozen=True):
    template = "sessions/fight/encounter.html"

    creature: str
    count: int
    latest: Region
    entry: Region | None
    grid: Region | None

    def context(self, wording: Wording) -> Data:
        name = wording.choice(Kind.CREATURE, self.creature)
        return {"name": name, "shadows": range(min(self.count, MOST_SHADOWS))}


def encounter(sight: Sight, asked: SeenPrompt, offers: FightOffers, latest: Region) -> Region:
    creature, campaign = asked.data["foe"], sight.expedition.campaign_id
    due = {offer.who: Results(offer) for offer in offers.all(RecordResults)}
    rows = [
        Region(f"results-{one.id}", due[one.id]) for one in sight.shown.members if one.id in due
    ]
    row = sight.viewer.gm and Beast.objects.filter(campaign=campaign, key=creature).first()
    entry = (
        BestiaryPanel(campaign, show_block(row, Arsenal(campaign), sight.wording)) if row else None
    )
    part = Encounter(
        creature=creature,
        count=asked.data["count"],
        latest=latest,
        entry=Region("entry", entry) if entry else None,
        grid=Region("grid", lambda: Grid(rows)) if rows else None,
    )
    return Region("board", part)
