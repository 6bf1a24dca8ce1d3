"""The fight told: one line for each thing that happens, which opens into its arithmetic."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import pgettext_lazy
from msgspec.structs import replace

from sessions.regions.drawing import Part, Region
from sessions.regions.log import Log
from sessions.regions.sight import Sight
from sessions.rules.combat import events
from sessions.rules.combat.declarations import GuardChosen
from sessions.rules.engine.records import Data
from sessions.rules.engine.rolls import Checked
from sessions.rules.engine.viewers import PUBLIC
from sessions.view.log import LogLine, Telling
from sessions.words.wording import Wording

MOST_STEPS = 12
_INTENTIONS = {
    kind.code
    for kind in (events.AttackDeclared, events.DeedDeclared, events.SpellDeclared, GuardChosen)
}
# Checks that may lead to nothing, and so must not be taken for part of the next line.
_ASIDES = {"footing", "freeing", "concentration", "blood_loss"}
# What flashes over the card of the one to whom it happens.
_CRIES = {
    events.AttackMissed.code: pgettext_lazy("blow", "Miss"),
    events.AttackParried.code: pgettext_lazy("blow", "Parried"),
    events.AttackDodged.code: pgettext_lazy("blow", "Dodged"),
    events.AttackGlanced.code: pgettext_lazy("blow", "No harm"),
    events.AttackHit.code: pgettext_lazy("blow", "Hit!"),
    events.AttackWounded.code: "−{amount}",
    events.FighterHurt.code: "−{amount}",
    events.FighterWounded.code: "−{amount}",
    events.FighterDrained.code: "−{amount} MP",
    events.FighterHealed.code: "+{amount}",
    events.SpellCast.code: "✦",
}


@dataclass(frozen=True)
class Passage:
    line: LogLine
    arithmetic: list[LogLine]

    @property
    def checks(self) -> list[Data]:
        return [line.data for line in (*self.arithmetic, self.line) if line.code == Checked.code]

    @property
    def cry(self) -> str:
        return str(_CRIES.get(self.line.code, "")).format_map(self.line.data)


def passages(lines: list[LogLine]) -> Iterator[Passage]:
    """Rolls come before what they bring about. One that has led to nothing yet stands alone."""
    arithmetic: list[LogLine] = []
    for line in lines:
        if line.code in events.ARITHMETIC and line.data.get("purpose") not in _ASIDES:
            arithmetic.append(line)
        elif line.code in (Checked.code, events.RoundBegan.code):
            yield from (Passage(each, []) for each in (*arithmetic, line))
            arithmetic = []
        else:
            yield Passage(line, arithmetic)
            arithmetic = []
    yield from (Passage(line, []) for line in arithmetic)


class Blows(Part, frozen=True):
    template = "sessions/fight/blows.html"

    telling: Telling

    def context(self, wording: Wording) -> Data:
        return {"passages": list(passages(self.telling.lines(wording)))}


class Clash(Blows, frozen=True):
    template = "sessions/fight/clash.html"


def story(sight: Sight, recent: list[Telling]) -> tuple[Region, Region]:
    """The log, and what everyone has just seen. A declaration does not replace the last blow."""
    heard = (step.heard_by(sight.viewer) for step in recent[-MOST_STEPS:])
    steps = [Region(f"blows-{step.number}", Blows(step)) for step in heard if step.tells_anything]
    seen = (_deeds(step.heard_by(PUBLIC)) for step in reversed(recent) if not step.undone)
    newest = next((step for step in seen if step.tells_anything), replace(recent[-1], events=[]))
    return Region("log", Log(steps)), Region("latest", Clash(newest))


def _deeds(step: Telling) -> Telling:
    return replace(step, events=[e for e in step.events if e["code"] not in _INTENTIONS])
