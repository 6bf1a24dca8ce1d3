"""A forecast's findings, worded and laid out. Lengths are percentages of a chart's side."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from sessions.forecasts.set_ups import HouseSwitch, SetUp, Sledding
from sessions.rules.forecast.odds import MEANS, RATES, SPREADS, Estimate, Findings, Spread

MEASURES = {
    "relic": _("Relic recovered"),
    "home": _("Home by dusk"),
    "relic_and_home": _("Home by dusk with the relic"),
    "moves": pgettext_lazy("forecast", "Moves"),
    "fights": pgettext_lazy("forecast", "Melees"),
    "bones": pgettext_lazy("forecast", "Bones"),
    "fatigue": _("Fatigue spent, each"),
    "call": _("Change in call, each but the leader"),
    "pay": _("Pay, each (L)"),
}
GAP = 0.1  # of a bin's width, on either side of its bars
MOST_LABELS = 6


@dataclass(frozen=True)
class Figure:
    """An estimate in words, and on a scale from 0 to 100."""

    words: str
    interval: str
    value: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        """Of a difference: chance alone would hardly give it."""
        return self.low > 0 or self.high < 0


def figure(estimate: Estimate, *, share: bool, signed: bool = False, top: float = 1) -> Figure:
    numbers = (estimate.value, estimate.low, estimate.high)
    value, low, high = (f"{n * (100 if share else 1):{'+' * signed}z.1f}" for n in numbers)
    interval = _("%(low)s to %(high)s") % {"low": low, "high": high}
    return Figure(value + "%" * share, interval, *(round(100 * n / top, 2) for n in numbers))


def titles(set_ups: list[SetUp]) -> list[StrOrPromise]:
    if set_ups[-1].turning_back:
        return [_("Press on"), _("Turn back")]
    return ["A", "B"] if len(set_ups) > 1 else [""]


def changes(set_up: SetUp) -> Iterator[StrOrPromise]:
    if set_up.sled:
        yield Sledding(set_up.sled).label
    for rule, on in set_up.house_rules.items():
        yield (_("On: %(rule)s") if on else _("Off: %(rule)s")) % {"rule": HouseSwitch(rule).label}
    if set_up.last_cycle:
        yield f"{_('Last cycle before night')}: {set_up.last_cycle}"


def report(findings: Findings, set_ups: list[SetUp]) -> dict[str, Any]:
    names = titles(set_ups)

    def row(measure: str) -> dict[str, Any]:
        share, difference = measure in RATES, findings.differences.get(measure)
        figures = [figure(odds.estimates[measure], share=share) for odds in findings.odds]
        return {
            "title": MEASURES[measure],
            "figures": list(zip(names, figures, strict=True)),
            "difference": difference and figure(difference, share=share, signed=True),
        }

    return {
        "titles": names,
        "rates": [row(measure) for measure in RATES],
        "means": [row(measure) for measure in MEANS],
        "spreads": [
            {"key": measure, "title": MEASURES[measure]}
            | _histogram([odds.spreads[measure] for odds in findings.odds], names)
            for measure in SPREADS
        ],
        "parties": [
            (name, list(_characters(findings, set_ups[place], place)))
            for place, name in enumerate(names)
        ],
    }


def _characters(
    findings: Findings, set_up: SetUp, place: int
) -> Iterator[tuple[str, list[Figure]]]:
    names = {one.id: one.name for one in set_up.party}
    for one in findings.odds[place].characters:
        means = [figure(estimate, share=False) for estimate in (one.fatigue, one.call)]
        yield names[one.character], [*means, figure(one.madness, share=True)]


def _histogram(spreads: list[Spread], names: list[StrOrPromise]) -> dict[str, Any]:
    top = min(1, ceil(10 * max(b.share.high for spread in spreads for b in spread.bins)) / 10)
    starts = [each.start for each in spreads[0].bins]
    slot = 100 / len(starts)
    width = slot * (1 - 2 * GAP) / len(spreads)
    bins = []
    for place, start in enumerate(starts):
        lefts = (slot * (place + GAP) + width * series for series in range(len(spreads)))
        shares = (figure(spread.bins[place].share, share=True, top=top) for spread in spreads)
        bars = [
            {"x": round(x, 2), "middle": round(x + width / 2, 2), "share": share}
            for x, share in zip(lefts, shares, strict=True)
        ]
        labelled = place % ceil(len(starts) / MOST_LABELS) == 0
        words, x = _bin_words(starts, place), round(slot * place, 2)
        bins.append({"start": start, "x": x, "labelled": labelled, "words": words, "bars": bars})
    return {
        "bins": bins,
        "width": round(width, 2),
        "top": round(100 * top),
        "half": round(50 * top),
        "summaries": list(zip(names, spreads, strict=True)),
    }


def _bin_words(starts: list[int], place: int) -> str:
    ends = {"low": starts[place], "high": starts[min(place + 1, len(starts) - 1)]}
    if len(starts) == 1:
        return _("about %(low)d") % ends
    if place == len(starts) - 1:
        return _("%(low)d or more") % ends
    return (_("%(low)d to under %(high)d") if place else _("under %(high)d")) % ends
