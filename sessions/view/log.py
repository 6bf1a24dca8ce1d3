"""The narrated log: stored events, worded for one reader."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace
from rest_framework.fields import DictField

from campaign.models import Member
from sessions.models import Expedition, Note, Step
from sessions.rules.engine.records import Data
from sessions.rules.engine.viewers import Role, Viewer
from sessions.view.seating import Seating
from sessions.words.wording import Wording

RECENT = 25


@dataclass(frozen=True)
class LogLine:
    code: str
    data: dict[str, Any] = field(metadata={"serializer_field": DictField()})
    text: str
    private: bool


@dataclass(frozen=True)
class LogStep:
    number: int
    at: datetime
    actor: str
    undone: bool
    lines: list[LogLine]


class Telling(Struct, frozen=True):
    """What one step has to tell, before it is put into words."""

    number: int
    kind: str
    actor: str
    undoes: int | None
    undone: bool
    events: list[Data]

    @property
    def tells_anything(self) -> bool:
        return bool(self.undoes or self.events)

    def heard_by(self, viewer: Viewer) -> "Telling":
        return replace(self, events=[e for e in self.events if viewer.is_among(e["audience"])])

    def lines(self, wording: Wording) -> list[LogLine]:
        if not self.undoes:
            return [
                LogLine(e["code"], e["data"], wording.event(e), e["audience"] != Role.PUBLIC)
                for e in self.events
            ]
        text = _("%(name)s takes back a step.")
        if self.kind == Step.Kind.REROLL:
            text = _("%(name)s takes back a step, to roll it anew.")
        return [LogLine(self.kind, {"step": self.undoes}, text % {"name": self.actor}, False)]


def recent_steps(expedition: Expedition) -> list[Telling]:
    """Oldest first. Every tap reads them, so they are not made into models."""
    steps = Step.objects.filter(expedition=expedition.pk).order_by("-number")
    rows = steps.values_list(
        "number", "kind", "actor__name", "undoes__number", "undone_by", "events"
    )
    return [
        Telling(number, kind, actor, undoes, bool(undone_by), events)
        for number, kind, actor, undoes, undone_by, events in list(rows[:RECENT])[::-1]
    ]


class StoryLine(Struct, frozen=True):
    """A note that was written during play."""

    id: int
    step: int
    author: str
    text: str
    gm_only: bool


def recent_story(expedition: Expedition) -> list[StoryLine]:
    """Those told among the recent steps, oldest first."""
    notes = Note.objects.filter(expedition=expedition.pk, step__gt=expedition.revision - RECENT)
    rows = notes.order_by("-id").values_list("id", "step", "author__name", "text", "gm_only")
    return [StoryLine(*row) for row in list(rows[:RECENT])[::-1]]  # type: ignore[arg-type]


def logged_steps(expedition: Expedition) -> QuerySet[Step]:
    steps = expedition.steps.select_related("actor", "undone_by", "undoes")
    own = ("expedition", "number", "kind", "at", "events")
    return steps.only(*own, "actor__name", "undone_by__kind", "undoes__number")


def narrate(steps: Iterable[Step], seating: Seating, member: Member | None) -> list[LogStep]:
    viewer, told = seating.viewer(member), []
    for step in steps:
        number, actor = step.number, step.actor.name
        undoes = step.undoes.number if step.undoes else None
        telling = Telling(number, step.kind, actor, undoes, step.is_undone, step.events)
        lines = telling.heard_by(viewer).lines(seating.wording)
        told.append(LogStep(number, step.at, actor, telling.undone, lines))
    return told
