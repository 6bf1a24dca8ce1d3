"""What each follower of a campaign should now be showing, and the messages that get them there."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cache
from typing import Annotated, NamedTuple

import msgspec
from django.conf import settings
from django.utils import translation
from msgspec import Meta, Struct

from campaign.models import Campaign
from sessions.models import Expedition
from sessions.regions.drawing import Drawing
from sessions.regions.layout import Sitting, quiet_marsh
from sessions.view.audience import on_screen
from yobigoe.live.followers import Follower, still_admitted

MOST_REGIONS = 1000


class Report(Struct, frozen=True):
    """From the page: what it shows. It is sent on connecting, and when a fold opens or shuts."""

    number: int = 0
    language: str = settings.LANGUAGE_CODE
    digests: Annotated[dict[str, str], Meta(max_length=MOST_REGIONS)] = {}
    opened: Annotated[frozenset[str], Meta(max_length=MOST_REGIONS)] = frozenset()

    def __post_init__(self) -> None:
        if self.language not in dict(settings.LANGUAGES):
            raise ValueError("Unknown language")


class Update(Struct, omit_defaults=True):
    """To the page. One that has no regions fetches itself when the revision rises."""

    report: int  # the number of the report that it builds on
    revision: int
    now: str = ""  # the date in the masthead
    regions: list[tuple[str, str, str]] = []  # name, digest and HTML of each that changed


class Want(NamedTuple):
    follower: Follower
    language: str
    opened: frozenset[str]


class Showing(NamedTuple):
    revision: int
    now: str
    drawing: Drawing

    @property
    def digests(self) -> dict[str, str]:
        return {name: drawn.digest for name, drawn in self.drawing.items()}

    def message(self, report: int, digests: Mapping[str, str]) -> str:
        """For a page whose regions have these digests."""
        changed = [
            (name, digest, html.decode())
            for name, (digest, html) in self.drawing.items()
            if digests.get(name) != digest
        ]
        return msgspec.json.encode(Update(report, self.revision, self.now, changed)).decode()


def showings(campaign_id: int, wants: Collection[Want]) -> dict[Want, Showing]:
    """Whoever has lost the right to follow is left out."""
    # The revision is read first, so that nothing drawn is older than it, and the rights last.
    if not (campaign := Campaign.objects.filter(pk=campaign_id).first()):
        return {}
    drawings = _drawings(campaign_id, [want for want in wants if want.follower.gets_regions])
    admitted = still_admitted(campaign_id, {want.follower for want in wants})

    @cache
    def now(language: str) -> str:
        with translation.override(language):
            return str(campaign.now)

    return {
        want: Showing(campaign.revision, now(want.language), drawings.get(want, {}))
        for want in wants
        if want.follower in admitted
    }


def _drawings(campaign: int, wants: list[Want]) -> dict[Want, Drawing]:
    newest = on_screen(campaign) if any(want.follower.screen for want in wants) else None
    tables, drawings = defaultdict(list), {}
    for want in wants:
        tables[want.follower.expedition or (newest and newest.pk)].append(want)
    for want in tables.pop(None, ()):
        with translation.override(want.language):
            drawings[want] = quiet_marsh()
    for expedition in Expedition.objects.filter(pk__in=list(tables)).select_related("outing"):
        with Sitting.of(expedition) as sitting:
            for want in tables[expedition.pk]:
                with translation.override(want.language):
                    drawings[want] = sitting.draw(want.follower.seen_by, want.opened)
    return drawings
