"""The weapons and armour that a new campaign starts with.

These are starting values, not the rulebook's tables: a GM checks them against the book.
"""

from dataclasses import dataclass, replace
from typing import Any

from campaign.rules.dice import Dice
from campaign.rules.sheets import Category
from ledger.rules.arms import Edge, Form, Weapon

BLUNT, CUT, POINT, EITHER = Edge.BLUNT, Edge.CUT, Edge.POINT, Edge.CUT_OR_THRUST
FIST, KICK = "fist", "kick"  # what everyone can fight with, trained or not


@dataclass(frozen=True, slots=True)
class StandardWeapon:
    name: str
    english_name: str
    aliases: tuple[str, ...]
    category: str
    base: int  # for attack and parry alike
    least_str: int
    least_dex: int
    enc: float
    weapon: Weapon

    @property
    def key(self) -> str:
        return self.weapon.key

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, self.english_name, *self.aliases

    def held(self, attack: int, parry: int = 0) -> Weapon:
        """In the hands of someone with no sheet."""
        return replace(self.weapon, attack=attack, parry=parry)


@dataclass(frozen=True, slots=True)
class StandardArmour:
    key: str
    name: str
    english_name: str
    ap: int
    enc: tuple[float, float, float, float]  # of a whole suit, by `siz_band`
    soft: bool = False


def skill_names(name: str, english_name: str, role: Category) -> tuple[str, str]:
    """What a weapon's attack or parry skill is called, in Japanese and in English."""
    suffix = "攻撃" if role is Category.ATTACK else "受け"
    return name + suffix, english_name and f"{english_name} {role}"


def _weapon(
    form: Form,
    category: str,
    key: str,
    names: str,
    english_name: str,
    base: int,
    damage: str,
    least: tuple[int, int],
    enc: float,
    ap: int,
    edge: Edge = BLUNT,
    **rest: Any,
) -> StandardWeapon:
    name, *aliases = names.split()
    weapon = Weapon(key, form, edge, Dice.parse(damage), ap=ap, **rest)
    return StandardWeapon(name, english_name, tuple(aliases), category, base, *least, enc, weapon)


def _melee(category: str, *rows: tuple[Any, ...], **rest: Any) -> list[StandardWeapon]:
    return [_weapon(Form.MELEE, category, *row, strike_rank=sr, **rest) for *row, sr in rows]


def _shields(*rows: tuple[Any, ...]) -> list[StandardWeapon]:
    return [
        _weapon(Form.SHIELD, "盾", *row, strike_rank=sr, covers=covers) for *row, sr, covers in rows
    ]


def _missiles(
    form: Form, category: str, *rows: tuple[Any, ...], hands: int = 1
) -> list[StandardWeapon]:
    return [
        _weapon(
            form,
            category,
            *row,
            strike_rank=0,
            hands=hands,
            reach=near,
            farthest=far,
            rounds_per_shot=rate,
        )
        for *row, near, far, rate in rows
    ]


# fmt: off
# Key, names, English name, base, damage, least STR and DEX, ENC, AP, edge, strike rank.
_MELEE = (
    *_melee("ダガー",
        ("knife", "ナイフ", "Knife", 15, "1D3+1", (0, 0), 0.2, 4, POINT, 3),
        ("dagger", "ダガー 短剣", "Dagger", 15, "1D4+2", (0, 0), 0.5, 6, POINT, 3),
        ("main_gauche", "マンゴーシュ", "Main gauche", 10, "1D4+2", (0, 9), 0.5, 10, POINT, 3),
    ),
    *_melee("ショートソード",
        ("kukri", "ククリ", "Kukri", 10, "1D4+3", (0, 11), 0.5, 8, CUT, 3),
        ("gladius", "グラディウス ショートソード", "Gladius",
         10, "1D6+1", (0, 0), 1, 10, POINT, 2),
        sword=True,
    ),
    *_melee("片手剣",
        ("broadsword", "ブロードソード 直刀", "Broadsword",
         10, "1D8+1", (9, 7), 1.5, 10, EITHER, 2),
        ("scimitar", "シミター", "Scimitar", 10, "1D6+2", (7, 11), 1.5, 10, EITHER, 2),
        ("bastard_sword", "バスタードソード", "Bastard sword",
         10, "1D10+1", (13, 9), 2, 12, CUT, 2),
        sword=True,
    ),
    *_melee("両手剣",
        ("bastard_sword_2h", "バスタードソード(両手)", "Bastard sword (2H)",
         5, "1D10+1", (9, 9), 2, 12, CUT, 2),
        ("greatsword", "グレートソード", "Greatsword", 5, "2D8", (11, 13), 3.5, 12, CUT, 1),
        sword=True, hands=2,
    ),
    *_melee("レイピア",
        ("rapier", "レイピア", "Rapier", 5, "1D6+1", (7, 13), 1, 8, POINT, 2),
        sword=True,
    ),
    *_melee("片手斧",
        ("hatchet", "手斧 ハチェット", "Hatchet", 10, "1D6+1", (7, 9), 0.5, 6, CUT, 2),
        ("battleaxe", "バトルアックス 戦斧", "Battleaxe", 10, "1D8+2", (13, 9), 1, 8, CUT, 2),
    ),
    *_melee("両手斧",
        ("battleaxe_2h", "バトルアックス(両手)", "Battleaxe (2H)",
         5, "1D8+2", (9, 9), 1, 8, CUT, 2),
        ("great_axe", "グレートアックス", "Great axe", 5, "2D6+2", (11, 9), 2, 10, CUT, 2),
        ("halberd", "ハルバード", "Halberd", 5, "3D6", (13, 9), 3, 10, EITHER, 1),
        hands=2,
    ),
    *_melee("片手槍",
        ("short_spear", "ショートスピア 片手槍", "Short spear",
         5, "1D8+1", (7, 7), 2, 10, POINT, 2),
        ("javelin", "ジャベリン(白兵)", "Javelin (held)", 5, "1D6+1", (7, 7), 1.5, 8, POINT, 2),
    ),
    *_melee("両手槍",
        ("short_spear_2h", "ショートスピア(両手)", "Short spear (2H)",
         15, "1D8+1", (0, 7), 2, 10, POINT, 2),
        ("long_spear", "ロングスピア 両手槍", "Long spear",
         15, "1D10+1", (9, 7), 2, 10, POINT, 1),
        ("pike", "パイク", "Pike", 15, "2D6+2", (11, 7), 3.5, 12, POINT, 0),
        hands=2,
    ),
    *_melee("片手メイス",
        ("club", "棍棒 クラブ", "Club", 15, "1D6", (0, 7), 0.5, 4, BLUNT, 2),
        ("light_mace", "ライトメイス", "Light mace", 15, "1D8", (7, 7), 1, 6, BLUNT, 2),
        ("heavy_mace", "ヘビーメイス", "Heavy mace", 15, "1D10", (13, 7), 2.5, 10, BLUNT, 2),
    ),
    *_melee("片手ハンマー",
        ("warhammer", "ウォーハンマー", "Warhammer", 10, "1D6+2", (11, 9), 2, 8, POINT, 2),
    ),
    *_melee("モール",
        ("quarterstaff", "クォータースタッフ", "Quarterstaff",
         10, "1D8", (9, 9), 1.5, 8, BLUNT, 1),
        ("war_maul", "ウォーモール", "War maul", 10, "1D10+2", (11, 7), 2.5, 12, BLUNT, 1),
        ("troll_maul", "トロウルモール", "Troll maul", 10, "2D8", (17, 7), 5.5, 16, BLUNT, 1),
        hands=2,
    ),
    *_melee("道具",
        ("spade", "鋤 シャベル", "Spade", 5, "1D6+2", (7, 7), 1.5, 8, CUT, 2),
        hands=2,
    ),
)

# The same without the edge, and then the locations covered besides the arm.
_SHIELDS = _shields(
    ("buckler", "バックラー", "Buckler", 5, "1D4", (0, 9), 1, 8, 3, 0),
    ("target_shield", "ターゲットシールド ヒーターシールド", "Target shield",
     15, "1D6", (9, 0), 3, 12, 3, 1),
    ("round_shield", "ラウンドシールド", "Round shield", 15, "1D6", (9, 7), 4, 10, 2, 1),
    ("kite_shield", "カイトシールド", "Kite shield", 15, "1D6", (11, 0), 5, 16, 3, 2),
    ("hoplite_shield", "ホプライトシールド 大盾", "Hoplite shield",
     15, "1D6", (12, 0), 7, 18, 3, 2),
)

# In place of the strike rank: effective range, maximum range and rounds a shot.
_MISSILES = (
    *_missiles(Form.SHOT, "スリング",
        ("sling", "スリング 投石紐", "Sling", 5, "1D8", (0, 11), 0.1, 0, POINT, 100, 100, 1),
    ),
    *_missiles(Form.SHOT, "スタッフスリング",
        ("staff_sling", "スタッフスリング", "Staff sling",
         5, "1D10", (9, 11), 0.5, 10, POINT, 120, 120, 1),
        hands=2,
    ),
    *_missiles(Form.THROWN, "ブーメラン",
        ("war_boomerang", "戦闘用ブーメラン", "War boomerang",
         10, "1D8", (13, 9), 1, 8, BLUNT, 30, 50, 1),
        ("hunting_boomerang", "狩猟用ブーメラン", "Hunting boomerang",
         5, "1D4", (9, 11), 0.5, 3, BLUNT, 50, 50, 0),
    ),
    *_missiles(Form.SHOT, "弓",
        ("self_bow", "セルフボウ", "Self bow", 5, "1D6+1", (9, 9), 0.5, 5, POINT, 90, 120, 0),
        ("long_bow", "ロングボウ", "Long bow", 5, "1D8+1", (11, 9), 0.5, 6, POINT, 90, 275, 0),
        ("composite_bow", "コンポジットボウ", "Composite bow",
         5, "1D8+1", (13, 9), 0.5, 7, POINT, 120, 225, 0),
        hands=2,
    ),
    *_missiles(Form.SHOT, "クロスボウ",
        ("light_crossbow", "ライトクロスボウ", "Light crossbow",
         25, "1D6+2", (9, 7), 3.5, 6, POINT, 40, 225, 2),
        ("medium_crossbow", "ミディアムクロスボウ", "Medium crossbow",
         25, "2D4+2", (11, 7), 5, 8, POINT, 50, 270, 2),
        ("heavy_crossbow", "ヘビークロスボウ", "Heavy crossbow",
         25, "2D6+2", (13, 7), 8, 10, POINT, 55, 300, 3),
        hands=2,
    ),
    *_missiles(Form.THROWN, "投げ槍",
        ("thrown_javelin", "ジャベリン 投げ槍", "Javelin",
         10, "1D10", (9, 9), 1.5, 8, POINT, 20, 50, 0),
        ("dart", "ダート", "Dart", 10, "1D6", (0, 9), 0.5, 4, POINT, 20, 30, 0),
    ),
    *_missiles(Form.THROWN, "",
        ("throwing_axe", "投げ斧", "Throwing axe", 10, "1D6", (9, 11), 0.5, 6, CUT, 20, 20, 0),
        ("throwing_knife", "投げナイフ", "Throwing knife",
         5, "1D4", (0, 11), 0.2, 4, POINT, 20, 20, 0),
        ("rock", "石", "Thrown rock", 15, "1D4", (0, 0), 0.5, 0, BLUNT, 20, 20, 0),
    ),
)

_NATURAL = (
    _weapon(Form.NATURAL, "", FIST, "こぶし 拳 パンチ", "Fist", 25, "1D3", (0, 0), 0, 3),
    _weapon(Form.NATURAL, "", KICK, "蹴り キック", "Kick", 15, "1D6", (0, 0), 0, 0),
    _weapon(Form.NATURAL, "", "head_butt", "頭突き", "Head butt", 10, "1D4", (0, 0), 0, 0),
    _weapon(Form.NATURAL, "", "grapple", "組みつき 組み付き", "Grapple",
            25, "1D6", (0, 0), 0, 0),
    _weapon(Form.NATURAL, "", "claw", "爪", "Claw", 25, "1D6", (0, 0), 0, 0, CUT),
)
# fmt: on

STANDARD_WEAPONS = {row.key: row for row in (*_MELEE, *_SHIELDS, *_MISSILES, *_NATURAL)}

_ARMOUR = (
    StandardArmour("clothes", "衣服", "Clothes", 0, (2, 2.5, 3, 3.5), soft=True),
    StandardArmour("soft_leather", "薄手の皮", "Soft leather", 1, (3, 3.5, 4, 5), soft=True),
    StandardArmour("stiff_leather", "厚手の皮", "Stiff leather", 2, (4, 5, 6, 7)),
    StandardArmour("cuirbouilli", "クイルブイリ", "Cuirbouilli", 3, (4, 5, 6, 7)),
    StandardArmour("bezainted", "ベザント", "Bezainted", 4, (6, 7.5, 9, 10.5)),
    StandardArmour("ringmail", "リングメイル", "Ringmail", 5, (8, 10, 12, 14)),
    StandardArmour("lamellar", "ラメラー", "Lamellar", 6, (14, 18, 21.5, 25)),
    StandardArmour("scale", "スケイル", "Scale", 6, (16, 20, 24, 28)),
    StandardArmour("chainmail", "チェインメイル", "Chainmail", 7, (16, 20, 24, 28)),
    StandardArmour("brigandine", "ブリガンディン", "Brigandine", 7, (17.5, 22, 26.5, 31)),
    StandardArmour("plate", "プレート", "Plate", 8, (20, 25, 30, 35)),
)
STANDARD_ARMOUR = {row.key: row for row in _ARMOUR}
