"""The kinds of unit and the causes of entries. Rows store codes; words are made when shown."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from campaign.models import Member
from campaign.rulesets import CALL_OF_T, Rulesets
from campaign.words import in_readers_language

Names = Callable[[Member], Mapping[str, StrOrPromise]]
# For searching: pairs of a phrase, and the details of the entries that are shown with it.
Topics = Iterable[tuple[StrOrPromise, dict[str, str]]]

KINDS: dict[str, "Kind"] = {}
CAUSES: dict[str, "Cause"] = {}


@dataclass(frozen=True)
class Kind:
    """One unit such as `money` or, with `names`, a family such as `skill:swim`."""

    code: str
    words: StrOrPromise  # a family's words hold %(name)s
    names: Names | None = None  # by key, as the viewer may know them
    suffix: StrOrPromise = ""
    lowest: int | None = 0
    for_characters: bool = True
    for_lodge: bool = False
    adjustable: bool = True  # whether the GM may post to it freely
    rulesets: Rulesets = CALL_OF_T
    # The most that an adjustment may raise it to, since some rules loop once for each point.
    ceiling: int | None = 9_999

    do_not_call_in_templates = True

    def __post_init__(self) -> None:
        KINDS[self.code] = self

    def __call__(self, key: str) -> str:
        return f"{self.code}:{key}"

    def among(self, balances: Mapping[str, int]) -> dict[str, int]:
        """The family's balances that are not zero, by key."""
        prefix = self("")
        return {
            unit.removeprefix(prefix): amount
            for unit, amount in balances.items()
            if amount and unit.startswith(prefix)
        }


def names_in(catalogue: QuerySet[Any]) -> dict[str, str]:
    """The names of `Keyed` rows by key, without the cost of building the rows."""
    rows = catalogue.values_list("key", "name", "english_name")
    return {key: in_readers_language(name, english) for key, name, english in rows}


def catalogue_names(catalogue: type[Any], **wanted: str) -> Callable[[Member], dict[str, str]]:
    """The same for a `Kind`, from the viewer's campaign."""

    return lambda viewer: names_in(catalogue.objects.filter(campaign=viewer.campaign_id, **wanted))


def kind_of(unit: str) -> Kind:
    return KINDS[unit.partition(":")[0]]


@dataclass(frozen=True)
class Cause:
    """Why entries are posted. `words` is filled from an entry's details."""

    code: str
    words: StrOrPromise | Callable[[Mapping[str, Any], "Wording"], str]
    # For an entry that other records depend on: how to undo it instead of reversing it.
    undo_by: StrOrPromise = ""
    # Where `words` is a function: what a search of the history finds these entries by.
    found_by: Callable[["Wording"], Topics] = lambda wording: ()

    # Whether it spends checks or hours on a try at a gain, which a skill's history shows.
    attempts_gain: bool = False

    def __post_init__(self) -> None:
        CAUSES[self.code] = self

    def topics(self, wording: "Wording") -> Topics:
        return self.found_by(wording) if callable(self.words) else [(self.words, {})]


class Wording:
    """Words units and causes for one viewer, reading each family's names at most once."""

    def __init__(self, viewer: Member) -> None:
        self.viewer = viewer
        self._names: dict[Names, Mapping[str, StrOrPromise]] = {}
        self._words: dict[str, str] = {}  # by kind

    def names(self, kind: Kind) -> Mapping[str, StrOrPromise]:
        if kind.names is None:
            return {}
        if kind.names not in self._names:
            self._names[kind.names] = kind.names(self.viewer)
        return self._names[kind.names]

    def name(self, kind: Kind, key: str) -> str:
        return str(self.names(kind).get(key, key))

    def unit(self, unit: str) -> str:
        code, _colon, key = unit.partition(":")
        kind = KINDS[code]
        if code not in self._words:
            self._words[code] = str(kind.words)
        words = self._words[code]
        if kind.names is None:
            return words
        return words % {"name": self.names(kind).get(key) or _("(removed)")}

    def cause(self, code: str, details: Mapping[str, Any]) -> str:
        words = CAUSES[code].words
        return words(details, self) if callable(words) else words % details

    def adjustable_units(self) -> list[tuple[str, str]]:
        units = (unit for kind in KINDS.values() for unit in self._adjustable(kind))
        return [(unit, self.unit(unit)) for unit in units]

    def is_adjustable(self, unit: str) -> bool:
        kind = KINDS.get(unit.partition(":")[0])
        return kind is not None and unit in self._adjustable(kind)

    def _adjustable(self, kind: Kind) -> list[str]:
        if not kind.adjustable or self.viewer.campaign.ruleset not in kind.rulesets:
            return []
        return [kind(key) for key in self.names(kind)] if kind.names else [kind.code]
