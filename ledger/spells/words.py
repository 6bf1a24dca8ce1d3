"""What spells do, in the reader's language."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext, pgettext_lazy

from campaign.words import choices, label, name_members
from ledger.rules.grimoire import Ritual, School
from ledger.rules.spells import MULTIPLIERS, ROLLED, Aim, Effect, EffectKind, Reach

name_members({School.DIVINE: _("Divine magic"), School.SPIRIT: _("Spirit magic")})
name_members(
    {
        Ritual.CEREMONY: pgettext_lazy("ritual", "Ceremony"),
        Ritual.ENCHANT: pgettext_lazy("ritual", "Enchantment"),
        Ritual.SUMMON: pgettext_lazy("ritual", "Summoning"),
    }
)
name_members(
    {
        Reach.SELF: pgettext_lazy("reach", "Self"),
        Reach.TOUCH: pgettext_lazy("reach", "Touch"),
        Reach.RANGED: pgettext_lazy("reach", "Ranged"),
    }
)
name_members(
    {
        Aim.FIGHTER: pgettext_lazy("aim", "One creature"),
        Aim.WEAPON: pgettext_lazy("aim", "A weapon"),
        Aim.EDGED_WEAPON: pgettext_lazy("aim", "An edged or pointed weapon"),
        Aim.BLUNT_WEAPON: pgettext_lazy("aim", "A blunt weapon"),
        Aim.NATURAL_WEAPON: pgettext_lazy("aim", "A natural weapon"),
        Aim.SWORD: pgettext_lazy("aim", "A sword"),
        Aim.MISSILE: pgettext_lazy("aim", "One missile"),
        Aim.OTHER: pgettext_lazy("aim", "Something else"),
    }
)
name_members(
    {
        EffectKind.ATTACK: pgettext_lazy("effect", "attack chance"),
        EffectKind.ATTACK_TIMES: pgettext_lazy("effect", "attack chance ×"),
        EffectKind.PARRY_TIMES: pgettext_lazy("effect", "parry chance ×"),
        EffectKind.DODGE_TIMES: pgettext_lazy("effect", "dodge chance ×"),
        EffectKind.DAMAGE: pgettext_lazy("effect", "damage"),
        EffectKind.DAMAGE_DICE: pgettext_lazy("effect", "the weapon's damage becomes"),
        EffectKind.DAMAGE_TIMES: pgettext_lazy("effect", "the weapon's damage ×"),
        EffectKind.EXTRA_MISSILES: pgettext_lazy("effect", "missiles"),
        EffectKind.ARMOUR: pgettext_lazy("effect", "armour everywhere"),
        EffectKind.SHIMMER: pgettext_lazy("effect", "foes' penalty to hit"),
        EffectKind.CHARACTERISTIC: pgettext_lazy("effect", "a characteristic"),
        EffectKind.CHARACTERISTIC_TIMES: pgettext_lazy("effect", "a characteristic ×"),
        EffectKind.MOVEMENT: pgettext_lazy("effect", "move"),
        EffectKind.SPIRIT_DEFENCE: pgettext_lazy("effect", "MP to defend in spirit combat"),
        EffectKind.COUNTERMAGIC: pgettext_lazy("effect", "countermagic"),
        EffectKind.ABSORPTION: pgettext_lazy("effect", "spirit points of magic absorbed"),
        EffectKind.NO_OFFENSIVE_SPELLS: pgettext_lazy("effect", "no offensive spells"),
        EffectKind.ONLY_OFFENSIVE_SPELLS: pgettext_lazy("effect", "no peaceful spells"),
        EffectKind.TIRELESS: pgettext_lazy("effect", "ignores shock and fatigue"),
        EffectKind.HEAL: pgettext_lazy("effect", "HP in one location"),
        EffectKind.HEAL_BY_MP: pgettext_lazy("effect", "for each MP spent, HP in one location"),
        EffectKind.HEAL_ALL: pgettext_lazy("effect", "heals all damage"),
        EffectKind.ENDURANCE: pgettext_lazy("effect", "FP restored"),
        EffectKind.HARM: pgettext_lazy("effect", "a wound through armour of"),
        EffectKind.SEVER: pgettext_lazy("effect", "death or, if resisted, damage of"),
        EffectKind.TURN_UNDEAD: pgettext_lazy("effect", "undead turned"),
        EffectKind.DISPEL: pgettext_lazy("effect", "spirit points of magic ended"),
        EffectKind.REPAIR: pgettext_lazy("effect", "mends a thing by"),
    }
)

SCHOOLS, RITUALS, REACHES, AIMS = choices(School), choices(Ritual), choices(Reach), choices(Aim)

# By key: the spells that change no number in a fight.
GISTS = {
    "second_sight": _("Shows the auras of the living, even in the dark."),
    "detect_magic": _("Points the way to magic nearby."),
    "detect_enemy": _("Points the way to those who mean the caster harm."),
    "detect_undead": _("Points the way to the undead nearby."),
    "farsee": _("Makes far things look near."),
    "mindspeech": _("Speaks without a voice."),
    "glue": _("Bonds two still objects, with STR 10 a point."),
    "extinguish": _("Puts out a fire. A torch takes 1 point."),
    "ignite": _("Sets something alight."),
    "light": _("Lights a radius of 10 m."),
    "visibility": _("Gives a spirit a form that can fight and be fought."),
    "darkwall": _("Raises 10 m² of darkness."),
    "lightwall": _("Raises 10 m² of light, seen through from one side only."),
    "armoring": _("Adds 1D6 AP for each POW, for good."),
    "strengthening": _("Adds 1D6 HP for each POW, for good."),
    "soul_sight": _("Shows auras, and how much MP each has."),
    "extension": _("Each point doubles how long another divine spell lasts."),
    "warding": _("An enemy who crosses the line takes 1D3 a point, and an alarm sounds."),
    "flight": _("Carries SIZ 6 a point through the air."),
    "regrow_limb": _("Regrows a maimed or severed limb."),
    "find_enemy": _("Points out those nearby who mean the caster harm."),
    "mindlink": _("Joins minds, to share thoughts and magic."),
    "divination": _("Puts a question to the god."),
    "sanctify": _("Makes ground fit for the cult's rites."),
    "spellteaching": _("Calls a cult spirit that teaches a spell."),
    "worship": _("Leads the cult's holy day service."),
    "path_watch": _("Warns of foes and traps along a road."),
    "analyze_magic": _("Tells one true thing about a piece of magic."),
    "knowledge": _("Reads the past of an object."),
    "summon": _("Calls a spirit, which must then be mastered."),
    "binding": _("Makes a thing that can hold a spirit."),
    "magic_point_matrix": _("Makes a thing that stores MP."),
    "spell_matrix": _("Makes a thing that lets its holder cast a spell."),
    "resurrect": _("Calls the dead back to the body."),
}


def word_effects(effects: Iterable[Effect]) -> str:
    return pgettext("between effects", ", ").join(map(_word, effects))


def _word(effect: Effect) -> str:
    kind, named = effect.kind, effect.characteristic
    if kind in MULTIPLIERS:
        return f"{f'{named} ×' if named else label(kind)}{effect.amount / 100:g}"
    if kind in ROLLED:
        return f"{label(kind)} {effect.dice}"
    return f"{named or label(kind)} {effect.amount:+}" if effect.amount else str(label(kind))
