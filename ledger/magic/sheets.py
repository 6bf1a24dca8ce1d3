"""Copying the magic of a paper sheet into the books, at the start or after a ruling."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.errors import Invalid
from campaign.models import Character, Keyed, Member
from campaign.permissions import gm_only
from campaign.services.catalogues import Index
from campaign.writes import service
from ledger.books.posting import gain, post
from ledger.books.vocabulary import Cause, Kind
from ledger.magic import models
from ledger.magic.grimoire import Grimoire, Held, magic_of
from ledger.spells.models import DIVINE, DIVINE_SPENT, ENCHANTMENT, SPIRIT_SPELL

MAGIC_ENTERED = Cause("magic_entered", _("Spells and spirits entered"))

_AMOUNT = {"min_value": 0, "max_value": 999}


@dataclass(frozen=True)
class KnownSpell:
    spell: str = ask(_("Spell"))
    points: int = ask(pgettext_lazy("spell", "Points"), **_AMOUNT)


@dataclass(frozen=True)
class KnownDivineSpell(KnownSpell):
    spent: int = ask(pgettext_lazy("spell", "Spent"), 0, **_AMOUNT)


@dataclass(frozen=True)
class HeldEnchantment:
    spell: str = ask(pgettext_lazy("ritual", "Enchantment"))
    points: int = ask("POW", **_AMOUNT)


@dataclass(frozen=True)
class HeldSpirit:
    spirit: str = ask(pgettext_lazy("being", "Spirit"))
    count: int = ask(_("How many"), **_AMOUNT)


@dataclass(frozen=True)
class EnterMagic:
    divine_spells: list[KnownDivineSpell] = ask(_("Divine spells"))
    spirit_spells: list[KnownSpell] = ask(_("Spirit spells"))
    cult_spirits: list[HeldSpirit] = ask(_("Cult spirits"))
    bound_spirits: list[HeldSpirit] = ask(_("Bound spirits"))
    enchantments: list[HeldEnchantment] = ask(_("Enchantments"))
    possessed_by: list[HeldSpirit] = ask(_("Possession"))
    reason: str = ask(_("Reason"), "")


def entered_magic(character: Character) -> dict[str, Any]:
    magic = magic_of(character)

    def spells(lines: Iterable[Held[Any]]) -> list[dict[str, Any]]:
        return [{"spell": held.row.key, "points": held.amount} for held in lines]

    def spirits(lines: Iterable[Held[Any]]) -> list[dict[str, Any]]:
        return [{"spirit": held.row.key, "count": held.amount} for held in lines]

    return {
        "divine_spells": [
            {"spell": line.spell.key, "points": line.points, "spent": line.spent}
            for line in magic.divine_spells
        ],
        "spirit_spells": spells(magic.spirit_spells),
        "cult_spirits": spirits(magic.cult_spirits),
        "bound_spirits": spirits(magic.bound_spirits),
        "enchantments": spells(magic.enchantments),
        "possessed_by": spirits(magic.possessed_by),
    }


@service(gm_only, current=entered_magic)
def enter_magic(actor: Member, character: Character, action: EnterMagic) -> Character:
    """Replaces each list that is given. The town's prices and limits do not apply."""
    magic = magic_of(character)
    changes = Counter(dict(_balances_in(action, magic.grimoire)))
    for kind in models.SHEET_KINDS:
        changes.subtract({kind(key): held for key, held in kind.among(magic.balances).items()})
    if moves := [gain(character, unit, change) for unit, change in changes.items() if change]:
        post(actor, MAGIC_ENTERED, moves, reason=action.reason)
    return character


def _balances_in(action: EnterMagic, grimoire: Grimoire) -> Iterator[tuple[str, int]]:
    for path, key, line in _rows(action, "divine_spells", "spell", grimoire.divine_spells):
        if line.points and line.spent > line.points:
            raise Invalid(_("More points are spent than are known."), f"{path}.spent")
        spent = min(line.spent, line.points)
        yield DIVINE(key), line.points - spent
        yield DIVINE_SPENT(key), spent

    others: list[tuple[str, Kind, str, str, Iterable[Keyed]]] = [
        ("spirit_spells", SPIRIT_SPELL, "spell", "points", grimoire.spirit_spells),
        ("enchantments", ENCHANTMENT, "spell", "points", grimoire.enchantments),
        ("cult_spirits", models.CULT_SPIRIT, "spirit", "count", grimoire.spirits),
        ("bound_spirits", models.BOUND_SPIRIT, "spirit", "count", grimoire.spirits),
        ("possessed_by", models.POSSESSION, "spirit", "count", grimoire.spirits),
    ]
    for field, kind, name, amount, catalogue in others:
        for _path, key, line in _rows(action, field, name, catalogue):
            yield kind(key), getattr(line, amount)


def _rows(
    action: EnterMagic, field: str, name: str, catalogue: Iterable[Keyed]
) -> Iterator[tuple[str, str, Any]]:
    """Each row of one list, with its path and the key of what it names."""
    index, seen = Index(catalogue), set()
    for number, line in enumerate(getattr(action, field)):
        path = f"{field}.{number}"
        row = index.find(getattr(line, name), f"{path}.{name}")
        if row in seen:
            raise Invalid(_("%(name)s is listed twice.") % {"name": row}, f"{path}.{name}")
        seen.add(row)
        yield path, row.key, line
