"""A report is made to be published, so it is the same for every reader, and all of it is public."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from django.db.models import QuerySet
from django.utils.timezone import localdate

from campaign.interfaces.pagination import newest_page
from campaign.models import Member
from ledger.outings.models import Outing
from ledger.outings.view import ShownOuting, show_outings
from sessions.evenings.models import Evening
from sessions.evenings.view import preparation_seen
from sessions.models import Expedition, Note
from sessions.rules.engine.seen import SeenScene
from sessions.services.notes import notes_seen_by
from sessions.view.chapters import NOTES_A_PAGE, Chapter, chapters_of, story_of
from sessions.view.expedition import stored_scene
from sessions.view.seating import Seating
from yobigoe.reports.models import report_of
from yobigoe.reports.turning_points import turning_points


@dataclass(frozen=True)
class ReportedNote:
    id: int
    author: str
    text: str


@dataclass(frozen=True)
class ReportedMap:
    trail: list[str]
    cards: dict[str, list[str]]  # by square, those that lie face up


@dataclass(frozen=True)
class ShownReport:
    title: str
    played_on: date | None
    foreword: str
    dream: str
    whose_bones: str
    map: ReportedMap | None
    turning_points: list[str]
    notes: list[ReportedNote]
    notes_before: int | None  # if there are more notes, they have ids below this
    outing: ShownOuting
    expedition: int | None
    posted_at: datetime | None


class Retelling:
    """What the record has to say of an outing, and the GM's edits of it."""

    def __init__(self, outing: Outing) -> None:
        self.outing, self.edits = outing, report_of(outing)
        self.reader = Member.onlooker(outing.campaign)
        self.expedition = Expedition.objects.filter(outing=outing).first()
        self.evening = Evening.objects.filter(outing=outing).first()

    @cached_property
    def seating(self) -> Seating | None:
        return Seating(self.expedition) if self.expedition else None

    @cached_property
    def chapters(self) -> list[Chapter]:
        if not self.seating:
            return []
        return chapters_of(story_of(self.seating.expedition, self.seating, None))

    @cached_property
    def scene(self) -> SeenScene | None:
        return stored_scene(self.expedition, None) if self.expedition else None

    @property
    def usual_title(self) -> str:
        return (self.evening and self.evening.title) or str(self.outing)

    @property
    def usual_turning_points(self) -> list[str]:
        return turning_points(self.chapters, self.seating.wording) if self.seating else []

    @property
    def title(self) -> str:
        return self.edits.title or self.usual_title

    @property
    def turning_points(self) -> list[str]:
        return self.edits.turning_points.splitlines() or self.usual_turning_points

    def shown(self) -> ShownReport:
        (outing,) = show_outings([self.outing], self.reader)
        # A draft may say that the relic was recovered before the party has learnt it.
        recovered = outing.relic_recovered and self.outing.is_settled
        prepared = preparation_seen(self.evening, as_gm=False, relic_recovered=recovered)
        notes, before = newest_page(self.notes(), None, NOTES_A_PAGE)
        return ShownReport(
            title=self.title,
            played_on=self._date(),
            foreword=self.edits.foreword,
            dream=prepared.dream,
            whose_bones=prepared.whose_bones,
            map=_map(self.scene) if self.scene else None,
            turning_points=self.turning_points,
            notes=[ReportedNote(one.pk, one.author.name, one.text) for one in reversed(notes)],
            notes_before=before,
            outing=outing,
            expedition=self.expedition.pk if self.expedition else None,
            posted_at=self.edits.posted_at,
        )

    def notes(self) -> QuerySet[Note]:
        if not self.expedition:
            return Note.objects.none()
        return notes_seen_by(self.reader, self.expedition)

    def _date(self) -> date | None:
        """The day that the cards were dealt. On paper, the evening's, or the settlement's."""
        if self.expedition:
            return localdate(self.expedition.steps.values_list("at", flat=True).get(number=1))
        if self.evening and self.evening.date:
            return localdate(self.evening.date.starts_at)
        return localdate(self.outing.settlement.at) if self.outing.settlement else None


def _map(scene: SeenScene) -> ReportedMap:
    cards = {
        str(square): open_cards
        for square, stack in scene.map.items()
        if (open_cards := [str(laid.card) for laid in stack if laid.open])
    }
    return ReportedMap(list(scene.trail), cards)
