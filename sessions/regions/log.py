"""The last steps, told. Each is a region, so that a new step sends only its own lines."""

from sessions.regions.drawing import Part, Region
from sessions.regions.sight import Sight
from sessions.rules.engine.records import Data
from sessions.rules.engine.viewers import PUBLIC
from sessions.view.log import StoryLine, Telling
from sessions.words.wording import Wording


class Lines(Part, frozen=True):
    template = "sessions/regions/step.html"

    telling: Telling

    def context(self, wording: Wording) -> Data:
        return {"lines": self.telling.lines(wording)}


class Latest(Lines, frozen=True):
    template = "sessions/regions/latest.html"

    line: StoryLine | None  # told since, and so shown in its place


class Story(Part, frozen=True):
    template = "sessions/regions/story.html"

    line: StoryLine


class Log(Part, frozen=True):
    template = "sessions/regions/log.html"

    steps: list[Region]


def log(sight: Sight, recent: list[Telling], story: list[StoryLine]) -> tuple[Region, Region]:
    """The log, and the public lines of its newest step."""
    told = [step for whole in recent if (step := whole.heard_by(sight.viewer)).tells_anything]
    entries = [(step.number, Region(f"step-{step.number}", Lines(step))) for step in told]
    entries += [
        (line.step, Region(f"story-{line.id}", Story(line)))
        for line in story
        if sight.viewer.gm or not line.gm_only
    ]
    entries.sort(key=lambda entry: entry[0])
    newest = told[-1] if told else recent[-1]
    since = [line for line in story if line.step >= newest.number and not line.gm_only]
    latest = Latest(newest.heard_by(PUBLIC), since[-1] if since else None)
    return Region("log", Log([region for _step, region in entries])), Region("latest", latest)
