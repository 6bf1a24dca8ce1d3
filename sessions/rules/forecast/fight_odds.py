"""What many bouts come to: the odds of one fight, or of every cell of the encounter table."""

from collections.abc import Sequence
from dataclasses import dataclass

from sessions.rules.forecast.fights import Bout, Cell, Sweep
from sessions.rules.forecast.odds import Estimate, mean, rate


@dataclass(frozen=True)
class Risk:
    character: int
    fall: Estimate
    death: Estimate


@dataclass(frozen=True)
class FightOdds:
    runs: int
    win: Estimate
    death: Estimate  # of anyone
    rounds: Estimate
    characters: list[Risk]


@dataclass(frozen=True)
class CellOdds:
    creature: str
    rank: int
    column: int
    count: str
    win: Estimate
    death: Estimate


@dataclass(frozen=True)
class HeatMap:
    runs: int
    cells: list[CellOdds]


def fight_odds(bouts: Sequence[Bout]) -> FightOdds:
    runs = len(bouts)
    risks = [
        Risk(
            character,
            rate(sum(character in bout.fallen for bout in bouts), runs),
            rate(sum(character in bout.dead for bout in bouts), runs),
        )
        for character in sorted(bouts[0].party)
    ]
    return FightOdds(runs, *_win_and_death(bouts), mean([bout.rounds for bout in bouts]), risks)


def heat_map(cells: Sequence[Cell], sweeps: Sequence[Sweep]) -> HeatMap:
    by_cell = zip(*(sweep.bouts for sweep in sweeps), strict=True)
    odds = [
        CellOdds(cell.creature, cell.rank, cell.column, str(cell.count), *_win_and_death(bouts))
        for cell, bouts in zip(cells, by_cell, strict=True)
    ]
    return HeatMap(len(sweeps), odds)


def _win_and_death(bouts: Sequence[Bout]) -> tuple[Estimate, Estimate]:
    wins, deaths = sum(bout.won for bout in bouts), sum(bool(bout.dead) for bout in bouts)
    return rate(wins, len(bouts)), rate(deaths, len(bouts))
