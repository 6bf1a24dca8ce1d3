"""Spells that last: putting one on a fighter, ending one, and the wards that stop others."""

from collections.abc import Iterable

from ledger.rules.arms import Edge, Form, Weapon
from ledger.rules.spells import Aim, EffectKind
from sessions.rules.combat.events import SpellEnded
from sessions.rules.combat.fighters import Fighter
from sessions.rules.combat.state import Enchantment
from sessions.rules.engine.records import SpellKey
from sessions.rules.engine.table import Table

BEFUDDLE = "befuddle"
_CANCELLING = {"fanaticism", "demoralize"}
_EXCLUSIVE = {"bladesharp", "fireblade"}  # on one weapon, where the later takes over


def weapon_for(fighter: Fighter, aim: Aim) -> Weapon | None:
    """The one that a spell goes on: that in use if it will do, or else the first that will."""
    in_use = (fighter.stance.declared and fighter.stance.declared.weapon, fighter.stance.in_hand)
    fitting = [weapon for weapon in fighter.weapons if _takes(weapon, aim)]
    return min(fitting, key=lambda w: (w.key not in in_use, -w.attack), default=None)


def _takes(weapon: Weapon, aim: Aim) -> bool:
    match aim:
        case Aim.EDGED_WEAPON | Aim.BLUNT_WEAPON:
            blunt = weapon.edge is Edge.BLUNT
            return weapon.form is Form.MELEE and blunt == (aim is Aim.BLUNT_WEAPON)
        case Aim.SWORD:
            return weapon.sword
    return aim is Aim.WEAPON and weapon.form is not Form.NATURAL


def enchant(table: Table, fighter: Fighter, new: Enchantment) -> None:
    """Of two castings of one spell the stronger holds. Fanaticism and Demoralize cancel."""
    spells = fighter.stance.spells
    if opposite := [old for old in spells if {old.spell, new.spell} == _CANCELLING]:
        end(table, fighter, opposite)
        return
    rivals = (old for old in spells if {old.spell, new.spell} == _EXCLUSIVE)
    end(table, fighter, (old for old in rivals if old.thing == new.thing))
    same = [old for old in spells if (old.spell, old.thing) == (new.spell, new.thing)]
    if all(old.points <= new.points for old in same):
        spells[:] = [*(old for old in spells if old not in same), new]
        fighter.refresh()


def end(table: Table, fighter: Fighter, spells: Iterable[Enchantment]) -> None:
    for spell in list(spells):
        fighter.stance.spells.remove(spell)
        fighter.refresh()
        table.announce(SpellEnded(SpellKey(spell.spell), fighter.key))


def show_the_enemy(table: Table, attacked: Fighter) -> None:
    """RQ3: someone befuddled takes whoever attacks them for the enemy, and so fights again."""
    end(table, attacked, (spell for spell in attacked.stance.spells if spell.spell == BEFUDDLE))


def gets_through(table: Table, target: Fighter, strength: int) -> bool:
    """Absorption swallows a spell. Countermagic stops it, or is blown down, or both."""
    if strength <= target.magic(EffectKind.ABSORPTION):
        target.magic_points += strength
        return False
    if not (ward := target.magic(EffectKind.COUNTERMAGIC)):
        return True
    if strength >= ward - 1:
        spirit_spells = (spell for spell in target.stance.spells if not spell.divine)
        end(table, target, filter(_is_countermagic, spirit_spells))
    return strength >= ward + 2


def _is_countermagic(spell: Enchantment) -> bool:
    return any(effect.kind is EffectKind.COUNTERMAGIC for effect in spell.effects)
