"""The cultures, occupations and names that a new campaign starts with.

None is the rulebook's. The cultural weapons are recalled, and the rest are our own samples.
"""

from typing import NamedTuple


class StandardCulture(NamedTuple):
    key: str
    name: str
    english_name: str
    odds: int
    weapons: dict[int, str]  # weapons' keys, by base chance


class StandardOccupation(NamedTuple):
    key: str
    name: str
    english_name: str
    money: int
    cultures: str  # none is all
    cults: str
    skills: tuple[str, str, str, str]  # at ×4, ×3, ×2 and ×1. `@key` is that weapon's attack.


_SHIELDS = "target_shield round_shield kite_shield buckler"

# fmt: off
STANDARD_CULTURES = (
    StandardCulture("barbarian", "蛮族", "Barbarian", 3, {
        25: f"broadsword battleaxe short_spear short_spear_2h long_spear self_bow {_SHIELDS}",
        20: "thrown_javelin",
        15: "great_axe greatsword",
    }),
    StandardCulture("civilised", "君主社会", "Civilised", 2, {
        25: f"broadsword scimitar rapier gladius light_crossbow sling hoplite_shield {_SHIELDS}",
        20: "short_spear_2h long_spear greatsword",
    }),
    StandardCulture("nomad", "遊牧社会", "Nomad", 2, {
        30: "short_spear",
        20: f"battleaxe hatchet light_mace broadsword scimitar self_bow thrown_javelin {_SHIELDS}",
    }),
    StandardCulture("primitive", "未開社会", "Primitive", 1, {
        25: f"short_spear short_spear_2h hatchet club light_mace sling self_bow {_SHIELDS}",
        20: "thrown_javelin war_boomerang hunting_boomerang",
    }),
)

STANDARD_OCCUPATIONS = (
    StandardOccupation("warrior", "戦士", "Warrior", 150, "barbarian nomad primitive",
        "orlanth humakt storm_bull elmal babeester_gor",
        ("main_attack shield_parry", "missile_attack scan",
         "main_parry dodge first_aid listen ride throw", "@dagger @fist hide sneak")),
    StandardOccupation("soldier", "兵士", "Soldier", 150, "civilised", "humakt orlanth elmal",
        ("main_attack shield_parry", "second_attack scan",
         "main_parry missile_attack first_aid listen search human_lore",
         "@dagger @fist conceal world_lore")),
    StandardOccupation("hunter", "狩人", "Hunter", 100, "barbarian nomad primitive", "orlanth",
        ("missile_attack track", "hide sneak", "scan listen animal_lore craft @short_spear dodge",
         "plant_lore devise throw @dagger")),
    StandardOccupation("farmer", "農夫", "Farmer", 100, "barbarian civilised",
        "orlanth ernalda lodril",
        ("plant_lore craft", "animal_lore world_lore",
         "first_aid scan search devise main_attack shield_parry", "climb jump throw @fist")),
    StandardOccupation("fisher", "漁師", "Fisher", 100, "barbarian primitive", "orlanth ernalda",
        ("boat swim", "throw world_lore", "animal_lore craft devise scan @short_spear dodge",
         "climb sing first_aid @dagger")),
    StandardOccupation("herder", "牧夫", "Herder", 100, "barbarian civilised nomad",
        "orlanth ernalda storm_bull",
        ("animal_lore scan", "@sling listen",
         "track search first_aid plant_lore @short_spear dodge", "climb jump throw sing")),
    StandardOccupation("crafter", "職人", "Crafter", 200, "barbarian civilised",
        "issaries lhankor_mhy ernalda",
        ("craft evaluate", "second_craft devise",
         "fast_talk human_lore mineral_lore search main_attack dodge",
         "conceal scan first_aid speak_sartarite")),
    StandardOccupation("merchant", "商人", "Merchant", 300, "civilised", "issaries",
        ("evaluate fast_talk", "language human_lore", "orate bargain world_lore ride scan dodge",
         "conceal sleight search main_attack")),
    StandardOccupation("healer", "癒し手", "Healer", 150, "civilised", "chalana_arroy ernalda",
        ("first_aid plant_lore", "human_lore ceremony",
         "animal_lore search listen orate sing dodge",
         "mineral_lore devise spirit_lore speak_sartarite")),
)
# fmt: on

# By species, or for any: the names in Japanese, and in English.
STANDARD_NAMES = {
    "": (
        "アルネス イェルガ ウルマン エスリン オルダン カリナ ガルドル キリアン ケルダ サルヴァ "
        "シグレン ジョルン セルマ タリク ダグナ テオラ ドルガン ナリス ハルヴァ ヒルデン "
        "フェンナ ブランド ベリト マレク ミルダ モルナ ヤルン ラグナ リンデ レイフ",
        "Arneth Yelga Ulman Esrin Ordan Karina Galdor Kirian Kelda Salva Sigren Jorn Selma Tarik "
        "Dagna Teora Dorgan Naris Halva Hilden Fenna Brand Berit Marek Milda Morna Yarn Ragna "
        "Linde Leif",
    ),
    "duck": (
        "ガボット クワリン グエル パドル ビルビー マラード ティール ウィジョン ドレイク ピンテル "
        "スカウプ エイダー",
        "Gabbot Quarrin Gwell Paddle Bilby Mallard Teal Wigeon Drake Pintel Scaup Eider",
    ),
}

LEADER_NAMES = ("ロイ", "Roy")
LEADER_CULT = "orlanth"
FIRST_SPELL = "heal"
# What a quick character's other points go on: a help to anyone, whatever they carry.
HANDY_SPELLS = ("heal", "protection", "shimmer", "detect_undead", "second_sight", "spirit_screen")
FIGHTING_SPELLS = ("disrupt", "strength", "demoralize")
