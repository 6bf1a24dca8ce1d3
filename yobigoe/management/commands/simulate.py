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
from campaign.models import Member
from campaign.rulesets import CALL_OF_T
from sessions.forecasts.charts import report
from sessions.forecasts.services import USUAL_RUNS, plan_of
from sessions.forecasts.set_ups import departures
from sessions.rules.engine.records import plain
from sessions.rules.forecast.odds import MEANS, RATES, findings_of
from sessions.rules.forecast.simulation import Plan, Run, play_batch
from yobigoe.cli import INTERRUPTED
from yobigoe.management.base import MigratingCommand

MOST_RUNS = 200_000
BAR = 30


class Command(MigratingCommand):
    help = "Forecasts an expedition by playing it many times. Ctrl-C cancels."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("campaign", type=int)
        parser.add_argument("--runs", type=int, default=USUAL_RUNS, help="default %(default)s")
        parser.add_argument("--seed", type=int, help="the same seed gives the same forecast")
        parser.add_argument("--characters", type=int, nargs="+", default=[], help="who sets out")
        parser.add_argument("--processes", type=int, help="default: one for each core")
        parser.add_argument("--json", action="store_true", help="print the findings as JSON")

    @translation.override("en")  # as every command speaks
    def handle(self, campaign: int, runs: int, processes: int | None, **options: Any) -> None:
        if not 1 <= runs <= MOST_RUNS:
            raise CommandError(f"--runs takes a number from 1 to {MOST_RUNS}.")
        if processes is not None and processes < 1:
            raise CommandError("--processes takes a number from 1.")
        gms = Member.objects.filter(role=Member.Role.GM, campaign__ruleset__in=CALL_OF_T)
        if not (gm := gms.filter(campaign__pk=campaign).first()):
            raise CommandError(f"There is no Call Of <T> campaign {campaign}.")
        try:
            [(set_up, departure)] = departures(gm, options["characters"], None)
        except Rejection as rejection:
            raise CommandError(rejection.message) from rejection
        plan = plan_of(gm.campaign, [departure], runs, options["seed"])
        try:
            findings = findings_of(list(self._play(plan, processes or _cores())))
        except KeyboardInterrupt:
            raise CommandError("Cancelled.", returncode=INTERRUPTED) from None
        if options["json"]:
            [odds] = findings.odds
            rates = {f"{name}_rate": odds.estimates[name].value for name in RATES}
            means = {f"mean_{name}": odds.estimates[name].value for name in MEANS}
            about = {"runs": runs, "seed": plan.seed, "melee": plain(plan.melee)}
            self.stdout.write(json.dumps(about | rates | means | plain(odds)))
            return
        worded, melee = report(findings, [set_up]), plan.melee
        self.stdout.write(", ".join(one.name for one in set_up.party))
        self.stdout.write(f"{runs} runs, seed {plan.seed}, with 95% confidence intervals")
        for row in worded["rates"] + worded["means"]:
            [(_title, figure)] = row["figures"]
            self.stdout.write(f"{figure.words:>8}  {f'({figure.interval})':<18}{row['title']}")
        self.stdout.write(
            f"Melee is assumed: {melee.won}% won, in {melee.rounds} rounds, "
            f"with {melee.heads}% of undead heads destroyed."
        )

    def _play(self, plan: Plan, processes: int) -> Iterator[tuple[Run, ...]]:
        deaf = (signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is this process's to handle
        with Pool(min(processes, len(plan.batches)), signal.signal, deaf) as pool:
            for done, runs in enumerate(pool.imap(partial(play_batch, plan), plan.batches), 1):
                yield from runs
                if sys.stderr.isatty():
                    share = done / len(plan.batches)
                    bar = f"\r[{'#' * round(BAR * share):<{BAR}}] {share:4.0%}"
                    self.stderr.write(bar, str, ending="\n" * (share == 1))
                    self.stderr.flush()


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1
