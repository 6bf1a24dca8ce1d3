"""The main writes, through each interface, on the short campaigns and on the long ones."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from statistics import median
from typing import Any

from django.urls import reverse

from benchmarks import campaigns
from benchmarks.bench import Bench
from benchmarks.databases import Database
from benchmarks.furnishing import PURSES
from benchmarks.interfaces import Admin, Pages, Rest
from benchmarks.rows import Row, ms
from benchmarks.site import Site
from campaign.rulesets import RulesetName

ROUNDS = 3

Interface = Rest | Pages
Timings = Iterator[tuple[str, float | None]]


class GameMaster:
    def __init__(self, site: Site, ruleset: str) -> None:
        self.party, self.purse = site.inside(campaigns.admit, ruleset), PURSES[ruleset]
        self.campaign, self.character = self.party.campaign, self.party.characters[1]
        self.api, browser = site.api(self.party.token), site.browser(self.party.links[0])
        self.rest = Rest(self.api)
        self.interfaces: list[Interface] = [Pages(browser), Admin(browser), self.rest]

    def read(self, route: str, pk: int) -> Any:
        return self.api.get(reverse(f"api:{route}", args=[pk])).json

    def newest(self, route: str, pk: int) -> Any:
        return max(self.read(route, pk)["results"], key=lambda row: row["id"])


def measure(bench: Bench, database: Database) -> Iterator[Row]:
    samples = defaultdict[str, tuple[list[float], list[float]]](lambda: ([], []))
    with ExitStack() as cleanup:
        sites = bench.small_and_large(database, cleanup)
        for ruleset, story in _STORIES.items():
            gms = [GameMaster(site, ruleset) for site in sites]
            for _ in range(1 if bench.quick else ROUNDS):
                for ways in zip(*(gm.interfaces for gm in gms), strict=True):
                    for pair in zip(*map(story, gms, ways), strict=True):  # step by step, in turn
                        for size, (write, seconds) in enumerate(pair):
                            name = f"{write} ({ways[0].name}, {ruleset}, {database.name})"
                            if seconds is not None:
                                samples[name][size].append(seconds)
    for name, (small, large) in samples.items():
        note = f"at {bench.long} weeks; {ms(median(small))} at {bench.short}"
        yield Row(name, median(large) * 1000, " ms", note=note, detail=True)


def _corrections(gm: GameMaster, way: Interface) -> Timings:
    gift = {"character": gm.character, "unit": gm.purse, "amount": 100, "reason": "gift"}
    yield "Adjust", way.write("adjust", gm.campaign, **gift)
    yield "Reverse", way.write("reverse", gm.newest("entries", gm.campaign)["id"], reason="slip")
    gm.rest.write("adjust", gm.campaign, **gift)  # which pays for what follows


def _a_week(gm: GameMaster, way: Interface) -> Timings:
    yield from _corrections(gm, way)
    yield "Quick character", way.write("begin-draft", gm.campaign, quick=True)
    yield "Discard a draft", way.write("discard-draft", gm.newest("drafts", gm.campaign)["id"])
    yield "Buy", way.write("buy", gm.character, item="sling")
    yield "Import characters", way.import_characters(gm.campaign, _party_grown_richer(gm))
    yield from _an_expedition(gm, way)
    study = {"skill": "swim", "points": 1}
    yield "Plan", way.plan(gm.character, "research", **study)
    yield "Withdraw", way.write("withdraw-activity", gm.newest("activities", gm.character)["id"])
    for character in gm.party.characters:
        gm.rest.plan(character, "research", **study)
    week = gm.read("campaign", gm.campaign)["week"]
    yield "Close the week", way.write("close-week", gm.campaign, week=week)


def _an_expedition(gm: GameMaster, way: Interface) -> Timings:
    yield "Set out", way.write("start-expedition", gm.campaign, characters=gm.party.characters)
    listed = gm.newest("expeditions", gm.campaign)
    while gm.read("expedition", listed["id"])["stage"] == "briefing":
        gm.rest.act(listed["id"], {"type": "autopilot"})
    yield "Act", way.act(listed["id"], gm.read("expedition", listed["id"])["offers"][0]["action"])
    gm.rest.act(listed["id"], {"type": "end_expedition"})
    yield "Settle", way.write("settle", listed["outing"])


def _party_grown_richer(gm: GameMaster) -> bytes:
    party = gm.read("characters", gm.campaign)["results"]
    lines = (f"{one['name']},{one['balances']['money'] + 100}" for one in party)
    return "\n".join(["Name,Money", *lines]).encode()


def _an_hour_in_town(gm: GameMaster, way: Interface) -> Timings:
    yield from _corrections(gm, way)
    yield "Damage", way.write("town-damage", gm.character, amount=1)
    yield "Heal", way.write("town-heal", gm.character, amount=1)
    yield "Pass time", way.write("town-pass-time", gm.campaign, amount=1, span="hours")
    passing = gm.newest("entries", gm.campaign)["id"]
    yield "Take back time", way.write("reverse", passing, reason="slip")


_STORIES: dict[str, Callable[[GameMaster, Interface], Timings]] = {
    RulesetName.CALL_OF_T: _a_week,
    RulesetName.TOWN: _an_hour_in_town,
}
