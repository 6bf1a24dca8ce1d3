"""What a plan's runs come to, whichever kind of venture it plays."""

from collections.abc import Sequence
from typing import Any

from sessions.rules.forecast.fight_odds import FightOdds, HeatMap, fight_odds, heat_map
from sessions.rules.forecast.fights import Skirmish, Standoff, Survey
from sessions.rules.forecast.odds import Findings, findings_of
from sessions.rules.forecast.simulation import Plan


def sum_up(plan: Plan, runs: Sequence[Sequence[Any]]) -> Findings | list[FightOdds] | list[HeatMap]:
    """`runs` holds, for each run, how each venture went."""
    first, ventures = plan.ventures[0], zip(*runs, strict=True)
    if isinstance(first, Survey):
        return [heat_map(first.cells, sweeps) for sweeps in ventures]
    if isinstance(first, Skirmish | Standoff):
        return [fight_odds(bouts) for bouts in ventures]
    return findings_of(runs)
