"""What a character fights with, a line to each thing, for formats that hold only text."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from ledger.books.units import WOUND_NAMES
from ledger.rules.homecoming import GENERAL
from ledger.sheets.readiness import ShownWeapon
from yobigoe.sheet.live import LiveSheet
from yobigoe.sheet.view import Part, show_spells, show_weapons


def list_headings() -> list[str]:
    armour = pgettext("goods", "Armour")
    return [_("Weapons"), armour, _("Spirit spells"), _("Divine spells"), _("Wounds")]


def lists_of(live: LiveSheet) -> dict[str, list[str]]:
    spells, sheet = show_spells(live), live.sheet
    wounds = {at.value: hurt for at, hurt in sheet.separate_wounds.items()}
    wounds |= {GENERAL: (sheet.general_damage,)} if sheet.general_damage else {}
    lists = [
        [f"{weapon.name} {_figures(weapon)}" for weapon in show_weapons(live)],
        [str(item) for item in live.worn],
        [f"{line.spell} {line.points}" for line in spells if not line.is_divine],
        [f"{line.spell} {line.points}" for line in spells if line.is_divine],
        [f"{WOUND_NAMES[part]} {'+'.join(map(str, hurt))}" for part, hurt in wounds.items()],
    ]
    return dict(zip(list_headings(), lists, strict=True))


def with_armour(part: Part) -> str:
    return f"{part.name}(AP{part.armour})"


def _figures(weapon: ShownWeapon) -> str:
    chances = f"{weapon.attack}/{weapon.parry}%" if weapon.parry else f"{weapon.attack}%"
    reach = f"{weapon.range}m {weapon.rate}" if weapon.range else f"AP{weapon.ap}"
    return f"{chances} {weapon.damage} SR{weapon.strike_rank} {reach}"
