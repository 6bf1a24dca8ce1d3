"""An expedition's story as it stands, cycle by cycle."""

from typing import NamedTuple

from django.utils.translation import pgettext

from campaign.models import Member
from sessions.models import Expedition, Step
from sessions.rules.crawl.cycle import CycleBegan
from sessions.view.log import LogLine, LogStep, logged_steps, narrate
from sessions.view.seating import Seating

NOTES_A_PAGE = 50


class Chapter(NamedTuple):
    cycle: int  # 0 is the briefing
    frame: int  # the step of the story in which it begins, from 1
    lines: list[LogLine]

    @property
    def title(self) -> str:
        if not self.cycle:
            return pgettext("marsh", "Briefing")
        return pgettext("chapter", "Cycle %(cycle)d") % {"cycle": self.cycle}


def story_of(expedition: Expedition, seating: Seating, reader: Member | None) -> list[LogStep]:
    """The steps in force that tell this reader anything. With no reader, the public story."""
    # By kind, since `undoes=None` would have SQLite read every expedition's steps by that index.
    undoings = (Step.Kind.UNDO, Step.Kind.REROLL)
    steps = logged_steps(expedition).filter(undone_by=None).exclude(kind__in=undoings)
    steps = steps.order_by("number")
    return [step for step in narrate(steps, seating, reader) if step.lines]


def chapters_of(story: list[LogStep]) -> list[Chapter]:
    chapters = [Chapter(0, 1, [])]
    for frame, step in enumerate(story, 1):
        for line in step.lines:
            if line.code == CycleBegan.code:
                chapters.append(Chapter(line.data["cycle"], frame, []))
            else:
                chapters[-1].lines.append(line)
    return chapters
