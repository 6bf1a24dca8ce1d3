"""The narrated log: stored events, worded for one reader."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework.fields import DictField

from campaign.models import Member
from sessions.models import Expedition, Step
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


def recent_steps(expedition: int) -> QuerySet[Step]:
    """Newest first."""
    return _for_telling(Step.objects.filter(expedition=expedition)).order_by("-number")[:RECENT]


def logged_steps(expedition: Expedition) -> QuerySet[Step]:
    return _for_telling(expedition.steps.all())


def _for_telling(steps: QuerySet[Step]) -> QuerySet[Step]:
    steps = steps.select_related("actor", "undone_by", "undoes")
    own = ("expedition", "number", "kind", "at", "events")
    return steps.only(*own, "actor__name", "undone_by__kind", "undoes__number")


def narrate(steps: Iterable[Step], seating: Seating, member: Member | None) -> list[LogStep]:
    viewer = seating.viewer(member)
    return [
        LogStep(s.number, s.at, s.actor.name, s.is_undone, _lines(s, viewer, seating.wording))
        for s in steps
    ]


def _lines(step: Step, viewer: Viewer, wording: Wording) -> list[LogLine]:
    if step.undoes:
        text = _("%(name)s takes back a step.")
        if step.kind == Step.Kind.REROLL:
            text = _("%(name)s takes back a step, to roll it anew.")
        data = {"step": step.undoes.number}
        return [LogLine(step.kind, data, text % {"name": step.actor.name}, private=False)]
    return [
        LogLine(event["code"], event["data"], wording.event(event), audience != Role.PUBLIC)
        for event in step.events
        if viewer.is_among(audience := event["audience"])
    ]
