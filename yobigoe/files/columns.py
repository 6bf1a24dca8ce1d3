"""What a character's facts are called in a file, and how each is read and written."""

import re
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from campaign.models import Character, Skill
from campaign.rules.sheets import CHARACTERISTICS, Category, SocialClass, SuitType
from campaign.rules.skill_sets import SkillSet
from campaign.rules.skills import STANDARD_SKILLS
from campaign.services.profiles import profile_of
from ledger.books import units
from ledger.rules.armoury import STANDARD_WEAPONS, skill_names
from ledger.sheets.sheet import Sheet
from yobigoe.files.values import (
    Words,
    as_number,
    read_label,
    read_name,
    read_number,
    read_text,
)

BALANCES = (units.MONEY, units.CALL, units.REQUIEM)
SKILL_PREFIX = "技能:"  # marks a skill, whatever else its name might mean
_STANDARD_NAMES = {name for one in STANDARD_SKILLS for name in (one.name, one.english_name)} | {
    name
    for one in STANDARD_WEAPONS.values()
    for role in (Category.ATTACK, Category.PARRY)
    for name in skill_names(one.name, one.english_name, role)
}
_PREFIXED = re.compile("^技能[:：]")

HEADINGS = Words(
    name="名前, Name, 氏名, 名称, キャラクター, キャラクター名, キャラ名, PC, PC名, Character,"
    " Character name, なまえ, キャラ, 探索者, 探索者名, 隊員名, メンバー名,"
    " 冒険者名, PC name,"
    " モンスター名, 敵名, クリーチャー名, Creature, Monster",
    player="プレイヤー, Player, プレイヤー名, プレーヤー, プレーヤー名, PL, PL名, Player name,"
    " 担当, 担当PL, 担当者, 中の人",
    species="種族, Species, Race",
    age="年齢, Age",
    culture="文化, Culture, 文化圏, 出身文化",
    occupation="職業, Occupation, 親の職業",
    leader="役割, Role, 役職, 隊長, Leader",
    suit="スート, Suit, スートタイプ, スーツ, Suit type",
    classes="階層, Class, 社会階層, 身分, Classes, Social class, Social classes",
    cult="カルト, Cult, 信仰, 所属カルト, カルト名, 教団, 信仰神, 神",
    rank="位階, Cult rank, カルト位階, Rank, カルト内地位, カルトランク",
    exempt="生活費免除, Exempt, Exempt from living costs",
    allied_spirit="同盟精霊, Allied spirit",
    STR="STR, STR, 筋力, Strength",
    CON="CON, CON, 体力, 頑健, 頑健さ, Constitution",
    SIZ="SIZ, SIZ, 体格, サイズ, Size",
    INT="INT, INT, 知性, 知力, Intelligence",
    POW="POW, POW, 精神力, 精神, Power",
    DEX="DEX, DEX, 敏捷性, 敏捷, Dexterity",
    APP="APP, APP, 外見, 容姿, 容貌, 魅力, Appearance",
    money="所持金, Money, お金, 現金, ルナー, 所持金(L), 所持金(ルナー), Money (L), Cash, Lunars,"
    " 財布, 手持ち, 残金, 所持ルナー, 所持金額, Purse",
    call="呼び声, Call, 呼声, よびごえ",
    requiem="死祭り, Requiem, 死祭",
    lost_one="X（失った人）, X (the lost one), 失った人, Lost one",
    story="来歴, Story, 経歴, 背景, 生い立ち, Background",
    notes="メモ, Notes, 備考, 説明, Note, Memo",
    gm_notes="GMメモ, GM notes, GM's private notes",
)
SKILL_SETS = Words(
    {
        SkillSet.SCOUTING: "偵察, Scouting",
        SkillSet.CONSOLATION: "慰霊, Consolation",
        SkillSet.SCAVENGING: "目星, Scavenging",
    }
)
_YES, _NO = "Y, True, 1, ○, ◯, 〇, ✓, あり, 有", "N, False, 0, ×, 無"
_FLAGS = Words({True: f"はい, Yes, {_YES}", False: f"いいえ, No, {_NO}"}, nothing=False)
_ROLES = Words(
    {
        True: f"隊長, Leader, リーダー, Captain, はい, Yes, {_YES}",
        False: f", , 隊員, メンバー, Member, いいえ, No, {_NO}",
    },
    nothing=False,
)
_SUITS = Words(
    {
        SuitType.SPADES: "スペード, Spades, Spade, S, ♠, ♤, 静謐の刃, Silent blade",
        SuitType.DIAMONDS: "ダイヤ, Diamonds, Diamond, D, ♦, ♢, ◆, ダイア, ダイヤモンド,"
        " 解き放つ者, Liberator",
        SuitType.HEARTS: "ハート, Hearts, Heart, H, ♥, ♡, 傷ついた魂, Wounded soul",
        SuitType.CLUBS: "クラブ, Clubs, Club, C, ♣, ♧, クローバー, 諦めきれぬ思い, Unyielding hope",
    }
)
_CLASSES = Words(
    {
        SocialClass.COMMONER: "一般人, Commoner, 一般, 平民",
        SocialClass.PRIEST: "司祭, Priest, 女祭, Priestess",
        # Excel writes a question mark for 禱, which cp932 lacks.
        SocialClass.SHAMAN: "祈禱師, Shaman, 祈祷師, 祈?師, シャーマン",
        SocialClass.LORD: "ロード, Lord, ルーンロード, Rune lord",
        SocialClass.NOBLE: "貴族, Noble",
    },
    nothing=SocialClass.COMMONER,
)
RANKS = Words(
    {
        Character.Rank.INITIATE: "入信者, Initiate, 入信",
        Character.Rank.ACOLYTE: "侍祭, Acolyte",
        Character.Rank.PRIEST: (
            "司祭, Priest, ロード, Lord, Priest or lord, 女祭, ルーンロード, ルーン王, Rune lord"
        ),
    },
    nothing=Character.Rank.INITIATE,
)


@dataclass(frozen=True)
class Column:
    read: Callable[[str], Any]
    write: Callable[[Any], str | int] = lambda value: value


NUMBER = Column(read_number)
COLUMNS = {
    "name": Column(read_name),
    "player": Column(read_label),
    "species": Column(read_label),
    "age": Column(lambda text: as_number(re.sub("[歳才]", "", text)), lambda age: age or ""),
    "culture": Column(read_label),
    "occupation": Column(read_label),
    "leader": Column(_ROLES.read, _ROLES.write),
    "suit": Column(_SUITS.read, _SUITS.write),
    "classes": Column(_CLASSES.read_all, _CLASSES.write_all),
    "cult": Column(read_label),
    "rank": Column(RANKS.read, RANKS.write),
    "exempt": Column(_FLAGS.read, _FLAGS.write),
    "allied_spirit": Column(_FLAGS.read, _FLAGS.write),
    **dict.fromkeys([*CHARACTERISTICS, *BALANCES], NUMBER),
    "lost_one": Column(read_label),
    "story": Column(read_text),
    "notes": Column(read_text),
    "gm_notes": Column(read_text),
}


def unprefixed(heading: str) -> str:
    return _PREFIXED.sub("", heading)


def skill_heading(skill: Skill) -> str:
    """The prefix lets another campaign add a skill that it lacks."""
    name = str(skill)
    return name if name in _STANDARD_NAMES else SKILL_PREFIX + name


def values_of(sheet: Sheet) -> dict[str, Any]:
    """By key. Money includes what an expedition has in its keeping."""
    held = {unit: sheet.balances[unit] + sheet.in_marsh[unit] for unit in BALANCES}
    totals = {line.unit: line.total for line in sheet.skills.values()}
    return profile_of(sheet.character) | asdict(sheet.characteristics) | held | totals


def written(sheet: Sheet, *, secrets: bool = False) -> dict[str, tuple[str, str | int]]:
    """By key: the heading and the value, as a file in the reader's language has them."""
    values = values_of(sheet)
    facts = {
        key: (HEADINGS.write(key), column.write(values[key]))
        for key, column in COLUMNS.items()
        if secrets or key != "gm_notes"
    }
    return facts | {x.unit: (skill_heading(x.skill), x.total) for x in sheet.skills.values()}
