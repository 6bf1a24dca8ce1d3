"""A forecast's findings, worded and laid out. Lengths are percentages of a chart's side."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from math import ceil
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaign.models import Campaign
from ledger.books.vocabulary import names_in
from sessions.bestiary.models import Beast
from sessions.forecasts.set_ups import HouseSwitch, PlayingStyle, SetUp, Sledding
from sessions.rules.engine.records import Kind
from sessions.rules.forecast.odds import MEANS, RATES, SPREADS, Estimate, Findings, Odds, Spread
from sessions.words.phrases import Names
from sessions.words.wording import Wording

MEASURES = {
    "relic": _("Relic recovered"),
    "home": _("Home by dusk"),
    "relic_and_home": _("Home by dusk with the relic"),
    "death": _("Someone dies"),
    "defeat": _("A fight leaves nobody standing"),
    "moves": pgettext_lazy("forecast", "Moves"),
    "fights": pgettext_lazy("forecast", "Melees"),
    "bones": pgettext_lazy("forecast", "Bones"),
    "fatigue": _("Fatigue spent, each"),
    "actions": _("Tiring actions, each"),
    "wounds": _("Damage brought home, each survivor"),
    "call": _("Change in call, each but the leader"),
    "pay": _("Pay, each (L)"),
}
GAP = 0.1  # of a bin's width, on either side of its bars
MOST_LABELS = 6
MOST_KILLERS = 8

Naming = Callable[[str], str]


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


def creature_names(campaign: Campaign) -> Naming:
    wording = Wording(Names(creatures=names_in(Beast.objects.filter(campaign=campaign))))
    return lambda key: wording.choice(Kind.CREATURE, key) if key else str(_("The marsh itself"))


def changes(set_up: SetUp, items: Mapping[str, str]) -> Iterator[StrOrPromise]:
    if set_up.kit:
        kit = " + ".join(items.get(key, key) for key in set_up.kit)
        wearers = [one.name for one in set_up.party if one.id in set_up.outfitted]
        yield kit if len(wearers) == len(set_up.party) else f"{' · '.join(wearers)}: {kit}"
    if set_up.style != PlayingStyle.THRIFTY:
        yield PlayingStyle(set_up.style).label
    if set_up.sled:
        yield Sledding(set_up.sled).label
    for rule, on in set_up.house_rules.items():
        yield (_("On: %(rule)s") if on else _("Off: %(rule)s")) % {"rule": HouseSwitch(rule).label}
    if set_up.last_cycle:
        yield f"{_('Last cycle before night')}: {set_up.last_cycle}"


def report(findings: Findings, set_ups: list[SetUp], creature: Naming) -> dict[str, Any]:
    """A stored forecast may lack the newer measures."""
    names, measured = titles(set_ups), findings.odds[0].estimates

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
        "rates": [row(measure) for measure in RATES if measure in measured],
        "means": [row(measure) for measure in MEANS if measure in measured],
        "spreads": [
            {"key": measure, "title": MEASURES[measure]}
            | _histogram([odds.spreads[measure] for odds in findings.odds], names)
            for measure in SPREADS
        ],
        "fought": "death" in measured,
        "parties": [
            (name, list(_characters(odds, set_up)), _killers(odds, creature))
            for name, odds, set_up in zip(names, findings.odds, set_ups, strict=True)
        ],
    }


def _characters(odds: Odds, set_up: SetUp) -> Iterator[tuple[str, list[Figure], list[Figure]]]:
    names = {one.id: one.name for one in set_up.party}
    for one in odds.characters:
        harms = (one.death, True), (one.wounds, False)
        harm = [figure(estimate, share=share) for estimate, share in harms if estimate]
        means = [figure(estimate, share=False) for estimate in (one.fatigue, one.call)]
        yield names[one.character], harm, [*means, figure(one.madness, share=True)]


def _killers(odds: Odds, creature: Naming) -> list[tuple[str, Figure]]:
    likeliest = sorted(odds.killers, key=lambda killer: -killer.chance.value)[:MOST_KILLERS]
    return [(creature(one.creature), figure(one.chance, share=True)) for one in likeliest]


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
