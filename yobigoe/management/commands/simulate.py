import json
import os
import signal
import sys
from collections.abc import Iterator
from functools import partial
from multiprocessing import Pool
from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils import translation

from campaign.errors import Rejection
from campaign.models import Campaign, Member
from campaign.rulesets import CALL_OF_T
from sessions.bestiary.models import Beast
from sessions.forecasts.charts import MEASURES, Figure, creature_names, figure, report
from sessions.forecasts.services import USUAL_RUNS, on_starting_blocks, plan_of
from sessions.forecasts.set_ups import SetUp, departures
from sessions.rules.combat.bestiary import MOST_FOES, creature_keys
from sessions.rules.combat.melee import MOST_ROUNDS_TO_CONTACT
from sessions.rules.combat.starting_blocks import FOLK_BLOCKS
from sessions.rules.engine.records import Data, plain
from sessions.rules.forecast.expeditions import Departure
from sessions.rules.forecast.fight_odds import fight_odds
from sessions.rules.forecast.fights import Skirmish
from sessions.rules.forecast.odds import MEANS, RATES, findings_of
from sessions.rules.forecast.playing import Style
from sessions.rules.forecast.simulation import Plan, play_batch
from yobigoe.cli import INTERRUPTED
from yobigoe.management.base import MigratingCommand

MOST_RUNS = 200_000
BAR = 30

Lines = list[tuple[Figure, object]]


class Command(MigratingCommand):
    help = "Forecasts an expedition, or one fight, by playing it many times. Ctrl-C cancels."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("campaign", type=int)
        parser.add_argument("--runs", type=int, default=USUAL_RUNS, help="default %(default)s")
        parser.add_argument("--seed", type=int, help="the same seed gives the same forecast")
        parser.add_argument("--characters", type=int, nargs="+", default=[], help="who sets out")
        parser.add_argument("--style", type=Style, choices=list(Style), default=Style.THRIFTY)
        parser.add_argument("--fight", metavar="CREATURE:COUNT", help="such as zombie:8")
        parser.add_argument("--contact", type=int, default=0, help="rounds before the sides meet")
        parser.add_argument("--processes", type=int, help="default: one for each core")
        parser.add_argument("--json", action="store_true", help="print the findings as JSON")

    @translation.override("en")  # as every command speaks
    def handle(self, campaign: int, runs: int, processes: int | None, **options: Any) -> None:
        if not 1 <= runs <= MOST_RUNS:
            raise CommandError(f"--runs takes a number from 1 to {MOST_RUNS}.")
        if processes is not None and processes < 1:
            raise CommandError("--processes takes a number from 1.")
        if not 0 <= options["contact"] <= MOST_ROUNDS_TO_CONTACT:
            raise CommandError(f"--contact takes a number from 0 to {MOST_ROUNDS_TO_CONTACT}.")
        gms = Member.objects.filter(role=Member.Role.GM, campaign__ruleset__in=CALL_OF_T)
        if not (gm := gms.filter(campaign__pk=campaign).first()):
            raise CommandError(f"There is no Call Of <T> campaign {campaign}.")
        try:
            [(set_up, departure)] = departures(gm, options["characters"], None, options["style"])
        except Rejection as rejection:
            raise CommandError(rejection.message) from rejection
        asked = options["fight"]
        fight = (
            None if asked is None else _skirmish(gm.campaign, departure, asked, options["contact"])
        )
        plan = plan_of([fight or departure], runs, options["seed"])
        try:
            played = list(self._play(plan, processes or _cores()))
        except KeyboardInterrupt:
            raise CommandError("Cancelled.", returncode=INTERRUPTED) from None
        data, lines = (
            _of_fights(played, set_up) if fight else _of_expeditions(played, set_up, gm.campaign)
        )
        unconfirmed = on_starting_blocks(gm.campaign, fight.creature if fight else None)
        if options["json"]:
            about = {"runs": runs, "seed": plan.seed, "on_starting_blocks": unconfirmed}
            self.stdout.write(json.dumps(about | data))
            return
        self.stdout.write(", ".join(one.name for one in set_up.party))
        self.stdout.write(f"{runs} runs, seed {plan.seed}, with 95% confidence intervals")
        for found, title in lines:
            self.stdout.write(f"{found.words:>8}  {f'({found.interval})':<18}{title}")
        if unconfirmed:
            self.stdout.write("It rests on starting stat blocks, which no GM has confirmed.")

    def _play(self, plan: Plan, processes: int) -> Iterator[tuple[Any, ...]]:
        deaf = (signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is this process's to handle
        with Pool(min(processes, len(plan.batches)), signal.signal, deaf) as pool:
            for done, runs in enumerate(pool.imap(partial(play_batch, plan), plan.batches), 1):
                yield from runs
                if sys.stderr.isatty():
                    share = done / len(plan.batches)
                    bar = f"\r[{'#' * round(BAR * share):<{BAR}}] {share:4.0%}"
                    self.stderr.write(bar, str, ending="\n" * (share == 1))
                    self.stderr.flush()


def _skirmish(campaign: Campaign, departure: Departure, asked: str, contact: int) -> Skirmish:
    """The creature is given by its key, or by its name in either language."""
    name, _colon, count = asked.rpartition(":")
    if not (name and count.isdecimal() and len(count) < 4 and 1 <= int(count) <= MOST_FOES):
        raise CommandError(f"--fight takes CREATURE:COUNT, with a count from 1 to {MOST_FOES}.")
    keys = list(dict.fromkeys([*creature_keys(departure.bestiary), *FOLK_BLOCKS]))
    rows = Beast.objects.filter(campaign=campaign).values_list("key", "name", "english_name")
    known = {each.casefold(): key for key, *names in rows for each in names}
    known |= {key.casefold(): key for key in keys}
    if name.casefold() not in known:
        raise CommandError(f"There is no creature {name}. There are: {', '.join(keys)}.")
    return Skirmish(departure, known[name.casefold()], int(count), contact)


def _of_fights(played: list[tuple[Any, ...]], set_up: SetUp) -> tuple[Data, Lines]:
    odds, names = fight_odds([bout for (bout,) in played]), {c.id: c.name for c in set_up.party}
    headline = {"win_rate": odds.win, "death_rate": odds.death, "mean_rounds": odds.rounds}
    lines: Lines = [
        (figure(odds.win, share=True), "Won"),
        (figure(odds.death, share=True), MEASURES["death"]),
        (figure(odds.rounds, share=False), "Rounds"),
        *(
            (figure(one.fall, share=True), f"{names[one.character]} falls")
            for one in odds.characters
        ),
    ]
    return {key: estimate.value for key, estimate in headline.items()} | plain(odds), lines


def _of_expeditions(
    played: list[tuple[Any, ...]], set_up: SetUp, campaign: Campaign
) -> tuple[Data, Lines]:
    findings = findings_of(played)
    [odds], worded = findings.odds, report(findings, [set_up], creature_names(campaign))
    rates = {f"{name}_rate": odds.estimates[name].value for name in RATES}
    means = {f"mean_{name}": odds.estimates[name].value for name in MEANS}
    [(_title, _characters, killers)] = worded["parties"]
    lines: Lines = [
        (row["figures"][0][1], row["title"]) for row in worded["rates"] + worded["means"]
    ]
    lines += [(chance, f"Someone is killed by: {name}") for name, chance in killers]
    return rates | means | plain(odds), lines


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1
