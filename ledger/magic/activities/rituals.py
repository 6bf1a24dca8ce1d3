"""§24: a character's own rituals. They are rolled at the table, so the GM says if one works."""

from dataclasses import dataclass, replace

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.errors import Refused
from campaign.interfaces.forms import Choices
from campaign.services.catalogues import Index
from ledger.books.posting import Move, gain
from ledger.books.vocabulary import Wording
from ledger.choices import keyed_choices
from ledger.downtime.activity import Activity, Quote
from ledger.downtime.week import Resident
from ledger.magic.activities.spirits import (
    OfASpirit,
    SpiritActivity,
    bind_spirit,
    keep_cult_spirits,
)
from ledger.magic.activities.town import grimoire_in, magic_so_far, sacrifice
from ledger.magic.casts import spending
from ledger.rules.grimoire import Ritual, School
from ledger.spells.models import ENCHANTMENT, MOST_POINTS, Spell


def _at_hand(resident: Resident, ritual: Ritual) -> list[Spell]:
    """The rituals of one kind that the character can work, those that cost nothing first."""
    magic = magic_so_far(resident)
    spells = [held.row for held in magic.spirit_spells]
    spells += [line.spell for line in magic.divine_spells if line.castable]
    return [spell for spell in spells if spell.ritual == ritual]


def _working(resident: Resident, spell: Spell) -> list[Move]:
    return spending(resident.character, spell, spell.step) if spell.school == School.DIVINE else []


@dataclass(frozen=True)
class Enchant:
    spell: str = ask(pgettext_lazy("ritual", "Enchantment"))
    power: int = ask(_("POW to put into it"), 1, min_value=1, max_value=MOST_POINTS)
    note: str = ask(_("On what, and with what conditions"), "")


class Enchanting(Activity[Enchant]):
    code = "enchanting"
    label = _("Enchant")
    order = 43
    needs_support = False
    repeatable = False
    has_form = True
    intro = _("One activity point. If the GM rules that it works, the POW is gone for good.")

    def choices(self, resident: Resident) -> Choices:
        return {"spell": keyed_choices(_at_hand(resident, Ritual.ENCHANT))}

    def resolve(self, resident: Resident, action: Enchant) -> Enchant:
        return replace(action, spell=self._spell(resident, action).key)

    def title(self, action: Enchant, wording: Wording) -> str:
        return f"{wording.name(ENCHANTMENT, action.spell)} (POW {action.power})"

    def particulars(self, action: Enchant, wording: Wording) -> str:
        return action.note

    def needs_approval(self, action: Enchant) -> bool:
        return True

    def quote(self, resident: Resident, action: Enchant) -> Quote:
        spell = self._spell(resident, action)
        if spell not in _at_hand(resident, Ritual.ENCHANT):
            message = _("%(name)s cannot cast %(spell)s.")
            raise Refused(message % {"name": resident.character, "spell": spell}, "spell")
        offering, outcome = sacrifice(resident, action.power, "power")
        made = gain(resident.character, ENCHANTMENT(spell.key), action.power)
        return Quote(1, 0, outcome, [offering, made, *_working(resident, spell)])

    def _spell(self, resident: Resident, action: Enchant) -> Spell:
        return Index(grimoire_in(resident).enchantments).find(action.spell, "spell")


class Keeping(TextChoices):
    BOUND = "bound", _("Bind it")
    CULT = "cult", _("Keep it as a cult spirit")
    NONE = "none", _("Let it go")


@dataclass(frozen=True)
class Summon(OfASpirit):
    keep: Keeping = ask(_("Afterwards"), Keeping.BOUND)
    note: str = ask(_("Note"), "")


class Summoning(SpiritActivity[Summon]):
    code = "summoning"
    label = pgettext_lazy("ritual", "Summoning")
    order = 44
    needs_support = False
    has_form = True
    intro = _("One activity point. The GM rules on whether the spirit comes and obeys.")

    def choices(self, resident: Resident) -> Choices:
        able = _at_hand(resident, Ritual.SUMMON)
        return {"spirit": keyed_choices(grimoire_in(resident).spirits if able else [])}

    def particulars(self, action: Summon, wording: Wording) -> str:
        return action.note

    def needs_approval(self, action: Summon) -> bool:
        return True

    def quote(self, resident: Resident, action: Summon) -> Quote:
        spirit, spells = action.find(resident), _at_hand(resident, Ritual.SUMMON)
        if not spells:
            raise Refused(_("%(name)s can cast no summons.") % {"name": resident.character})
        moves = _working(resident, spells[0])
        if action.keep == Keeping.NONE:
            return Quote(1, 0, action.keep.label, moves)
        kept, outcome = (
            keep_cult_spirits(resident, spirit, 1)
            if action.keep == Keeping.CULT
            else bind_spirit(resident, spirit)
        )
        return Quote(1, 0, outcome, [*moves, kept])
