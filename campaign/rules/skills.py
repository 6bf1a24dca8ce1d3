"""The skills that every new campaign starts with. Rules refer to them by key."""

import unicodedata
from dataclasses import dataclass

from campaign.rules.sheets import Category


@dataclass(frozen=True, slots=True)
class StandardSkill:
    key: str
    name: str
    english_name: str
    category: Category
    base: int
    has_check: bool
    aliases: tuple[str, ...]


def folded(text: str) -> str:
    """In one width and one case, for comparing and searching."""
    return unicodedata.normalize("NFKC", text).casefold()


def spelling(name: str) -> str:
    """What two ways of typing one name share: width, case, spaces and 〈〉 do not count."""
    return "".join(folded(name).split()).strip("〈〉<>")


def _skills(
    category: Category, *rows: tuple[str, str, int, str], has_check: bool = True
) -> tuple[StandardSkill, ...]:
    skills = []
    for key, english_name, base, names in rows:
        name, *aliases = names.split()
        skills.append(
            StandardSkill(key, name, english_name, category, base, has_check, tuple(aliases))
        )
    return tuple(skills)


STANDARD_SKILLS = (
    *_skills(
        Category.AGILITY,
        ("boat", "Boat", 5, "操船 ボート"),
        ("climb", "Climb", 40, "登はん 登攀"),
        ("dance", "Dance", 5, "舞踏"),
        ("dodge", "Dodge", 5, "回避"),
        ("jump", "Jump", 25, "ジャンプ 跳躍"),
        ("ride", "Ride", 5, "騎乗"),
        ("swim", "Swim", 15, "泳ぎ 水泳"),
        ("throw", "Throw", 25, "投げ"),
    ),
    *_skills(
        Category.COMMUNICATION,
        ("act", "Act", 5, "演技"),
        ("bargain", "Bargain", 5, "値切り"),
        ("compose", "Compose Poetry", 5, "作詩"),
        ("courtesan", "Courtesan", 5, "娼技 娼妓"),
        ("fast_talk", "Fast Talk", 5, "言いくるめ"),
        ("intimidate", "Intimidate", 5, "脅迫"),
        ("orate", "Orate", 5, "雄弁"),
        ("sing", "Sing", 5, "歌唱"),
        ("speak_sartarite", "Speak Sartarite", 30, "会話(サーター語) サーター語"),
        ("speak_tarshite", "Speak Tarshite", 0, "会話(ターシュ語) ターシュ語"),
        ("speak_tradetalk", "Speak Tradetalk", 0, "会話(交易語) 交易語"),
        ("speak_pelorian", "Speak New Pelorian", 0, "会話(新ペローリア語) 新ペローリア語"),
    ),
    *_skills(
        Category.KNOWLEDGE,
        ("butchery", "Butchery", 10, "屠殺"),
        ("craft_earthwork", "Craft (Earthwork)", 10, "製作(土木) 土木"),
        ("craft_leather", "Craft (Leather)", 10, "製作(革)"),
        ("craft_map", "Craft (Map)", 10, "製作(地図) 地図製作"),
        ("craft_reed", "Craft (Reed)", 10, "製作(葦)"),
        ("craft_trap", "Craft (Trap)", 10, "罠製作 製作(罠)"),
        ("craft_wood", "Craft (Wood)", 10, "製作(木)"),
        ("evaluate", "Evaluate", 5, "鑑定"),
        ("first_aid", "First Aid", 10, "応急手当"),
        ("shiphandling", "Shiphandling", 0, "操船(大型船)"),
    ),
    *_skills(
        Category.KNOWLEDGE,
        ("animal_lore", "Animal Lore", 5, "動物知識 知識(動物)"),
        ("human_lore", "Human Lore", 5, "人間知識 知識(人間)"),
        ("mineral_lore", "Mineral Lore", 5, "鉱物知識 知識(鉱物)"),
        ("plant_lore", "Plant Lore", 5, "植物知識 知識(植物)"),
        ("world_lore", "World Lore", 5, "世界知識 知識(世界)"),
        ("glorantha_lore", "Glorantha Lore", 0, "グローランサ知識 知識(グローランサ)"),
        ("upland_lore", "Upland Marsh Lore", 0, "アップランド湿原知識 知識(アップランド)"),
        ("durulz_lore", "Durulz Lore", 0, "伝承(ドゥルルズ) ドゥルルズ伝承"),
        ("humakt_lore", "Humakt Lore", 0, "伝承(フマクト) フマクト伝承"),
        ("spirit_lore", "Spirit Lore", 0, "精霊伝承 伝承(精霊)"),
        ("read_wyrmish", "Read Auld Wyrmish", 0, "読み書き(古ワーミッシュ語) 古ワーミッシュ語"),
        ("martial_arts", "Martial Arts", 0, "武道"),
        has_check=False,
    ),
    *_skills(
        Category.MANIPULATION,
        ("conceal", "Conceal", 5, "物を隠す"),
        ("devise", "Devise", 5, "修理"),
        ("play_instrument", "Play Instrument", 0, "演奏"),
        ("sleight", "Sleight", 5, "早わざ 早業"),
    ),
    *_skills(
        Category.PERCEPTION,
        ("listen", "Listen", 25, "聞き耳"),
        ("scan", "Scan", 25, "視力"),
        ("search", "Search", 25, "捜索"),
        ("track", "Track", 5, "追跡"),
    ),
    *_skills(
        Category.STEALTH,
        ("hide", "Hide", 10, "隠れる"),
        ("sneak", "Sneak", 10, "忍び歩き"),
    ),
    *_skills(
        Category.MAGIC,
        ("ceremony", "Ceremony", 5, "浄化"),
        ("enchant", "Enchant", 0, "呪付"),
        ("summon", "Summon", 0, "召還 召喚"),
        has_check=False,
    ),
)
