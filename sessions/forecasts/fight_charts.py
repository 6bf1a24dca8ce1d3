"""The odds of a fight and the heat map of the encounter table, worded and laid out."""

from collections import defaultdict
from math import ceil
from typing import Any

from sessions.forecasts.charts import Naming, figure, titles
from sessions.forecasts.set_ups import SetUp
from sessions.rules.forecast.fight_odds import CellOdds, FightOdds, HeatMap
from sessions.rules.forecast.odds import Estimate

SHADES = 5  # above none


def percent(estimate: Estimate) -> dict[str, Any]:
    """Whole numbers, since a few dozen runs know no better."""
    value, low, high = (round(100 * n) for n in (estimate.value, estimate.low, estimate.high))
    shade = ceil(SHADES * estimate.value)
    return {"value": value, "low": low, "high": high, "shade": shade}


def fight_report(odds: list[FightOdds], set_up: SetUp) -> dict[str, Any]:
    (stand, flee), names = odds, {one.id: one.name for one in set_up.party}
    return {
        "round": set_up.round,
        "runs": stand.runs,
        "win": percent(stand.win),
        "rounds": figure(stand.rounds, share=False),
        "deaths": [percent(stand.death), percent(flee.death)],
        "characters": [
            (names.get(standing.character), [percent(standing.fall), percent(fleeing.fall)])
            for standing, fleeing in zip(stand.characters, flee.characters, strict=True)
        ],
    }


def heat_report(maps: list[HeatMap], set_ups: list[SetUp], creature: Naming) -> dict[str, Any]:
    """A table for each rank, with a row for each creature and in it a line for each set-up."""
    ranks: dict[int, dict[str, list[tuple[CellOdds, ...]]]] = defaultdict(lambda: defaultdict(list))
    for cells in zip(*(each.cells for each in maps), strict=True):
        ranks[cells[0].rank][cells[0].creature].append(cells)
    names = titles(set_ups)
    return {
        "runs": maps[0].runs,
        "compared": len(maps) > 1,
        "contact": set_ups[0].contact,
        "ranks": [
            {
                "rank": rank,
                "counts": [cells[0].count for cells in next(iter(rows.values()))],
                "rows": [(creature(key), _lines(row, names)) for key, row in rows.items()],
            }
            for rank, rows in ranks.items()
        ],
    }


def _lines(row: list[tuple[CellOdds, ...]], names: list[Any]) -> list[tuple[Any, Any]]:
    return [
        (name, [(percent(cell.death), percent(cell.win)) for cell in cells])
        for name, cells in zip(names, zip(*row, strict=True), strict=True)
    ]
