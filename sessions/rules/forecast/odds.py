"""What many runs come to, with 95% confidence intervals."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from math import floor, fsum, sqrt
from statistics import NormalDist, fmean

from sessions.rules.forecast.expeditions import Run

Z = NormalDist().inv_cdf(0.975)
MOST_BINS = 12
BIN_WIDTHS = (1, 2, 5, 10, 25, 50, 100, 250, 500, 1000)
TAIL = 0.01  # the rarest runs at either end share the outer bins


def _each(values: Iterable[int]) -> float:
    return fmean([*values] or [0])


RATES: dict[str, Callable[[Run], float]] = {
    "relic": lambda run: run.relic,
    "home": lambda run: run.home,
    "relic_and_home": lambda run: run.relic and run.home,
    "death": lambda run: any(one.dead for one in run.returns),
    "defeat": lambda run: run.defeated,
}
MEANS: dict[str, Callable[[Run], float]] = {
    "moves": lambda run: run.moves,
    "fights": lambda run: run.fights,
    "bones": lambda run: run.bones,
    "fatigue": lambda run: _each(one.fatigue for one in run.returns),
    "actions": lambda run: _each(one.efforts for one in run.returns),
    "wounds": lambda run: _each(one.wounds for one in run.returns if not one.dead),
    "call": lambda run: _each(r.call - r.call_before for r in run.returns if not r.leader),
    "pay": lambda run: run.pay,
}
SPREADS = ("fatigue", "call", "pay")


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Bin:
    """From `start` up to the next bin's. The first and the last also hold what lies beyond."""

    start: int
    share: Estimate


@dataclass(frozen=True)
class Spread:
    tenth: float
    median: float
    ninetieth: float
    bins: list[Bin]


@dataclass(frozen=True)
class CharacterOdds:
    character: int
    fatigue: Estimate
    call: Estimate
    madness: Estimate
    # A forecast that assumed its melees has neither.
    death: Estimate | None = None
    wounds: Estimate | None = None  # brought home, in the runs that they live through


@dataclass(frozen=True)
class Killer:
    creature: str  # empty for the marsh itself
    chance: Estimate  # that it kills someone
    deaths: int  # in all the runs


@dataclass(frozen=True)
class Odds:
    estimates: dict[str, Estimate]
    spreads: dict[str, Spread]
    characters: list[CharacterOdds]
    killers: list[Killer] = field(default_factory=list)  # the deadliest first


@dataclass(frozen=True)
class Findings:
    odds: list[Odds]  # of each venture
    differences: dict[str, Estimate]  # the second less the first, run by run


def findings_of(runs: Sequence[Sequence[Run]]) -> Findings:
    """`runs` holds, for each run, how each venture went."""
    ventures = list(zip(*runs, strict=True))
    starts = {name: _starts([MEANS[name](r) for each in runs for r in each]) for name in SPREADS}
    differences = {
        name: mean([measure(second) - measure(first) for first, second in runs])
        for name, measure in (RATES | MEANS).items()
        if len(ventures) == 2
    }
    return Findings([_odds(venture, starts) for venture in ventures], differences)


def rate(hits: float, trials: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    middle = (hits + Z * Z / 2) / (trials + Z * Z)
    margin = Z * sqrt(hits * (trials - hits) / trials + Z * Z / 4) / (trials + Z * Z)
    return _estimate(hits / trials, middle - margin, middle + margin)


def mean(values: Sequence[float]) -> Estimate:
    middle, count = fmean(values), len(values)
    variance = fsum((value - middle) ** 2 for value in values) / max(1, count - 1)
    margin = Z * sqrt(variance / count)
    return _estimate(middle, middle - margin, middle + margin)


def _estimate(*numbers: float) -> Estimate:
    return Estimate(*(round(number, 4) + 0.0 for number in numbers))  # and never -0.0


def _odds(runs: Sequence[Run], starts: dict[str, range]) -> Odds:
    values = {name: [measure(run) for run in runs] for name, measure in (RATES | MEANS).items()}
    return Odds(
        {name: rate(sum(values[name]), len(runs)) for name in RATES}
        | {name: mean(values[name]) for name in MEANS},
        {name: _spread(sorted(values[name]), starts[name]) for name in SPREADS},
        [
            CharacterOdds(
                returns[0].character,
                mean([one.fatigue for one in returns]),
                mean([one.call for one in returns]),
                rate(sum(one.mad for one in returns), len(runs)),
                rate(sum(one.dead for one in returns), len(runs)),
                mean([one.wounds for one in returns if not one.dead] or [0]),
            )
            for returns in zip(*(run.returns for run in runs), strict=True)
        ],
        [
            Killer(killer, rate(sum(killer in run.killers for run in runs), len(runs)), deaths)
            for killer, deaths in Counter(k for run in runs for k in run.killers).most_common()
        ],
    )


def _quantile(ordered: Sequence[float], share: float) -> float:
    return round(ordered[round(share * (len(ordered) - 1))], 2)


def _starts(values: Iterable[float]) -> range:
    """Round bins that all ventures share."""
    ordered = sorted(values)
    least, most = (floor(_quantile(ordered, share)) for share in (TAIL, 1 - TAIL))
    fitting = (w for w in BIN_WIDTHS if most // w - least // w < MOST_BINS)
    width = next(fitting, most - least)
    return range(least // width * width, most + 1, width)


def _spread(ordered: Sequence[float], starts: range) -> Spread:
    places = (int((value - starts.start) // starts.step) for value in ordered)
    counts = Counter(min(max(0, place), len(starts) - 1) for place in places)
    bins = [Bin(start, rate(counts[place], len(ordered))) for place, start in enumerate(starts)]
    return Spread(_quantile(ordered, 0.1), _quantile(ordered, 0.5), _quantile(ordered, 0.9), bins)
