"""§24-2: the shaman's spells, summons on request, and exorcism."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.errors import Refused
from campaign.services.catalogues import Index
from campaign.words import joined
from ledger.books.posting import Move, gain
from ledger.books.vocabulary import Wording
from ledger.downtime.activity import Activity, Quote
from ledger.downtime.week import Resident
from ledger.magic import models
from ledger.magic.activities.town import cult_of, grimoire_in, magic_so_far
from ledger.magic.casts import SomeOfASpell
from ledger.magic.models import PART_PAID, Spirit
from ledger.rules.magic import BOUGHT_AT_ONCE, cult_summons_price, spirit_spell_price
from ledger.spells.models import MOST_POINTS, SPIRIT_SPELL, Spell


@dataclass(frozen=True)
class BuySpiritSpell(SomeOfASpell):
    def among(self, spells: Index[Spell]) -> tuple[Spell, int]:
        spell = spells.find(self.spell, "spell")
        if _sold_in_parts(spell):
            return spell, self.spell_points or BOUGHT_AT_ONCE
        return super().among(spells)


def _sold_in_parts(spell: Spell) -> bool:
    """Ruling 158: a larger spell is paid for over several weeks, and learned when complete."""
    return spell.step > BOUGHT_AT_ONCE


class SpiritMagic(Activity[BuySpiritSpell]):
    code = "spirit_spell"
    label = _("Buy spirit magic")
    order = 42
    repeatable = False

    def offers(self, resident: Resident) -> Iterator[BuySpiritSpell]:
        grimoire = grimoire_in(resident)
        most = min(grimoire.tariff.spirit_quota, grimoire.tariff.variable_cap)
        for spell in grimoire.spirit_spells:
            for points in (
                range(1, most + 1) if spell.variable or _sold_in_parts(spell) else [spell.points]
            ):
                yield BuySpiritSpell(spell=spell.key, spell_points=points)

    def resolve(self, resident: Resident, action: BuySpiritSpell) -> BuySpiritSpell:
        spell, points = action.among(grimoire_in(resident).spirit_spell_index)
        if action.spell_points is None:  # the last part may be a smaller one
            points = min(points, max(1, spell.step - resident.sheet.balances[PART_PAID(spell.key)]))
        return replace(action, spell=spell.key, spell_points=points)

    def title(self, action: BuySpiritSpell, wording: Wording) -> str:
        return _("Learn %(spell)s") % {"spell": wording.name(SPIRIT_SPELL, action.spell)}

    def quote(self, resident: Resident, action: BuySpiritSpell) -> Quote:
        magic, tariff = magic_so_far(resident), grimoire_in(resident).tariff
        spell, points = action.among(magic.grimoire.spirit_spell_index)
        paid = magic.balances[PART_PAID(spell.key)]
        had = magic.balances[SPIRIT_SPELL(spell.key)] + paid
        most = tariff.variable_cap if spell.variable else spell.points
        if not spell.on_sale:
            raise Refused(_("The shaman does not sell %(spell)s.") % {"spell": spell}, "spell")
        if had + points > most:
            message = _("%(spell)s is sold up to %(most)d points, and %(had)d are already known.")
            raise Refused(message % {"spell": spell, "most": most, "had": had}, "spell_points")
        taken = resident.party_earlier(self.code, BuySpiritSpell)
        left = max(0, tariff.spirit_quota - sum(one.spell_points or 0 for one in taken))
        if points > left:
            message = _("The party has %(left)d of this week's %(quota)d points left to buy.")
            raise Refused(message % {"left": left, "quota": tariff.spirit_quota}, "spell_points")

        per_point = resident.week.campaign.house_rules.spell_price_per_point
        learned = 0 if had + points < spell.step else paid + points
        moves = [
            gain(resident.character, PART_PAID(spell.key), points - learned),
            gain(resident.character, SPIRIT_SPELL(spell.key), learned),
        ]
        crowded = magic.spirit_points + learned > resident.sheet.characteristics.INT
        outcome = joined(
            f"{had} → {had + points}",
            "" if learned else _("learned once all %(most)d points are paid") % {"most": most},
            _("party's quota %(left)d → %(then)d") % {"left": left, "then": left - points},
            str(_("more than INT can hold")) if crowded else "",
        )
        return Quote(
            1,
            spirit_spell_price(points, tariff.spirit_spell, per_point=per_point),
            outcome,
            moves,
        )


@dataclass(frozen=True)
class OfASpirit:
    spirit: str = ask(pgettext_lazy("being", "Spirit"))

    def find(self, resident: Resident) -> Spirit:
        return grimoire_in(resident).spirit_index.find(self.spirit, "spirit")


S = TypeVar("S", bound=OfASpirit)


class SpiritActivity(Activity[S]):
    repeatable = False

    def resolve(self, resident: Resident, action: S) -> S:
        return replace(action, spirit=action.find(resident).key)

    def title(self, action: S, wording: Wording) -> str:
        return f"{self.label}: {wording.name(models.BOUND_SPIRIT, action.spirit)}"


def keep_cult_spirits(resident: Resident, spirit: Spirit, count: int) -> tuple[Move, str]:
    """§24-2: within what the character's rank can keep."""
    cult_of(resident)
    magic = magic_so_far(resident)
    had, limit = magic.cult_spirit_count, magic.cult_spirit_limit
    figures = {"name": resident.character, "had": had, "then": had + count, "limit": limit}
    if had + count > limit:
        raise Refused(_("%(name)s may keep %(limit)d cult spirits, and has %(had)d.") % figures)
    outcome = _("cult spirits %(had)d/%(limit)d → %(then)d/%(limit)d") % figures
    return gain(resident.character, models.CULT_SPIRIT(spirit.key), count), outcome


def bind_spirit(resident: Resident, spirit: Spirit) -> tuple[Move, str]:
    """§24-2: other spirits count against no limit."""
    unit = models.BOUND_SPIRIT(spirit.key)
    had = resident.sheet.balances[unit]
    outcome = _("bound %(had)d → %(then)d") % {"had": had, "then": had + 1}
    return gain(resident.character, unit, 1), outcome


def _on_call(resident: Resident, action: OfASpirit) -> Spirit:
    spirit = action.find(resident)
    if not spirit.on_call:
        raise Refused(_("Nobody in town will summon %(spirit)s.") % {"spirit": spirit}, "spirit")
    return spirit


@dataclass(frozen=True)
class RequestCultSummons(OfASpirit):
    count: int = ask(_("How many"), 1, min_value=1, max_value=MOST_POINTS)


class CultSummons(SpiritActivity[RequestCultSummons]):
    code = "cult_summons"
    label = _("Summons by the cult")
    order = 45

    def offers(self, resident: Resident) -> Iterator[RequestCultSummons]:
        magic = magic_so_far(resident)
        for spirit in magic.grimoire.spirits:
            for count in range(1, magic.cult_spirit_limit - magic.cult_spirit_count + 1):
                yield RequestCultSummons(spirit=spirit.key, count=count)

    def quote(self, resident: Resident, action: RequestCultSummons) -> Quote:
        tariff = grimoire_in(resident).tariff
        kept, outcome = keep_cult_spirits(resident, _on_call(resident, action), action.count)
        fee = cult_summons_price(action.count, tariff.cult_summons, tariff.cult_spirit)
        return Quote(1, fee, outcome, [kept])


@dataclass(frozen=True)
class RequestShamanSummons(OfASpirit):
    pass


class ShamanSummons(SpiritActivity[RequestShamanSummons]):
    code = "shaman_summons"
    label = _("Summons by the shaman")
    order = 46

    def offers(self, resident: Resident) -> Iterator[RequestShamanSummons]:
        for spirit in grimoire_in(resident).spirits:
            yield RequestShamanSummons(spirit=spirit.key)

    def quote(self, resident: Resident, action: RequestShamanSummons) -> Quote:
        bound, outcome = bind_spirit(resident, _on_call(resident, action))
        return Quote(1, grimoire_in(resident).tariff.shaman_summons, outcome, [bound])


@dataclass(frozen=True)
class Exorcise(OfASpirit):
    pass


class Exorcism(SpiritActivity[Exorcise]):
    """Ruling 94: it frees the character, and gives no lost POW back."""

    code = "exorcism"
    label = _("Exorcism")
    order = 6

    def offers(self, resident: Resident) -> Iterator[Exorcise]:
        for held in magic_so_far(resident).possessed_by:
            yield Exorcise(spirit=held.row.key)

    def quote(self, resident: Resident, action: Exorcise) -> Quote:
        spirit = action.find(resident)
        unit, words = models.POSSESSION(spirit.key), {"name": resident.character, "spirit": spirit}
        if not resident.sheet.balances[unit]:
            raise Refused(_("%(name)s is not possessed by %(spirit)s.") % words, "spirit")
        if not spirit.ordinary:
            message = _("%(spirit)s is beyond an ordinary exorcism. Send the GM a request.")
            raise Refused(message % words, "spirit")
        freed = gain(resident.character, unit, -1)
        return Quote(1, grimoire_in(resident).tariff.exorcism, _("It is driven out."), [freed])
