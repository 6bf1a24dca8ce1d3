"""The last steps, told. Each is a region, so that a new step sends only its own lines."""

from sessions.regions.drawing import Part, Region
from sessions.regions.sight import Sight
from sessions.rules.engine.records import Data
from sessions.rules.engine.viewers import PUBLIC
from sessions.view.log import Telling
from sessions.words.wording import Wording


class Lines(Part, frozen=True):
    template = "sessions/regions/step.html"

    telling: Telling

    def context(self, wording: Wording) -> Data:
        return {"lines": self.telling.lines(wording)}


class Latest(Lines, frozen=True):
    template = "sessions/regions/latest.html"


class Log(Part, frozen=True):
    template = "sessions/regions/log.html"

    steps: list[Region]


def log(sight: Sight, recent: list[Telling]) -> tuple[Region, Region]:
    """The log, and the public lines of its newest step."""
    told = [step for whole in recent if (step := whole.heard_by(sight.viewer)).tells_anything]
    steps = [Region(f"step-{step.number}", Lines(step)) for step in told]
    newest = told[-1] if told else recent[-1]
    return Region("log", Log(steps)), Region("latest", Latest(newest.heard_by(PUBLIC)))
