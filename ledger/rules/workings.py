"""How the spells of a new campaign work, by key. These are starting values."""

from campaign.rules.dice import Dice
from ledger.rules.spells import Aim, Effect, Reach, Working
from ledger.rules.spells import EffectKind as Does


def _touch(*effects: Effect, aim: Aim = Aim.FIGHTER, instant: bool = False) -> Working:
    return Working(aim, Reach.TOUCH, effects, instant)


def _ranged(*effects: Effect, aim: Aim = Aim.FIGHTER, instant: bool = False) -> Working:
    return Working(aim, Reach.RANGED, effects, instant)


def _resisted(*effects: Effect, instant: bool = False) -> Working:
    return Working(Aim.FIGHTER, Reach.RANGED, effects, instant, resisted=True)


def _raising(characteristic: str, amount: int) -> Working:
    return _touch(Effect(Does.CHARACTERISTIC, amount, characteristic=characteristic))


_KEENER = (Effect(Does.ATTACK, 5), Effect(Does.DAMAGE, 1))
_ABLAZE = Effect(Does.DAMAGE_DICE, dice=Dice(3, 6))
_MEEK = Effect(Does.NO_OFFENSIVE_SPELLS)
_RECKLESS = (Effect(Does.PARRY_TIMES, 0), Effect(Does.ONLY_OFFENSIVE_SPELLS))

WORKINGS = {
    "bladesharp": _touch(*_KEENER, aim=Aim.EDGED_WEAPON),
    "bludgeon": _touch(*_KEENER, aim=Aim.BLUNT_WEAPON),
    "ironhand": _touch(*_KEENER, aim=Aim.NATURAL_WEAPON),
    "dullblade": _ranged(Effect(Does.ATTACK, -5), Effect(Does.DAMAGE, -1), aim=Aim.WEAPON),
    "fireblade": _touch(_ABLAZE, aim=Aim.EDGED_WEAPON),
    "speedart": _touch(Effect(Does.ATTACK, 15), Effect(Does.DAMAGE, 3), aim=Aim.MISSILE),
    "firearrow": _touch(_ABLAZE, aim=Aim.MISSILE),
    "multimissile": _touch(Effect(Does.EXTRA_MISSILES, 1), aim=Aim.MISSILE),
    "disrupt": _resisted(Effect(Does.HARM, dice=Dice(1, 3)), instant=True),
    "befuddle": _resisted(Effect(Does.ATTACK_TIMES, 0), _MEEK),
    "demoralize": _resisted(Effect(Does.ATTACK_TIMES, 50), _MEEK),
    "fanaticism": _ranged(Effect(Does.ATTACK_TIMES, 150), Effect(Does.DODGE_TIMES, 50), *_RECKLESS),
    "protection": _ranged(Effect(Does.ARMOUR, 1)),
    "shimmer": _ranged(Effect(Does.SHIMMER, 5)),
    "countermagic": _ranged(Effect(Does.COUNTERMAGIC, 1)),
    "spirit_screen": _ranged(Effect(Does.SPIRIT_DEFENCE, 2)),
    "dispel_magic": _ranged(Effect(Does.DISPEL, 1), instant=True),
    "heal": _touch(Effect(Does.HEAL, 1), instant=True),
    "repair": _touch(Effect(Does.REPAIR, dice=Dice(1, 10)), aim=Aim.WEAPON, instant=True),
    "strength": _raising("STR", 3),
    "vigor": _raising("CON", 2),
    "coordination": _raising("DEX", 1),
    "glamour": _raising("APP", 2),
    "endurance": _touch(Effect(Does.ENDURANCE, 5), instant=True),
    "mobility": _ranged(Effect(Does.MOVEMENT, 1)),
    "slow": _resisted(Effect(Does.MOVEMENT, -1)),
    "ignite": _ranged(aim=Aim.OTHER, instant=True),
    "extinguish": _ranged(aim=Aim.OTHER, instant=True),
    "glue": _touch(aim=Aim.OTHER),
    "visibility": Working(reach=Reach.SELF),
    "shield": _ranged(Effect(Does.ARMOUR, 2), Effect(Does.COUNTERMAGIC, 2)),
    "heal_wound": _touch(Effect(Does.HEAL_BY_MP, 1), instant=True),
    "heal_body": _touch(Effect(Does.HEAL_ALL), instant=True),
    "regrow_limb": _touch(),
    "spirit_block": _ranged(Effect(Does.SPIRIT_DEFENCE, 10)),
    "dismiss_magic": _ranged(Effect(Does.DISPEL, 2), instant=True),
    "absorption": _ranged(Effect(Does.ABSORPTION, 2)),
    "lightning": _resisted(Effect(Does.HARM, dice=Dice(1, 6)), instant=True),
    "true_sword": _touch(Effect(Does.DAMAGE_TIMES, 200), aim=Aim.SWORD),
    "turn_undead": _resisted(Effect(Does.TURN_UNDEAD, 1), instant=True),
    "sever_spirit": _resisted(Effect(Does.SEVER, dice=Dice(1, 6)), instant=True),
    "berserk": _ranged(
        Effect(Does.ATTACK_TIMES, 200),
        Effect(Does.CHARACTERISTIC_TIMES, 150, characteristic="CON"),
        Effect(Does.COUNTERMAGIC, 2),
        Effect(Does.DODGE_TIMES, 0),
        Effect(Does.TIRELESS),
        *_RECKLESS,
        _MEEK,
    ),
}
