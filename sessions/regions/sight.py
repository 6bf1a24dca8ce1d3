from collections.abc import Mapping
from dataclasses import dataclass

from campaign.models import Character, Member
from sessions.models import Expedition
from sessions.regions.forms import Rebuff
from sessions.regions.offers import Offers
from sessions.rules.engine.viewers import Viewer
from sessions.view.expedition import ShownExpedition
from sessions.words.wording import Wording


@dataclass(frozen=True)
class Sight:
    """One viewer's sight of the table, from which each region picks its facts."""

    expedition: Expedition
    member: Member | None  # none at the shared screen
    viewer: Viewer
    characters: Mapping[int, Character]  # by seat number
    shown: ShownExpedition
    offers: Offers
    wording: Wording
    rebuff: Rebuff | None
