"""Runs of writes that can be told again and again. Each yields what it wrote, and the seconds."""

from collections.abc import Callable, Iterator
from datetime import timedelta
from itertools import count
from typing import Any, NamedTuple

from django.utils import timezone

from benchmarks.cast import A_PLAYER, THE_GM, Caller, Cast
from benchmarks.furnishing import A_FIGHT
from benchmarks.interfaces import Interface
from campaign.rulesets import RulesetName
from harness.server import eventually
from sessions.rules.engine.records import Data

Timings = Iterator[tuple[str, float | None]]  # no seconds if the interface has no such write
STUDY: Data = {"skill": "swim", "points": 1}
_numbers = count(1)


class Story(NamedTuple):
    role: str
    tell: Callable[[Cast, Interface], Timings]
    ruleset: str = RulesetName.CALL_OF_T


def corrections(cast: Cast, way: Interface) -> Timings:
    yield "Adjust", way.write("adjust", cast.campaign, **cast.gift(100))
    entry = cast.gm.newest("entries", cast.campaign)["id"]
    yield "Reverse", way.write("reverse", entry, reason="slip")


def at_the_lodge(cast: Cast, way: Interface) -> Timings:
    cast.gm.rest.write("adjust", cast.campaign, **cast.gift(100))
    yield "Buy", way.write("buy", cast.character, item="sling")
    yield "Plan", way.plan(cast.character, "research", **STUDY)
    activity = cast.gm.newest("activities", cast.character)["id"]
    yield "Withdraw", way.write("withdraw-activity", activity)
    yield "Mark a sheet", way.write("mark-sheet", cast.character, number="mp", change=-1)
    cast.gm.rest.write("mark-sheet", cast.character, number="mp", change=1)


def rolls(cast: Cast, way: Interface) -> Timings:
    yield "Roll a check", way.write("roll-check", cast.character, kind="skill", subject="swim")
    yield "Roll dice", way.write("roll-dice", cast.character, dice="2D6")


def a_recruit(cast: Cast, way: Interface) -> Timings:
    yield "Begin a character", way.write("begin-draft", cast.campaign)
    draft = cast.player.newest("drafts", cast.campaign)["id"]
    yield "Complete a draft", way.write("complete-draft", draft)
    yield "Submit a draft", way.write("submit-draft", draft)
    yield "Discard a draft", way.write("discard-draft", draft)


def newcomers(cast: Cast, way: Interface) -> Timings:
    party = cast.gm.read("characters", cast.campaign)["results"]
    looks = 8 + next(_numbers) % 10  # play never changes APP, so the file is in no conflict
    lines = ["Name,APP", *(f"{one['name']},{looks}" for one in party)]
    yield "Import characters", way.import_characters(cast.campaign, "\n".join(lines).encode())
    yield "Quick character", way.write("begin-draft", cast.campaign, quick=True)
    draft = cast.gm.newest("drafts", cast.campaign)["id"]
    cast.gm.rest.write("decide", draft, name=f"Recruit {next(_numbers)}")
    yield "Approve a draft", way.write("approve-draft", draft)


def an_evening(cast: Cast, way: Interface) -> Timings:
    yield "Propose a date", way.propose(cast.campaign, _a_new_date())
    yield "Choose a date", way.write("choose-date", _the_date(cast))
    yield "Prepare the evening", way.write("prepare-evening", cast.campaign, dream="Bones.")


def an_answer(cast: Cast, way: Interface) -> Timings:
    cast.gm.rest.propose(cast.campaign, _a_new_date())
    yield "Answer a date", way.write("answer-date", _the_date(cast), availability="yes")


def a_week(cast: Cast, way: Interface) -> Timings:
    gm, party = cast.gm, cast.party.characters
    yield "Set out", way.write("start-expedition", cast.campaign, characters=party)
    listed = gm.newest("expeditions", cast.campaign)
    yield from _at_the_table(cast, gm, way)
    yield "Edit the report", way.write("edit-report", listed["outing"], foreword="Well fought.")
    yield "Settle", way.write("settle", listed["outing"])
    for character in party:
        gm.rest.write("adjust", cast.campaign, **cast.gift(100) | {"character": character})
        gm.rest.plan(character, "research", **STUDY)
    week = gm.read("campaign", cast.campaign)["week"]
    yield "Close the week", way.write("close-week", cast.campaign, week=week)


def an_expedition(cast: Cast, way: Interface) -> Timings:
    gm = cast.gm
    gm.rest.write("start-expedition", cast.campaign, characters=cast.party.characters)
    yield from _at_the_table(cast, cast.player, way)
    gm.rest.write("cancel-outing", gm.newest("expeditions", cast.campaign)["outing"], reason="Rain")


def a_forecast(cast: Cast, way: Interface) -> Timings:
    party = cast.party.characters
    yield "Ask for a forecast", way.write("forecasts", cast.campaign, runs=10, characters=party)
    asked = cast.gm.newest("forecasts", cast.campaign)["id"]
    eventually(lambda: cast.gm.read("forecast", asked)["status"] == "done")


def an_hour_in_town(cast: Cast, way: Interface) -> Timings:
    yield "Damage", way.write("town-damage", cast.character, amount=1)
    yield "Heal", way.write("town-heal", cast.character, amount=1)
    yield "Pass time", way.write("town-pass-time", cast.campaign, amount=1, span="hours")
    passing = cast.gm.newest("entries", cast.campaign)["id"]
    yield "Take back time", way.write("reverse", passing, reason="slip")


def _at_the_table(cast: Cast, caller: Caller, way: Interface) -> Timings:
    """From the briefing to the homecoming."""
    gm = cast.gm
    expedition = gm.newest("expeditions", cast.campaign)["id"]

    def first_offer() -> Any:
        return caller.read("expedition", expedition)["offers"][0]["action"]

    while gm.read("expedition", expedition)["stage"] == "briefing":
        gm.rest.act(expedition, {"type": "autopilot"})
    yield "Write a note", way.write("write-note", expedition, text="Mist.")
    for action in A_FIGHT:
        gm.rest.act(expedition, action)
    yield "Act in a fight", way.act(expedition, first_offer())
    gm.rest.act(expedition, {"type": "end_fight"})
    yield "Act", way.act(expedition, first_offer())
    gm.rest.act(expedition, {"type": "end_expedition"})


def _a_new_date() -> str:
    return f"{timezone.now() + timedelta(days=2, hours=next(_numbers)):%Y-%m-%dT%H:00}"


def _the_date(cast: Cast) -> int:
    return int(cast.gm.read("evening", cast.campaign)["dates"][0]["id"])


STORIES = [
    *(Story(THE_GM, tell) for tell in (corrections, at_the_lodge, an_evening)),
    *(Story(A_PLAYER, tell) for tell in (at_the_lodge, rolls, a_recruit, an_answer, an_expedition)),
    *(Story(THE_GM, tell) for tell in (a_week, newcomers, a_forecast)),
    *(Story(THE_GM, tell, RulesetName.TOWN) for tell in (corrections, an_hour_in_town)),
]
