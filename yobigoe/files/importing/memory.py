"""The mapping that a campaign remembers, and whether a rule makes sense in it."""

from collections.abc import Iterator
from dataclasses import asdict

from django.utils.translation import gettext as _

from campaign.errors import Invalid
from campaign.models import Campaign
from yobigoe.files.importing.catalogues import Catalogues
from yobigoe.files.importing.grids import Grid
from yobigoe.files.importing.mapping import (
    BESTIARY,
    CAMPAIGN,
    CHARACTER,
    FILE,
    IGNORE,
    LODGE,
    NEW,
    Mapping,
    signatures,
)
from yobigoe.files.importing.models import KeptMapping
from yobigoe.files.importing.terms import NEW_SKILL

_LINES = ("columns", "rows")
_CHOICES = {"tabs": (CHARACTER, LODGE, BESTIARY, IGNORE), "conflicts": (FILE, CAMPAIGN)}


def with_kept(given: Mapping, grids: list[Grid], catalogues: Catalogues) -> Mapping:
    """A kept rule lapses if what it names is gone, or if its row or column has moved."""
    for part, key, meaning in _rules(given):
        if meaning and not _makes_sense(part, meaning, catalogues):
            message = _("“%(name)s” cannot be taken as “%(meaning)s”.")
            raise Invalid(message % {"name": key[:40], "meaning": meaning[:40]}, f"mapping.{part}")
    mapping = Mapping()
    if kept := KeptMapping.objects.filter(campaign=catalogues.campaign).first():
        now = signatures(grids) if kept.signatures else {}
        for part, key, meaning in _rules(Mapping(**kept.rules)):
            moved = part in _LINES and kept.signatures.get(key) != now.get(key, "")
            if not moved and _makes_sense(part, meaning, catalogues):
                getattr(mapping, part)[key] = meaning
    return mapping | given


def keep(campaign: Campaign, given: Mapping, grids: list[Grid]) -> None:
    """Less what was meant for this import alone: a conflict's answer, or a thing to add."""
    if given == Mapping():
        return
    kept = KeptMapping.objects.get_or_create(campaign=campaign)[0]
    rules, now = asdict(Mapping(**kept.rules) | given), signatures(grids)
    for part, key, meaning in _rules(given):
        adds = meaning == NEW or (part == "labels" and meaning.startswith(NEW_SKILL))
        if part == "conflicts" or adds:
            rules[part].pop(key, None)
        elif part in _LINES:
            kept.signatures[key] = now.get(key, "")
    kept.rules = rules
    kept.save()


def _rules(mapping: Mapping) -> Iterator[tuple[str, str, str]]:
    for part, rules in asdict(mapping).items():
        yield from ((part, key, meaning) for key, meaning in rules.items())


def _makes_sense(part: str, meaning: str, catalogues: Catalogues) -> bool:
    if part in _CHOICES:
        return meaning in _CHOICES[part]
    if meaning == IGNORE:
        return True
    if part in ("labels", *_LINES):
        return catalogues.vocabulary.meaning(meaning) is not None
    return meaning == NEW or catalogues.has(part, meaning)
