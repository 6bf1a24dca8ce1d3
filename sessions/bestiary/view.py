"""A stat block in the reader's words."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from ledger.arms.models import Weapon
from ledger.books.vocabulary import names_in
from ledger.rules import arms
from ledger.spells.models import Spell
from sessions.bestiary.columns import write_dice
from sessions.bestiary.models import Arsenal, Beast
from sessions.rules.combat.stat_blocks import PLAIN, Manner
from sessions.rules.engine.records import Kind
from sessions.words.phrases import Names
from sessions.words.wording import Wording


@dataclass(frozen=True)
class ShownBlock:
    key: str
    page: str
    figures: list[tuple[str, str]]
    attacks: list[tuple[str, str]]
    notes: list[str]
    source: str


def wording_of_arms(campaign: int) -> Wording:
    weapons, spells = (
        names_in(model.objects.filter(campaign=campaign)) for model in (Weapon, Spell)
    )
    return Wording(Names(weapons=weapons, spells=spells))


def show_blocks(campaign: int) -> list[tuple[Beast, ShownBlock]]:
    """In the order of the guideline's table."""
    rows = Beast.objects.filter(campaign=campaign)
    arsenal, wording = Arsenal(campaign), wording_of_arms(campaign)
    in_order = sorted(rows, key=lambda row: (not row.rank, row.rank or 0, row.lowest_face))
    return [(row, show_block(row, arsenal, wording)) for row in in_order]


def show_block(row: Beast, arsenal: Arsenal, wording: Wording) -> ShownBlock:
    block = row.block(arsenal)
    figures = [(name, write_dice(dice)) for name, dice in block.dice.items()]
    figures += [("AP", str(row.armour))]
    figures += [(f"AP {wording.term(at)}", str(points)) for at, points in row.armour_at.items()]
    figures += [(wording.term("dodge").capitalize(), f"{block.dodge}%")] * bool(block.dodge)
    attacks = [
        (wording.choice(Kind.WEAPON, w.key), _attack(w, block.manners.get(w.key, PLAIN), wording))
        for w in block.weapons
    ]
    notes = [wording.term(code) for code in (block.build, *block.traits)]
    notes += [f"{wording.choice(Kind.SPELL, spell.key)} {spell.points}" for spell in block.spells]
    return ShownBlock(row.key, row.page, figures, attacks, notes, wording.term(block.source))


def _attack(weapon: arms.Weapon, manner: Manner, wording: Wording) -> str:
    strikes = weapon.attack or weapon.form is not arms.Form.SHIELD
    parts = [
        (f"×{manner.times}", manner.times > 1),
        (f"{weapon.attack}%" if weapon.attack else "DEX×5", strikes),
        (write_dice(weapon.damage), strikes and weapon.damage.highest),
        (_("parry %(chance)s%%") % {"chance": weapon.parry}, weapon.parry),
        (wording.term(manner.power), manner.power not in (PLAIN.power, weapon.key)),
        (f"POT {manner.potency}", manner.potency),
    ]
    return " ".join(part for part, applies in parts if applies)
