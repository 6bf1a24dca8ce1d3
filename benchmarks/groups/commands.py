"""The commands, each in a process of its own."""

import os
from collections import defaultdict
from collections.abc import Iterator
from io import StringIO
from pathlib import Path
from statistics import median

from django.core.management import call_command, load_command_class

from benchmarks.bench import Bench, Sample
from benchmarks.databases import Database
from benchmarks.processes import megabytes
from benchmarks.rows import LINEAR, STEADY, Row
from benchmarks.sampling import timed
from campaign.rulesets import RulesetName
from yobigoe.upgrading import is_out_of_date

ROUNDS, RUNS, WEEKS = 2, 400, 3

Cost = tuple[float, float]  # seconds, and peak megabytes


def over_history(bench: Bench, database: Database) -> Iterator[Row]:
    """Each campaign is alone in its database, since the audit reads every campaign."""
    short, long = bench.archives([Sample(bench.short), Sample(bench.long)])
    costs = defaultdict[tuple[str, Path], list[Cost]](list)
    for archive in [short, long] * (1 if bench.quick else ROUNDS):
        with bench.site(database) as site:
            copy = str(site.server.folder / "copy.yobigoe")
            for name, *arguments in (["import", str(archive)], ["audit"], ["export", "1", copy]):
                costs[name, archive].append(site.afresh(cost_of, name, *arguments))
    for name in ("import", "audit", "export"):
        (quick, light), (slow, heavy) = (
            map(median, zip(*costs[name, archive], strict=True)) for archive in (short, long)
        )
        about = f"at {bench.long} weeks over {bench.short} ({database.name})"
        note = f"{slow:.2f} s and {quick:.2f} s"
        yield Row(f"`yobigoe {name}`, time {about}", slow / quick, "×", LINEAR, note)
        note = f"{heavy:.0f} MB and {light:.0f} MB"
        yield Row(
            f"`yobigoe {name}`, peak memory {about}", heavy / light, "×", STEADY, note, detail=True
        )


def others(bench: Bench, database: Database) -> Iterator[Row]:
    seed, weeks = f"--seed={bench.seed}", f"--weeks={bench.many(WEEKS)}"
    commands = [
        ["simulate", "1", f"--runs={bench.many(RUNS)}"],
        *(["demo", weeks, f"--ruleset={ruleset}"] for ruleset in RulesetName),
    ]
    with bench.site(database, [Sample(bench.long)]) as site:
        for command in commands:
            seconds, _memory = site.afresh(cost_of, *command, seed)
            yield Row(
                f"`yobigoe {' '.join(command)}` ({database.name})", seconds, " s", detail=True
            )


def cost_of(name: str, *arguments: str) -> Cost:
    """Less the time that Python takes to load the code, which would flatter every ratio."""
    command = load_command_class("yobigoe", name)
    is_out_of_date()  # which loads the migrations
    seconds = timed(lambda: call_command(command, *arguments, stdout=StringIO()))
    return seconds, megabytes(os.getpid(), "VmHWM")
