"""§24: at the temple."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Refused
from campaign.interfaces.forms import Choices
from campaign.words import joined
from ledger.books.posting import gain
from ledger.books.vocabulary import Wording
from ledger.choices import keyed_choices
from ledger.downtime.activity import Activity, Quote
from ledger.downtime.week import Resident
from ledger.magic.activities.town import cult_of, grimoire_in, magic_so_far, sacrifice
from ledger.magic.casts import SomeOfASpell, spending
from ledger.rules.magic import next_holy_week
from ledger.rules.week import ACTIVITY_POINTS_PER_WEEK, worth_of
from ledger.spells.models import DIVINE, DIVINE_SPENT, Spell


@dataclass(frozen=True)
class RecoverSpell:
    spell: str = ask(_("Spell"))
    points: int = ask(_("Activity points"), 1, min_value=1, max_value=ACTIVITY_POINTS_PER_WEEK)


class DivineRecovery(Activity[RecoverSpell]):
    code = "divine_recovery"
    label = _("Recover a divine spell")
    order = 30

    def offers(self, resident: Resident) -> Iterator[RecoverSpell]:
        for line in magic_so_far(resident).divine_spells:
            for points in range(1, min(line.spent, ACTIVITY_POINTS_PER_WEEK) + 1):
                yield RecoverSpell(spell=line.spell.key, points=points)

    def resolve(self, resident: Resident, action: RecoverSpell) -> RecoverSpell:
        return replace(action, spell=self._spell(resident, action).key)

    def title(self, action: RecoverSpell, wording: Wording) -> str:
        return _("Recover %(spell)s") % {"spell": wording.name(DIVINE, action.spell)}

    def quote(self, resident: Resident, action: RecoverSpell) -> Quote:
        spell, held = self._spell(resident, action), resident.sheet.balances
        ready, spent = held[DIVINE(spell.key)], held[DIVINE_SPENT(spell.key)]
        if not spent:
            raise Refused(_("No point of %(spell)s is spent.") % {"spell": spell}, "spell")
        prayed = sum(one.points for one in resident.earlier(RecoverSpell) if one.spell == spell.key)
        back = min(spent, worth_of(action.points, prayed))
        outcome = f"{ready}/{ready + spent} → {ready + back}/{ready + spent}"
        return Quote(action.points, 0, outcome, spending(resident.character, spell, -back))

    def _spell(self, resident: Resident, action: RecoverSpell) -> Spell:
        return grimoire_in(resident).divine_index.find(action.spell, "spell")


@dataclass(frozen=True)
class GainDivineSpell(SomeOfASpell):
    pass


class DivineGain(Activity[GainDivineSpell]):
    code = "divine_spell"
    label = _("Gain a divine spell")
    order = 40
    repeatable = False

    def offers(self, resident: Resident) -> Iterator[GainDivineSpell]:
        for spell in grimoire_in(resident).divine_spells:
            yield GainDivineSpell(spell=spell.key, spell_points=spell.step)

    def resolve(self, resident: Resident, action: GainDivineSpell) -> GainDivineSpell:
        return action.resolved(grimoire_in(resident).divine_index)

    def title(self, action: GainDivineSpell, wording: Wording) -> str:
        return _("Gain %(spell)s") % {"spell": wording.name(DIVINE, action.spell)}

    def quote(self, resident: Resident, action: GainDivineSpell) -> Quote:
        grimoire, cult, held = grimoire_in(resident), cult_of(resident), resident.sheet.balances
        spell, points = action.among(grimoire.divine_index)
        if not grimoire.grants(cult, spell):
            message = _("The temple of %(cult)s does not grant %(spell)s.")
            raise Refused(message % {"cult": cult, "spell": spell}, "spell")
        if points > spell.step and not spell.variable:
            raise Refused(_("A week's prayer gains one spell."), "spell_points")
        offering, cost = sacrifice(resident, points * grimoire.tariff.sacrifice, "spell_points")
        had = held[DIVINE(spell.key)] + held[DIVINE_SPENT(spell.key)]
        moves = [offering, gain(resident.character, DIVINE(spell.key), points)]
        return Quote(ACTIVITY_POINTS_PER_WEEK, 0, joined(f"{had} → {had + points}", cost), moves)


@dataclass(frozen=True)
class RequestCasting(SomeOfASpell):
    note: str = ask(_("On whom, and what for"), "")


class Casting(Activity[RequestCasting]):
    """The guideline gives it neither a price nor an effect, so both are the GM's answer."""

    code = "casting"
    label = _("Ask for a divine spell to be cast")
    order = 41
    repeatable = False
    has_form = True
    intro = _("One activity point. The GM says what it costs and what it does.")

    def choices(self, resident: Resident) -> Choices:
        return {"spell": keyed_choices(grimoire_in(resident).divine_spells)}

    def resolve(self, resident: Resident, action: RequestCasting) -> RequestCasting:
        return action.resolved(grimoire_in(resident).divine_index)

    def title(self, action: RequestCasting, wording: Wording) -> str:
        spell = wording.name(DIVINE, action.spell)
        return _("Casting of %(spell)s %(points)s") % {
            "spell": spell,
            "points": action.spell_points,
        }

    def particulars(self, action: RequestCasting, wording: Wording) -> str:
        return action.note

    def needs_approval(self, action: RequestCasting) -> bool:
        return True

    def quote(self, resident: Resident, action: RequestCasting) -> Quote:
        return Quote(1)


@dataclass(frozen=True)
class KeepHolyDay:
    pass


class HolyDay(Activity[KeepHolyDay]):
    """Ruling 113: it is recorded, and any blessing is the GM's to give."""

    code = "holy_day"
    label = _("Keep the holy day")
    order = 5
    repeatable = False

    def offers(self, resident: Resident) -> Iterator[KeepHolyDay]:
        yield KeepHolyDay()

    def quote(self, resident: Resident, action: KeepHolyDay) -> Quote:
        cult = cult_of(resident)
        week = next_holy_week(resident.week.number, cult.holy_week)
        if week != resident.week.number:
            message = _("The next holy day of %(cult)s is in week %(week)d.")
            raise Refused(message % {"cult": cult, "week": week})
        return Quote(ACTIVITY_POINTS_PER_WEEK, 0, _("The GM rules on any blessing."))
